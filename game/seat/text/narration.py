"""A round in plain sentences. Only what everybody saw is told."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import groupby, takewhile
from typing import TYPE_CHECKING, NamedTuple

from game.engine.cards import JOKER
from game.engine.position import Position
from game.engine.rules import Rules, nearest_preset
from game.memo import keep_last
from game.model.seats import Seat, people_in
from game.words import _, capitalised, joined, ngettext, sentences, template
from game.words.cards import name, names

if TYPE_CHECKING:  # The title needs a Voice, but not the table's messages.
    from game.host.messages.snapshots import MoveEvent

_MANY_CARDS = 6


class Voice(NamedTuple):
    """The seats' names, and the seat that is spoken to, where one person has the screen."""

    names: tuple[str, ...]
    you: int | None

    @classmethod
    def of(cls, players: Sequence[Seat]) -> Voice:
        people = people_in(players)
        return cls(
            tuple(player.name for player in players), people[0] if len(people) == 1 else None
        )

    def sides(self, rules: Rules) -> dict[int, str]:
        """The name of each player, or of each partnership, by its lowest seat."""
        teams: dict[int, list[str]] = {}
        for seat, player in enumerate(self.names):
            teams.setdefault(rules.team(seat, len(self.names)), []).append(player)
        return {team: side_name(players) for team, players in teams.items()}


def side_name(players: Iterable[str]) -> str:
    return reduce(lambda one, other: _("{one} & {other}", one=one, other=other), players)


# Each move three ways: said to its maker, said of somebody else, and as an item in the log.
_MOVES = {
    "draw": (
        template("You drew from the stock."),
        template("{player} drew from the stock."),
        template("drew from the stock"),
    ),
    "take": (
        template("You took the {cards}."),
        template("{player} took the {cards}."),
        template("took the {cards}"),
    ),
    "rummy": (
        template("You called “Rummy!” on the {cards}."),
        template("{player} called “Rummy!” on the {cards}."),
        template("called “Rummy!” on the {cards}"),
    ),
    "meld": (
        template("You melded the {cards}."),
        template("{player} melded the {cards}."),
        template("melded the {cards}"),
    ),
    "layoff": (
        template("You laid off the {cards} on {other}'s meld."),
        template("{player} laid off the {cards} on {other}'s meld."),
        template("laid off the {cards} on {other}'s meld"),
    ),
    "layoff-own": (
        template("You laid off the {cards}."),
        template("{player} laid off the {cards}."),
        template("laid off the {cards}"),
    ),
    "layoff-yours": (
        "",
        template("{player} laid off the {cards} on your meld."),
        template("laid off the {cards} on your meld"),
    ),
    "swap": (
        template("You stole a joker, paying {other} the {cards}."),
        template("{player} stole a joker, paying {other} the {cards}."),
        template("stole a joker, paying {other} the {cards}"),
    ),
    "swap-own": (
        template("You took back a joker for the {cards}."),
        template("{player} took back a joker for the {cards}."),
        template("took back a joker for the {cards}"),
    ),
    "swap-yours": (
        "",
        template("{player} stole your joker, paying you the {cards}."),
        template("stole your joker, paying you the {cards}"),
    ),
    "discard": (
        template("You discarded the {cards}."),
        template("{player} discarded the {cards}."),
        template("discarded the {cards}"),
    ),
    "pass": (template("You passed."), template("{player} passed."), template("passed")),
}


def _told(event: MoveEvent, voice: Voice, way: int) -> str:
    move, whose = event.move, event.whose
    kind = "" if whose is None else {voice.you: "-yours", move.seat: "-own"}.get(whose, "")
    text, cards = _MOVES[move.verb + kind][way], event.taken or move.table_cards or (JOKER,)
    return _filled(text, _maker(event, voice), voice.names[whose or 0], cards)


@lru_cache(maxsize=32, typed=True)  # most guests are told a move in the same words
def _filled(text: str, player: str, other: str, cards: tuple[str, ...]) -> str:
    return _(text, player=player, other=other, cards=names(cards))


def _maker(event: MoveEvent, voice: Voice) -> str:
    player = voice.names[event.move.seat]
    return _("{player}'s stand-in", player=player) if event.is_stand_ins else player


def _is_yours(event: MoveEvent, voice: Voice) -> bool:
    return event.move.seat == voice.you and not event.is_stand_ins


def sentence(event: MoveEvent, voice: Voice) -> str:
    return _told(event, voice, 0 if _is_yours(event, voice) else 1)


@keep_last
def by_turn(events: Sequence[MoveEvent]) -> list[tuple[MoveEvent, ...]]:
    turns = groupby(events, lambda event: (event.move.seat, event.is_stand_ins))
    return [tuple(each) for _maker, each in turns]


def turn(events: Sequence[MoveEvent], voice: Voice) -> str:
    """A line of the log."""
    moves = joined(", ", (_told(each, voice, 2) for each in events))
    if _is_yours(events[0], voice):
        return _("You: {moves}", moves=moves)
    return _("{player}: {moves}", player=_maker(events[0], voice), moves=moves)


def in_ones_absence(events: Sequence[MoveEvent], voice: Voice) -> str:
    """What a stand-in has done in this round since its guest last moved, if anything."""
    own = [each for each in by_turn(events) if each[0].move.seat == voice.you]
    turns = list(takewhile(lambda each: each[0].is_stand_ins, reversed(own)))
    if not turns:
        return ""
    return ngettext(
        "Your stand-in played {n} turn: {moves}.",
        "Your stand-in played {n} turns, which are in the log. The last: {moves}.",
        len(turns),
        moves=joined(", ", (_told(each, voice, 2) for each in turns[0])),
    )


@keep_last
def last_turns(events: tuple[MoveEvent, ...], seats: int) -> tuple[tuple[str, ...], ...]:
    """Each seat's last turn in brief, and then in ever fewer words."""
    latest = {each[0].move.seat: each for each in by_turn(events)}
    return tuple(_in_brief(latest.get(seat, ())) for seat in range(seats))


@lru_cache(maxsize=16)
def _in_brief(events: tuple[MoveEvent, ...]) -> tuple[str, ...]:
    """The discard can be seen in the row, so it is left out first."""
    alike: dict[object, list[MoveEvent]] = {}
    for at, event in enumerate(events):
        verb = event.move.verb
        alike.setdefault(verb if verb in ("meld", "swap") else at, []).append(event)
    taken = sum(len(event.taken) for event in events)
    played = sum(len(e.move.cards) for e in events if e.move.verb in ("meld", "layoff", "swap"))
    took = ngettext("took {n}", "took {n}", taken) if taken else ""
    put = ngettext("played {n}", "played {n}", played) if played else ""
    thrown = [name(event.move.cards[0]) for event in events if event.move.verb == "discard"]
    threw = _("discarded {card}", card=thrown[0]) if thrown else ""
    ways = [
        [_item(same[0], len(same)) for same in alike.values()],
        [took, put, threw],
        [took, put] if took or put else [threw],
        [took if taken >= played else put],
    ]
    return tuple(dict.fromkeys(capitalised(joined(", ", way)) for way in ways if any(way)))


def _item(event: MoveEvent, times: int) -> str:
    """Melds and steals go unnamed, so those that were repeated are told with their count."""
    move, more = event.move, event.move.number - 1
    card = name((event.taken or move.cards or [JOKER])[0])
    match move.verb:
        case "take" if more:
            return ngettext("took {card} and {n} more", "took {card} and {n} more", more, card=card)
        case "take":
            return _("took {card}", card=card)
        case "rummy" if more:
            return ngettext(
                "called {card} and {n} more", "called {card} and {n} more", more, card=card
            )
        case "rummy":
            return _("called {card}", card=card)
        case "meld":
            few = {1: _("melded"), 2: _("melded twice")}
            return few.get(times) or ngettext("melded {n} time", "melded {n} times", times)
        case "swap" if times > 1:
            return ngettext("stole {n} joker", "stole {n} jokers", times)
        case "swap":
            return _("stole a joker")
        case "layoff":
            return _("laid off {card}", card=card)
        case "discard":
            return _("discarded {card}", card=card)
    return _("drew") if move.verb == "draw" else _("passed")


def opening(position: Position, voice: Voice) -> str:
    dealer, dealt = voice.names[position.dealer], position.dealt
    text = ngettext(
        "{player} dealt {n} card each.", "{player} dealt {n} cards each.", dealt, player=dealer
    )
    if position.dealer == voice.you:
        text = ngettext("You dealt {n} card each.", "You dealt {n} cards each.", dealt)
    is_tiny = position.rules.is_tiny_hands(position.seats, dealt)
    return sentences(text, _("Tiny Hands!")) if is_tiny else text


def ending(position: Position, voice: Voice) -> str:
    player, is_you = voice.names[position.turn], position.turn == voice.you
    match position.ending:
        case "out":
            return _("You went out!") if is_you else _("{player} went out!", player=player)
        case "stalled":
            return _("Play has stalled, so the round is over.")
        case "last draw":
            return _("The stock has run out, so the round is over.")
    return (
        _("You passed: round over.") if is_you else _("{player} passed: round over.", player=player)
    )


def victory(winner: int, rules: Rules, voice: Voice) -> str:
    side = voice.sides(rules)[winner]
    if rules.has_teams(len(voice.names)):
        return _("{partners} win!", partners=side)
    return _("You win!") if winner == voice.you else _("{player} wins!", player=side)


def calls_for_a_cough(position: Position) -> bool:
    """Rummy 600's custom: going out while the others hold many cards."""
    held = sum(map(len, position.hands))
    is_600 = nearest_preset(position.rules) == "600"
    return is_600 and position.ending == "out" and held >= _MANY_CARDS * (position.seats - 1)
