"""How a round was scored, and how the race then stands."""

from msgspec import Struct

from game.engine.cards import Cards
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.scoring import tally
from game.host.messages.snapshots import Scoreboard
from game.memo import keep_last
from game.seat.text import narration
from game.seat.text.narration import Voice
from game.words import _, joined, listed, ngettext, number, pgettext, sentences


class RoundLine(Struct, frozen=True):
    seat: int
    table: int
    caught: Cards  # the dearest first
    hand: int
    note: str  # "went out", and any bonus
    score: int


class RoundSide(Struct, frozen=True):
    """A player, or two partners."""

    lines: tuple[RoundLine, ...]
    before: int
    total: int


class RoundEnd(Struct, frozen=True):
    title: str
    race: str  # to be shown once the totals are counted
    heads: tuple[str, str, str, str]  # of the columns: table, hand, round and total
    sides: tuple[RoundSide, ...]  # the leader first
    goal: int  # the total at the far end of the race's bars


_A_GOOD_ROUND = 150  # points
_HEADS = (
    pgettext("column", "table"),
    pgettext("column", "hand"),
    pgettext("column", "round"),
    pgettext("column", "total"),
)


def race_length(rules: Rules) -> int:
    """A short match has no target, so its race is as long as a good total would be."""
    return rules.rounds * _A_GOOD_ROUND if rules.rounds else rules.target


def round_end(scores: Scoreboard, voice: Voice) -> RoundEnd:
    """Of the latest round."""
    sides, position = _sides(scores), scores.rounds[-1].position
    highest = max(max(side.before, side.total) for side in sides)
    goal = max(highest, race_length(scores.rules))
    return RoundEnd(_title(position, voice), _race(scores, voice), _HEADS, sides, goal)


def _title(position: Position, voice: Voice) -> str:
    player, is_you = voice.names[position.turn], position.turn == voice.you
    match position.ending:
        case "out":
            return _("You went out") if is_you else _("{player} went out", player=player)
        case "pass":
            return _("You passed") if is_you else _("{player} passed", player=player)
    return _("Play stalled") if position.ending == "stalled" else _("The stock ran out")


@keep_last
def _sides(scores: Scoreboard) -> tuple[RoundSide, ...]:
    position, seats = scores.rounds[-1].position, range(scores.seats)
    before = scores._replace(rounds=scores.rounds[:-1]).totals
    teams = sorted({position.team(seat) for seat in seats}, key=lambda at: (-scores.totals[at], at))
    return tuple(
        RoundSide(
            tuple(_line(position, seat) for seat in seats if position.team(seat) == team),
            before[team],
            scores.totals[team],
        )
        for team in teams
    )


def _line(position: Position, seat: int) -> RoundLine:
    items = tally(position, seat)
    caught = tuple(card for item in items.of("hand") for card in item.cards)
    notes: list[str] = [
        _("{bonus} {points}", bonus=item.name, points=number(item.points, signed=True))
        for item in items.of("bonus")
    ]
    if not notes and seat == position.went_out:
        notes = [_("Went out")]
    note = joined(", ", notes or items.remarks[-1:])  # there is room for little
    return RoundLine(seat, items.table_points, caught, items.points("hand"), note, items.score)


def _race(scores: Scoreboard, voice: Voice) -> str:
    rules, best = scores.rules, max(scores.totals)
    if scores.winner is not None:
        return narration.victory(scores.winner, rules, voice)
    names = voice.sides(rules)
    leaders = [team for team in names if scores.totals[team] == best]
    if leaders[1:]:
        return _("{sides} are level.", sides=listed([names[team] for team in leaders]))
    side, is_you = names[leaders[0]], leaders[0] == voice.you
    left, needed = (rules.rounds or 0) - len(scores.rounds), rules.winning_total - best
    if needed > 0 and not rules.rounds:
        if rules.has_teams(scores.seats):
            return _(
                "{partners} lead, and need {points} more.", partners=side, points=number(needed)
            )
        if is_you:
            return _("You lead, and need {points} more.", points=number(needed))
        return _("{player} leads, and needs {points} more.", player=side, points=number(needed))
    ahead = _("You lead.") if is_you else _("{player} leads.", player=side)
    if rules.has_teams(scores.seats):
        ahead = _("{partners} lead.", partners=side)
    if left > 0:
        return sentences(
            ahead, ngettext("There is {n} round to go.", "There are {n} rounds to go.", left)
        )
    return sentences(ahead, _("To win, the leader must go out.") if rules.must_go_out else "")
