"""The cards as a table shows them."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.cards import HIDDEN, JOKER, face_of
from game.engine.effects import put_down
from game.engine.melds import LONGEST_SET, Meld, high_end, is_run, low_end, new_meld
from game.engine.moves import Move, Plan
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.scoring import meld_points
from game.host.messages.snapshots import MoveEvent
from game.memo import keep_last
from game.seat.actions.arranging import after_gaps, ready_melds
from game.seat.hand.arrangement import Held, ReadyMeld, ids_of
from game.seat.hand.combinations import cards_spent
from game.seat.hand.sorting import sorted_hand
from game.seat.local_players import LocalPlayers
from game.seat.state import CardsShown, Danger, HandCard, MeldShown, Tab
from game.seat.text.dangers import danger_of
from game.words import _, pgettext

_BEFORE_PLAY = -1
_SOME_DANGER, _HIGH_DANGER = 15, 40  # percent


def as_they_lie(position: Position, events: Sequence[MoveEvent], you: int) -> CardsShown:
    """With no person's own order: a hand that is face up is sorted by suit."""
    hands = tuple(
        hand if HIDDEN in hand else sorted_hand(hand, "suit", position.rules)
        for hand in position.hands
    )
    hand = tuple(
        HandCard(f"{card}/{hands[you][:at].count(card)}", card)
        for at, card in enumerate(hands[you])
    )
    melds = _melds(position.melds, _plays(events), position.rules)
    return CardsShown(you, len(position.stock), position.discards, melds, hands, hand)


def as_held(local: LocalPlayers) -> CardsShown:
    position, events, arrangement = local.position, local.events, local.arrangement
    cards = as_they_lie(position, events, local.viewer)
    if events and events[-1].taken:
        cards = replace(cards, taker=events[-1].move.seat, taken=events[-1].taken)
    if local.settings.show_taken and local.in_round:
        pairs = zip(position.hands, local.snapshot.seen_in_hands, strict=True)
        hands = tuple((HIDDEN,) * (len(hand) - len(seen)) + seen for hand, seen in pairs)
        cards = replace(cards, hands=hands)
    if not local.holds_cards:
        return cards
    hand, ready, apart = arrangement.in_hand, ready_melds(local), after_gaps(local)
    owed = arrangement.owed(position.owed if local.on_turn else ())

    def shown(held: Held) -> HandCard:
        is_new = held.fresh and not position.over
        danger = danger_of(local.snapshot.hint, held.card)
        return HandCard(
            held.id,
            held.card,
            "play" if held in owed else "new" if is_new and not danger else "",
            held in apart,
            _danger(danger.percent) if danger else None,
        )

    return replace(
        cards,
        hand=tuple(map(shown, hand)),
        waiting=tuple(map(shown, arrangement.waiting)),
        tabs=tuple(_tab(meld, position.rules) for meld in ready),
    )


def as_after(local: LocalPlayers, plan: Plan, pieces: Sequence[Held]) -> CardsShown:
    """As they would lie after a plan that is only being considered."""
    cards, position, row = as_held(local), local.position, local.position.discards
    for move in plan:
        if move.verb == "discard":
            row += move.table_cards
        else:
            position = put_down(position, move)
    gone = ids_of(local.arrangement.pieces_of(cards_spent(plan), pieces))
    stolen = [HandCard("stolen", JOKER) for move in plan if move.verb == "swap"]
    plays = _plays(local.events) + [move for move in plan if move.verb != "discard"]
    return replace(
        cards,
        row=row,
        melds=_melds(position.melds, plays, position.rules),
        hand=(
            *(replace(each, mark="") for each in cards.hand if each.id not in gone),
            *stolen,
        ),
        waiting=tuple(each for each in cards.waiting if each.id not in gone),
        tabs=(),
    )


def _danger(percent: int) -> Danger:
    label = _("{share}%", share=percent)
    if percent < _SOME_DANGER:
        return Danger(label, "low")
    return Danger(label, "some" if percent < _HIGH_DANGER else "high")


def _tab(meld: ReadyMeld, rules: Rules) -> Tab:
    points = sum(meld_points(new_meld(meld.table_cards, 0, rules), rules))
    if is_run(meld.table_cards):
        return Tab(_("Run · {points}", points=points), ids_of(meld.pieces))
    if len(meld.pieces) == LONGEST_SET:
        return Tab(pgettext("of four", "Set · {points}", points=points), ids_of(meld.pieces))
    return Tab(_("Set · {points}", points=points), ids_of(meld.pieces))


def _plays(events: Sequence[MoveEvent]) -> list[Move]:
    return [event.move for event in events if event.move.verb in ("meld", "layoff", "swap")]


@keep_last
def _melds(melds: tuple[Meld, ...], plays: list[Move], rules: Rules) -> tuple[MeldShown, ...]:
    came: dict[tuple[int, str], int] = {}
    made = len(melds) - sum(move.verb == "meld" for move in plays)
    for age, move in enumerate(plays):
        index = made if move.verb == "meld" else move.number
        made += move.verb == "meld"
        for card in move.table_cards:
            came.setdefault((index, face_of(card)), age)
    found = []
    for index, meld in enumerate(melds):
        cards, ends = meld.table_cards, (False, True)
        ages = tuple(came.get((index, face_of(card)), _BEFORE_PLAY) for card in cards)
        if is_run(cards):
            first = tuple(card for card, age in zip(cards, ages, strict=True) if age == min(ages))
            ends = bool(low_end(first, rules)), bool(high_end(first, rules))
        shown = MeldShown(meld.owner, is_run(cards), cards, meld.seats, ages, ends, meld.doubled)
        found.append(shown)
    return tuple(found)
