"""The names, scores and notes that go with a round on the table."""

from game.engine.rules import title_of
from game.play.narration import last_turns
from game.storage.record import Record
from game.ui import rule_book, standings
from game.ui.table.furniture import PARTNER, Captions


def captions_of(record: Record, viewer: int, between_rounds: bool = False) -> Captions:
    match, rules = record.match, record.match.rules
    names = tuple(seat.name for seat in record.seats)
    number = len(match.rounds) + between_rounds
    title = f"{title_of(rules)}  ·  round {number}  ·  {rule_book.goal(rules)}"
    if rules.has_teams(match.seats):
        title += f"  ·  {' v '.join(standings.sides(rules, record.seats).values())}"
    roles = tuple(_role(record, seat, viewer) for seat in range(match.seats))
    if between_rounds:
        return Captions(title, names, roles, match.totals, ("",) * match.seats)
    played = match.rounds[-1]
    return Captions(title, names, roles, played.totals_before, last_turns(played, names))


def _role(record: Record, seat: int, viewer: int) -> str:
    rules, seats = record.match.rules, record.match.seats
    if rules.team(seat, seats) == rules.team(viewer, seats):
        return PARTNER
    return "" if record.seats[seat].is_person else record.seats[seat].player
