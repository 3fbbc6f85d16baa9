"""The end of a match: the standings, how it went for the viewer, and what it turned on.

All of it comes from the scoreboard, so it tells only what the whole table saw.
"""

from collections.abc import Iterator
from itertools import compress

from msgspec import Struct

from game.engine.melds import Meld, TableCards
from game.engine.rules import Rules
from game.engine.scoring import LAST_ROUND, LineItem, line_items, meld_points, round_scores, winner
from game.host.messages.snapshots import Dig, FinishedRound, Scoreboard
from game.model.casting import with_faces
from game.model.characters import Mood
from game.seat.text import narration, rule_book, talk
from game.seat.text.narration import Voice
from game.words import _, joined, ngettext, number

_CLOSE = 50  # points: about one good meld
_COMEBACK = 40


class Finisher(Struct, frozen=True):
    seat: int
    name: str
    face: str | None  # a character's key
    mood: Mood
    line: str = ""  # that it says; one at most speaks


class Standing(Struct, frozen=True):
    """A player, or two partners."""

    place: int  # from 1; sides that tie share one
    team: int
    name: str
    total: int
    players: tuple[Finisher, ...]
    is_yours: bool
    note: str = ""


class Tile(Struct, frozen=True):
    """One fact of the match, with the cards that it is about."""

    title: str
    text: str
    detail: str = ""
    cards: tuple[str, ...] = ()  # a joker may name its face: "JK=QH"


class MatchEnd(Struct, frozen=True):
    headline: str
    line: str  # may be empty
    about: str  # the small print: which rules, and how many rounds
    standings: tuple[Standing, ...]  # the winner first
    tiles: tuple[Tile, ...]
    is_victory: bool  # for the viewer or, where nobody is spoken to, for any person


def match_end(scores: Scoreboard, voice: Voice, with_talk: bool = True) -> MatchEnd | None:
    """Nobody is praised for a seat that they have shared with a computer."""
    if scores.winner is None:
        return None
    standings = _standings(scores, voice, with_talk)
    first, second = standings[:2]
    yours = next((each for each in standings if each.is_yours), None)
    is_person = any(scores.players[each.seat].is_person for each in first.players)
    has_lost = yours is not None and yours is not first
    line = _comfort(scores, yours, first) if yours and has_lost else _how_won(scores, standings)
    tiles = [_turning_point(scores, voice, first, second), _best_round(scores, voice)]
    if voice.you in scores.shared:
        line, tiles = _("A computer played part of this match in your seat"), []
    return MatchEnd(
        headline=_headline(scores, voice, first),
        line=line,
        about=_about(scores),
        standings=standings,
        tiles=tuple(filter(None, tiles)),
        is_victory=is_person and not has_lost,
    )


def _team(scores: Scoreboard, seat: int | None) -> int | None:
    return None if seat is None else scores.rules.team(seat, scores.seats)


def _standings(scores: Scoreboard, voice: Voice, with_talk: bool) -> tuple[Standing, ...]:
    """Whoever concedes is last, and under some rules the winner need not have the highest total."""
    sides, totals, players = voice.sides(scores.rules), scores.totals, with_faces(scores.players)
    gave_up = _team(scores, scores.conceded)
    ranks = {
        team: (team != scores.winner if gave_up is None else team == gave_up, -totals[team])
        for team in sides
    }
    order = sorted(sides, key=ranks.__getitem__)
    seats = {
        team: [at for at in range(scores.seats) if _team(scores, at) == team] for team in order
    }
    speaker = next((at for team in order for at in seats[team] if not players[at].is_person), None)
    found = []
    for team in order:
        place = 1 + sum(rank < ranks[team] for rank in ranks.values())
        is_close = team != gave_up and totals[order[0]] - totals[team] <= _CLOSE
        is_last = ranks[team] == ranks[order[-1]]
        finishers = []
        for seat in seats[team]:
            player = players[seat]
            mood = _mood(place, is_close, is_last, player.is_person)
            speaks = with_talk and seat == speaker and gave_up is None
            line = talk.last_word(player, place == 1, is_close, sum(totals)) if speaks else ""
            finishers.append(Finisher(seat, player.name, player.character, mood, line))
        is_yours, note = voice.you in seats[team], _("Conceded") if team == gave_up else ""
        found.append(
            Standing(place, team, sides[team], totals[team], tuple(finishers), is_yours, note)
        )
    return tuple(found)


def _mood(place: int, is_close: bool, is_last: bool, is_person: bool) -> Mood:
    """Only a character is ever shown downcast."""
    if place == 1:
        return "delighted"
    if is_person:
        return "pleased" if is_close or not is_last else "calm"
    return "surprised" if is_close else "dismayed" if is_last else "calm"


def _headline(scores: Scoreboard, voice: Voice, first: Standing) -> str:
    if scores.conceded is not None:
        if scores.conceded == voice.you:
            return _("You conceded")
        return _("{name} conceded", name=voice.names[scores.conceded])
    partners = [each.name for each in first.players if each.seat != voice.you]
    if first.is_yours and partners:
        return _("You and {partner} win!", partner=partners[0])
    return narration.victory(first.team, scores.rules, voice)


def _about(scores: Scoreboard) -> str:
    rules, count = scores.rules, len(scores.rounds)
    facts = [rule_book.title(rules), ngettext("{n} round", "{n} rounds", count)]
    is_past_limit = count >= LAST_ROUND > (rules.rounds or 0)
    if is_past_limit and winner(scores.totals, LAST_ROUND - 1, scores.rounds[-1].position) is None:
        facts.append(_("from round {last}, the leader wins at any total", last=LAST_ROUND))
    return joined(" · ", facts)


def _leads(scores: Scoreboard, team: int) -> list[int]:
    """After each round, how far a side was ahead of the best of the others."""
    others = [seat for seat in range(scores.seats) if _team(scores, seat) != team]
    return [each.totals[team] - max(each.totals[at] for at in others) for each in scores.rounds]


def _how_won(scores: Scoreboard, standings: tuple[Standing, ...]) -> str:
    leads = _leads(scores, standings[0].team)
    if scores.conceded is not None or not leads:
        return ""
    if leads[-1] <= 0:
        return _("Won by going out, though not ahead on points")
    if (worst := min(leads)) <= -_COMEBACK:
        return _(
            "From {points} behind after round {number}",
            points=number(-worst),
            number=leads.index(worst) + 1,
        )
    if worst > 0 and len(leads) > 2 and leads[-1] > _CLOSE:
        return _("Ahead from the first round to the last")
    return ngettext("Won by {n} point", "Won by {n} points", leads[-1])


def _comfort(scores: Scoreboard, yours: Standing, first: Standing) -> str:
    """The best thing that is true of a side that lost."""
    behind, rounds = first.total - yours.total, scores.rounds
    if not rounds:
        return ""
    if behind <= 0 and scores.conceded is None:
        return _("You were not behind on points, but the match goes to whoever went out")
    if 0 < behind <= _CLOSE:
        return ngettext("So close: {n} point behind", "So close: {n} points behind", behind)
    if led := [at for at, lead in enumerate(_leads(scores, yours.team), 1) if lead > 0]:
        return _("You were in the lead after round {number}", number=led[-1])
    gains = [_gains(scores, each) for each in rounds]
    if best := sum(0 < each[yours.team] == max(each.values()) for each in gains):
        return ngettext(
            "You had the round's best score",
            "You had the best score in {count} of the {n} rounds",
            len(rounds),
            count=best,
        )
    seats = [each.seat for each in yours.players]
    if outs := sum(each.position.went_out in seats for each in rounds):
        return ngettext(
            "You were the one to go out",
            "You went out in {count} of the {n} rounds",
            len(rounds),
            count=outs,
        )
    items = (item for each in rounds for item in line_items(each.position) if item.seat in seats)
    if put_down := sum(item.points for item in items if item.kind == "table"):
        return ngettext(
            "You put {n} point on the table", "You put {n} points on the table", put_down
        )
    return _("The next match starts level")


def _gains(scores: Scoreboard, played: FinishedRound) -> dict[int, int]:
    gains: dict[int, int] = {}
    for seat, score in enumerate(round_scores(played.position)):
        team = scores.rules.team(seat, scores.seats)
        gains[team] = gains.get(team, 0) + score
    return gains


def _turning_point(
    scores: Scoreboard, voice: Voice, first: Standing, second: Standing
) -> Tile | None:
    """The largest single thing in the round where the winner gained most on the runner-up."""
    gains = [_gains(scores, each) for each in scores.rounds]
    swings = [each[first.team] - each[second.team] for each in gains]
    if scores.conceded is not None or max(swings, default=0) <= 0:
        return None
    at = swings.index(max(swings))
    facts = _facts(scores, voice, at + 1, first.team, second.team)
    _points, text, detail, cards = max(facts, key=lambda each: each[0], default=(0, "", "", ()))
    return Tile(_("The match turned on"), text, detail, cards) if text else None


_Fact = tuple[int, str, str, TableCards]  # its points, what it was, its figures and its cards


def _facts(scores: Scoreboard, voice: Voice, nth: int, first: int, second: int) -> Iterator[_Fact]:
    for dig in scores.digs:
        if dig.round == nth and _team(scores, dig.seat) == first:
            yield _of_a_dig(dig, voice)
    position = scores.rounds[nth - 1].position
    for item in line_items(position):
        if item.kind == "hand" and item.points and _team(scores, item.seat) == second:
            yield _of_a_catch(item, nth, voice)
    for meld in position.melds:
        if _team(scores, meld.owner) == first:
            yield _of_a_meld(meld, scores.rules, nth, voice)


def _of_a_dig(dig: Dig, voice: Voice) -> _Fact:
    slots = {"player": voice.names[dig.seat], "number": dig.round}
    if dig.is_call and dig.seat == voice.you:
        text = _("Your call of “Rummy!” in round {number}", **slots)
    elif dig.is_call:
        text = _("{player}'s call of “Rummy!” in round {number}", **slots)
    elif dig.seat == voice.you:
        text = _("Your dig in round {number}", **slots)
    else:
        text = _("{player}'s dig in round {number}", **slots)
    detail = ngettext(
        "{n} card taken, and {points} put down",
        "{n} cards taken, and {points} put down",
        len(dig.taken),
        points=ngettext("{n} point", "{n} points", dig.points),
    )
    return dig.points, text, detail, dig.taken


def _of_a_catch(hand: LineItem, nth: int, voice: Voice) -> _Fact:
    text = _("{player}'s hand in round {number}", player=voice.names[hand.seat], number=nth)
    if hand.seat == voice.you:
        text = _("Your hand in round {number}", number=nth)
    detail = ngettext("Caught with {n} point", "Caught with {n} points", -hand.points)
    return -hand.points, text, detail, hand.cards


def _of_a_meld(meld: Meld, rules: Rules, nth: int, voice: Voice) -> _Fact:
    """What others laid off on it is left out."""
    text = _("{player}'s meld in round {number}", player=voice.names[meld.owner], number=nth)
    if meld.owner == voice.you:
        text = _("Your meld in round {number}", number=nth)
    is_own = [seat == meld.owner for seat in meld.seats]
    points = sum(compress(meld_points(meld, rules), is_own))
    detail = ngettext("Worth {n} point", "Worth {n} points", points)
    return points, text, detail, tuple(compress(meld.table_cards, is_own))


def _best_round(scores: Scoreboard, voice: Voice) -> Tile | None:
    """The viewer's, or else anybody's. Its cards are that seat's dearest share of a meld."""
    seats = range(scores.seats) if voice.you is None else [voice.you]
    rounds = [round_scores(each.position) for each in scores.rounds]
    each_score = ((row[seat], at, seat) for at, row in enumerate(rounds) for seat in seats)
    score, at, seat = max(each_score, default=(0, 0, 0))
    if score <= 0:
        return None
    position = scores.rounds[at].position
    shares = (each for each in line_items(position) if (each.seat, each.kind) == (seat, "table"))
    dearest = max(shares, key=lambda each: each.points, default=None)
    cards = dearest.cards if dearest else ()
    text = ngettext(
        "{n} point in round {number}", "{n} points in round {number}", score, number=at + 1
    )
    if seat != voice.you:
        return Tile(_("The best round"), text, voice.names[seat], cards)
    detail = _("You went out") if position.went_out == seat else ""
    return Tile(_("Your best round"), text, detail, cards)
