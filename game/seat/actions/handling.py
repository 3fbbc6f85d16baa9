"""What a tap or a drop means, and undoing and asking for a hint."""

from collections.abc import Sequence

from game.host.messages.requests import AskHint, Claim, Hurry, Undo
from game.seat.actions.arranging import keep_gaps, ready_melds, reorder
from game.seat.actions.picking_up import pick_up, take_and_put, take_for
from game.seat.actions.putting_down import judge, play_alone, put
from game.seat.hand.arrangement import Held
from game.seat.hand.targets import AREA, IN_HAND, LANE, STOCK, Target
from game.seat.local_players import LocalPlayers
from game.seat.replies import Done, Option, Question, Remark, Reply
from game.words import _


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
    if target.kind in IN_HAND:
        return reorder(local, pieces, target)
    if target.kind == "row":
        return take_for(local, pieces, target)
    return put(local, pieces, target, at_high_end)


def take(local: LocalPlayers, source: Target, to: Target | None) -> Reply:
    if to and to.kind not in IN_HAND:
        return take_and_put(local, source, to)
    if to:
        keep_gaps(local)
    return pick_up(local, source, to)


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
        select_hinted(local)  # if it has been given before
        return Done() if local.snapshot.hint else Remark(_("Thinking…"))

    if local.snapshot.assisted:
        return hint()
    options = Option(_("No, thanks"), Done), Option(_("Show the hint"), hint)
    return Question(_("With a hint, this match counts as assisted, and is not rated."), options)


def select_hinted(local: LocalPlayers) -> None:
    """So that the main button plays them."""
    hint, arrangement = local.snapshot.hint, local.arrangement
    if hint and hint.move and local.holds_cards:
        arrangement.recall_waiting()
        owed = arrangement.owed(local.position.owed)
        arrangement.select(arrangement.pieces_of(hint.move.cards, owed))
