"""Changing only how the hand is held: its order, its groups and its sorting."""

from collections.abc import Sequence
from itertools import pairwise

from game.seat.hand.arrangement import Held, ReadyMeld
from game.seat.hand.sorting import SORTS
from game.seat.hand.targets import Target
from game.seat.local_players import LocalPlayers
from game.seat.replies import Done, Reply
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


def after_gaps(local: LocalPlayers) -> set[Held]:
    """The cards that have a gap before them. Ready melds stand apart until the person arranges."""
    ready = [] if local.arrangement.is_own_order else ready_melds(local)
    firsts, lasts = ({meld.pieces[end] for meld in ready} for end in (0, -1))
    pairs = pairwise(local.arrangement.in_hand)
    return {b for a, b in pairs if a.group != b.group or a in lasts or b in firsts}


def keep_gaps(local: LocalPlayers) -> None:
    """Those that show become the person's own, before anything is moved."""
    local.arrangement.open_gaps(after_gaps(local))


def reorder(local: LocalPlayers, pieces: Sequence[Held], place: Target) -> Reply:
    """Waiting cards that come back to a sorted hand keep their places in it."""
    side = local.side
    if all(held.waiting for held in pieces) and side.is_kept_sorted(local.settings.auto_sort):
        for held in pieces:
            held.waiting = False
    else:
        keep_gaps(local)
        side.arrangement.move(pieces, place)
        side.save_order()
    return Done()


def can_group(local: LocalPlayers) -> bool:
    """Whether several cards are selected that are not a group already."""
    if len(chosen := local.arrangement.selection) < 2:
        return False
    hand, gaps = local.arrangement.in_hand, after_gaps(local)
    first, end = hand.index(chosen[0]), hand.index(chosen[-1]) + 1
    edges = [at for at in range(first, end + 1) if at in (0, len(hand)) or hand[at] in gaps]
    return end - first > len(chosen) or edges != [first, end]


def group(local: LocalPlayers) -> Reply:
    """The selected cards, which go in front of the group that the first of them was in."""
    arrangement, chosen = local.arrangement, local.arrangement.selection
    keep_gaps(local)
    first = next(each[0] for each in arrangement.groups if chosen[0] in each)
    arrangement.deselect()
    return reorder(local, chosen, Target("gap", arrangement.in_hand.index(first)))


def toggle_gap(local: LocalPlayers, piece: Held) -> Reply:
    """Before that card; the hand's first card has its gap after it."""
    hand = local.arrangement.in_hand
    if piece not in hand or len(hand) < 2:
        return None
    keep_gaps(local)
    at = max(hand.index(piece), 1)
    mates = next(each for each in local.arrangement.groups if hand[at] in each)
    rest = mates[mates.index(hand[at]) :]
    return reorder(local, rest, Target("tail" if rest == mates else "gap", at))


def sort(local: LocalPlayers) -> Reply:
    """Puts a hand back in the chosen order, or if it is in that, chooses the next."""
    side, order = local.side, local.settings.auto_sort
    if not order or side.is_kept_sorted(order):
        order = SORTS[(SORTS.index(order) + 1) % len(SORTS) if order else 0]
    side.arrangement.sort(order, local.position.rules)
    side.save_order()
    local.keeper.change_settings(auto_sort=order)
    return Done(_SORTED[order])
