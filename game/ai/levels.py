"""The four computer players. Every decision is a function of one seat's view."""

from collections.abc import Sequence
from random import Random

from game.ai import habits, plays, styles
from game.ai.habits import Habits
from game.ai.memory import chance_of
from game.ai.search import Search
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.view import View

LEVELS = {
    "beginner": "Makes a newcomer's mistakes, and often misses calls.",
    "steady": "A sound casual player.",
    "sharp": "Remembers the cards you take, and discards safely.",
    "expert": "Plays each choice out many times before it moves.",
}

_HABITS = {
    "beginner": Habits(styles.style_of(styles.BEGINNER), reach=3),
    "steady": Habits(styles.style_of(styles.STEADY)),
    "sharp": Habits(styles.style_of(styles.SHARP), remembers=True),
}
_CALLS_A_BEGINNER_SEES = 0.35
_LAY_OFFS_A_BEGINNER_SEES = 0.7
_USUAL_DEALS = range(5, 12)
_CLEAR_LEAD = 50


def choose(level: str, view: View, seconds: float | None = None) -> Move:
    """The move of the seat on turn. `seconds` cuts a search short of its usual work."""
    if level == "beginner":
        is_watchful = chance_of(view).random() < _LAY_OFFS_A_BEGINNER_SEES
        return habits.choose(_HABITS[level], view, plays.anything if is_watchful else _own_melds)
    if level == "expert":
        return Search(view, seconds).move() or choose("sharp", view)
    return habits.choose(_HABITS[level], view)


def choose_call(level: str, view: View) -> Move | None:
    """A "Rummy!" call, if the seat has one that it sees and wants. Always quick."""
    position = view.position
    if not (position.may_call(view.seat) and position.rules.needs_calls(position.seats)):
        return None
    if level == "beginner" and chance_of(view).random() > _CALLS_A_BEGINNER_SEES:
        return None
    return habits.best_take(_HABITS["sharp" if level == "expert" else level], view, "rummy")


def pick_deal(level: str, rules: Rules, totals: Sequence[int], seat: int, chance: Random) -> int:
    """How many cards to deal. The better levels deal few to guard a lead, many to catch up."""
    seats = len(totals)
    sizes = rules.deal_sizes(seats)
    if level == "beginner":
        return chance.choice(sizes)
    team = rules.team(seat, seats)
    rivals = [total for other, total in enumerate(totals) if rules.team(other, seats) != team]
    lead = totals[seat] - max(rivals)
    if level != "steady" and abs(lead) >= _CLEAR_LEAD:
        third = len(sizes) // 3 + 1
        return chance.choice(sizes[:third] if lead > 0 else sizes[-third:])
    return chance.choice([size for size in sizes if size in _USUAL_DEALS] or sizes[-1:])


def _own_melds(position: Position, move: Move) -> bool:
    """Overlooks what could be played on the other seats' melds."""
    return move.verb == "meld" or position.melds[move.number].owner == move.seat
