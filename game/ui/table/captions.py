"""The names, scores and notes that go with a round on the table."""

from collections.abc import Sequence

from game.engine.rules import title_of
from game.host.messages.deeds import Deed
from game.host.messages.scoreboard import Scoreboard
from game.seat.narration import Voice, last_turns
from game.ui import rule_book
from game.ui.table.labels import Captions


def captions_of(scores: Scoreboard, number: int, deeds: Sequence[Deed], viewer: int) -> Captions:
    """For the round of that number, from 1."""
    rules, voice = scores.rules, Voice.of(scores.players)
    title = f"{title_of(rules)}  ·  round {number}  ·  {rule_book.goal(rules)}"
    if rules.has_teams(scores.seats):
        title += f"  ·  {' v '.join(voice.sides(rules).values())}"
    levels = tuple("" if player.is_person else player.player for player in scores.players)
    totals = scores._replace(rounds=scores.rounds[: number - 1]).totals
    partner = rules.partner(viewer, scores.seats)
    return Captions(title, voice.names, partner, levels, totals, last_turns(deeds, scores.seats))
