"""The review in words, for the screens and for `rummy review`, and as that command's JSON."""

from collections.abc import Iterator, Sequence

from game.ai.coach import fact_words
from game.ai.coach.review import Note, review
from game.ai.coach.summary import Split, habits, level_like, mean_cost, split
from game.ai.coach.wording import in_full, points
from game.engine.position import Position
from game.model.record import Record
from game.words import _, joined, ngettext, number, sentences
from game.words.levels import LEVEL_NAMES


def verdict(note: Note) -> str:
    """The cost, and what it did to the chance of winning."""
    if note.is_forced:
        return _("There was no other choice.")
    if note.gain:
        return _("A fine move: it gained {points}.", points=points(round(note.gain)))
    if not round(note.cost):
        return _("Nothing was better.")
    before, after = (round(100 * chance) for chance in (note.win_chance, note.chance_after))
    cost = points(round(note.cost))
    if not note.is_mistake:
        return _("Close: about {points} behind the best.", points=cost)
    if after >= before:
        return _("It cost {points}.", points=cost)
    return _(
        "It cost {points}, and the chance of winning fell from {before}% to {after}%.",
        points=cost,
        before=before,
        after=after,
    )


def comparison(position: Position, note: Note) -> list[str]:
    """What was played, and what it is measured against."""
    played = _("Played: {advice}", advice=in_full(position, note.played))
    other = in_full(position, note.other)
    if note.gain:
        return [played, _("Instead of: {advice}", advice=other)]
    return [played, _("Better: {advice}", advice=other)] if round(note.cost) else [played]


def explanation(note: Note, players: Sequence[str]) -> str:
    reason = fact_words.reason(note.reason) if note.reason else ""
    return sentences(reason, fact_words.sequel(note.sequel, players) if note.sequel else "")


def play_and_luck(parts: Split) -> str:
    play, luck = (number(part, signed=True) for part in parts)
    return _("Play {play}, luck {luck}", play=play, luck=luck)


def as_data(record: Record) -> Iterator[dict[str, object]]:
    players = [each.name for each in record.players]
    for note in review(record.match.rounds, record.seats):
        yield {
            "round": note.round_index,
            "move": note.move_index,
            "seat": note.seat,
            "played": [str(move) for move in note.played],
            "best": [str(move) for move in note.best],
            "cost": round(note.cost, 1),
            "win_chance": round(note.win_chance, 3),
            "reason": explanation(note, players),
        }


def in_words(record: Record) -> Iterator[str]:
    """Each round's mistakes and fine moves, and then how each seat played."""
    players, every = [each.name for each in record.players], list[Note]()
    for played in record.match.rounds:
        yield _("Round {round}", round=played.number)
        notes, positions = list(review([played], record.seats)), list(played.positions())
        every += notes if played.position.over else []
        for note in (note for note in notes if note.is_mistake or note.gain):
            where = _("Move {move}, {player}.", move=note.move_index, player=players[note.seat])
            yield _inset(1, sentences(where, verdict(note)))
            told = (*comparison(positions[note.move_index], note), explanation(note, players))
            yield from (_inset(2, line) for line in told if line)
    if over := [each for each in record.match.rounds if each.position.over]:
        for seat, player in enumerate(players):
            parts = play_and_luck(split(over, every, seat))
            yield _("{player}: {figures}", player=player, figures=parts)
            yield from (_inset(1, line) for line in _manner(every, seat, len(players)))


def _manner(notes: Sequence[Note], seat: int, seats: int) -> Iterator[str]:
    if (cost := mean_cost(notes, seat)) is not None:
        yield _("Played at the {level} level.", level=LEVEL_NAMES[level_like(cost, seats)])
    else:
        yield _("There were too few choices to name a level.")
    for habit in habits(notes, seat):
        if len(habit.notes) > 1:
            fault = habit.notes[0].fault
            yield ngettext(
                "{habit}, {n} time, for {points}. {lesson}",
                "{habit}, {n} times, for {points}. {lesson}",
                len(habit.notes),
                habit=fault.title,
                points=points(round(habit.cost)),
                lesson=fault.lesson,
            )


def _inset(depth: int, line: str) -> str:
    return joined("", ["  " * depth, line])
