"""What is written round the cards: each seat's plate, and the heading."""

from msgspec.structs import replace

from game.engine.cards import HIDDEN
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.scoring import round_scores, table_scores, tally
from game.engine.view import masked
from game.host.messages.snapshots import Attendance, MoveEvent, Scoreboard
from game.memo import keep_last
from game.model.casting import face_of, with_faces
from game.model.seats import free_seats_name
from game.seat.round_end import race_length
from game.seat.state import Heading, Plate
from game.seat.text import narration, rule_book
from game.words import _, capitalised, number
from game.words.levels import LEVEL_NAMES

_NO_GUESTS = Attendance()


@keep_last
def heading(rules: Rules, round_number: int) -> Heading:
    title = rule_book.title(rules)
    if rules.rounds:
        count = _("round {number} of {rounds}", number=round_number, rounds=rules.rounds)
        return Heading(title, count, length=race_length(rules))
    goal = _("to {points}", points=number(rules.target))
    if rules.must_pass_target:
        goal = _("to beat {points}", points=number(rules.target))
    return Heading(title, _("round {number}", number=round_number), goal, rules.target)


def plates(
    scores: Scoreboard,
    position: Position,
    events: tuple[MoveEvent, ...],
    viewer: int,
    attendance: Attendance = _NO_GUESTS,
    unready: tuple[int, ...] | None = None,
    is_watching: bool = False,
) -> tuple[Plate, ...]:
    """`unready` is given while the first deal waits for people."""
    seen = position if position.over else masked(position, None)
    found, hand = list(_for_all(scores, seen, events, attendance, unready)), position.hands[viewer]
    found[viewer] = replace(found[viewer], cards=None)
    if is_watching:
        return tuple(found)
    if hand and HIDDEN not in hand and not position.over:
        cost = _("{points} in hand", points=number(-tally(position, viewer).hand_points))
        found[viewer] = replace(found[viewer], notes=(cost,))
    if (partner := position.rules.partner(viewer, scores.seats)) is not None:
        found[partner] = replace(found[partner], role=_("your partner"))
    return tuple(found)


@keep_last  # a host asks for each guest in turn
def _for_all(
    scores: Scoreboard,
    position: Position,
    events: tuple[MoveEvent, ...],
    attendance: Attendance,
    unready: tuple[int, ...] | None,
) -> tuple[Plate, ...]:
    turns = narration.last_turns(events, scores.seats)
    gains = round_scores(position) if position.over else table_scores(position)
    in_play, found = not position.over and any(position.hands), []
    for seat, player in enumerate(with_faces(scores.players)):
        absence = attendance.remark_on(seat)
        note = capitalised(absence) or _note(position, seat, unready, attendance)
        role = "" if player.is_person else _("{level} computer", level=LEVEL_NAMES[player.player])
        on_turn = in_play and seat == position.turn
        is_free = unready is not None and seat in attendance.free
        is_free &= player.name == free_seats_name(seat)
        found.append(
            Plate(
                name=_("A free seat") if is_free else player.name,
                face=face_of(player),
                mood="thinking" if on_turn and not player.is_person else "calm",
                role=role,
                notes=(note,) if note else turns[seat],
                team=position.team(seat),
                total=scores.totals[seat],
                gain=gains[seat],
                cards=len(position.hands[seat]) if in_play else None,
                on_turn=on_turn,
                is_dealer=seat == position.dealer,
                is_absent=bool(absence),
                is_free=is_free,
                has_won=position.team(seat) == scores.winner,
            )
        )
    return tuple(found)


def _note(position: Position, seat: int, unready: tuple[int, ...] | None, now: Attendance) -> str:
    if unready and seat in unready and seat not in now.guests:
        return _("Starts the match")
    if unready is not None:
        return _("Not ready yet") if seat in unready else _("Ready")
    if seat == position.went_out:
        return _("Went out")
    if position.over:
        counted = tally(position, seat)
        if spared := [item.name for item in counted.of("hand") if item.name]:
            return spared[0]
        return _(
            "{table}, less {hand} in hand", table=counted.table_points, hand=counted.hand_points
        )
    return ""
