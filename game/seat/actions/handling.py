"""What a tap or a drop means, and the things that change only the hand."""

from collections.abc import Sequence

from game.host.messages.requests import AskHint, Claim, Hurry, Undo
from game.seat.actions.picking_up import pick_up, take_and_put, take_for
from game.seat.actions.putting_down import judge, play_alone, put
from game.seat.hand.arrangement import Held, ReadyMeld
from game.seat.hand.sorting import SORTS
from game.seat.hand.targets import AREA, LANE, STOCK, Target
from game.seat.local_players import LocalPlayers
from game.seat.replies import Done, Option, Question, Remark, Reply
from game.words import _

_SORTED = {
    "melds": _("Sorted into likely melds. Sort again to have them by suit."),
    "suit": _("Sorted by suit. Sort again to have them by rank."),
    "rank": _("Sorted by rank. Sort again to have them in likely melds."),
}


def ready_melds(local: LocalPlayers) -> list[ReadyMeld]:
    """Those that are marked in the hand."""
    is_marked = local.settings.mark_melds and local.holds_cards and local.in_round
    return local.arrangement.ready_melds(local.position.rules) if is_marked else []


def _pieces_at(local: LocalPlayers, target: Target) -> Sequence[Held]:
    if target.kind == "tab":
        return ready_melds(local)[target.number].pieces
    piles = {"hand": local.arrangement.in_hand, "waiting": local.arrangement.waiting}
    return piles.get(target.kind, [])[target.number :][:1] if local.holds_cards else ()


def tap(local: LocalPlayers, target: Target | None, is_wide: bool) -> Reply:
    selection = local.arrangement.selection
    if target and target.kind == "hand" and local.covered:
        return local.uncover()
    if not local.in_round:
        return None
    if target and (pieces := _pieces_at(local, target)):
        return put(local, selection, AREA) if pieces[0].waiting and selection else _toggle(pieces)
    if local.may(Hurry) and not (target and target.kind == "row" and local.who_may(Claim)):
        return local.ask(Hurry())
    # Far from where they would only wait, a tap is more likely meant to let them go.
    lets_go = is_wide and selection and judge(local, selection, AREA).waits
    if not target or target.kind in ("seat", "hand") or lets_go:
        local.arrangement.deselect()
        return None
    if selection and local.is_playing and target != STOCK:
        return put(local, selection, LANE if target.kind == "row" else target)
    if target.kind in ("stock", "row"):
        return pick_up(local, target)
    if selection:
        return put(local, selection, target)
    if local.is_playing:
        return Remark(_("Choose the cards first, then where they go; or drag them there."))
    return None


def _toggle(pieces: Sequence[Held]) -> Reply:
    was_on = all(held.selected or held.waiting for held in pieces)
    for held in pieces:
        held.selected, held.waiting = not was_on, False
    return Done()


def double_tap(local: LocalPlayers, target: Target) -> Reply:
    """Its first half has been taken as a tap."""
    pieces = _pieces_at(local, target)
    if not (pieces and local.is_playing):
        return tap(local, target, is_wide=False)
    if target.kind != "tab":
        return play_alone(local, pieces[0])
    return put(local, local.arrangement.selection if pieces[0].selected else pieces, AREA)


def drop(local: LocalPlayers, pieces: Sequence[Held], target: Target, at_high_end: bool) -> Reply:
    if target.kind == "hand":
        return _reorder(local, pieces, target.number)
    if target.kind == "row":
        return take_for(local, pieces, target)
    return put(local, pieces, target, at_high_end)


def take(local: LocalPlayers, source: Target, to: Target | None) -> Reply:
    if to and to.kind != "hand":
        return take_and_put(local, source, to)
    return pick_up(local, source, to.number if to else None)


def _reorder(local: LocalPlayers, pieces: Sequence[Held], place: int) -> Reply:
    """Waiting cards that come back to a sorted hand keep their places in it."""
    side = local.side
    if all(held.waiting for held in pieces) and side.is_kept_sorted(local.settings.auto_sort):
        for held in pieces:
            held.waiting = False
    else:
        side.arrangement.move(pieces, place)
        side.save_order()
    return Done()


def sort(local: LocalPlayers) -> Reply:
    """Puts a hand back in the chosen order, or if it is in that, chooses the next."""
    side, order = local.side, local.settings.auto_sort
    if not order or side.is_kept_sorted(order):
        order = SORTS[(SORTS.index(order) + 1) % len(SORTS) if order else 0]
    side.arrangement.sort(order, local.position.rules)
    side.save_order()
    local.keeper.change_settings(auto_sort=order)
    return Done(_SORTED[order])


def undo(local: LocalPlayers) -> Reply:
    if not local.arrangement.waiting:
        return local.ask(Undo())
    local.arrangement.recall_waiting()
    return Done()


def ask_hint(local: LocalPlayers) -> Reply:
    def hint() -> Reply:
        local.arrangement.recall_waiting()
        local.arrangement.deselect()
        local.ask(AskHint())
        return Done() if local.snapshot.hint else Remark(_("Thinking…"))

    if local.snapshot.assisted:
        return hint()
    options = Option(_("Show the hint"), hint), Option(_("No, thanks"), Done)
    return Question(_("With a hint, this match counts as assisted."), options)
