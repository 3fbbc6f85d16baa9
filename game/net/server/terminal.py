"""The terminal of `rummy serve`, where whoever hosts sees the seats and says what is to be done."""

import errno
import signal
import sys
import time
from collections import deque
from threading import Thread

from game.console import inform, warn
from game.net.server.room import Room
from game.seat.text import narration
from game.words import _, joined, sentences
from game.words.names import is_same

COMMANDS = _(
    "You can type “{start}” to deal to whoever is there, “{computer}” to add one, “{remove}” and "
    "a guest's name or number, or “{end}” to end the match.",
    **{word: word for word in ("start", "computer", "remove", "end")},
)


class Terminal:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._asked: dict[int, str] = {}
        self._typed: deque[bytes] = deque()
        if sys.platform != "win32":  # or reading would stop a host that runs in the background
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        Thread(target=self._read, daemon=True).start()

    def news(self) -> str:
        room, record = self._room, self._room.host.record
        names, now = room.seating.names, room.host.attendance
        if record.winner is not None:
            return narration.victory(
                record.winner, record.match.rules, narration.Voice(names, None)
            )
        seated = []
        for seat, name in enumerate(names):
            slots = {"seat": seat + 1, "name": name, "remark": now.remark_on(seat)}
            if seat in room.seating.unnamed and seat not in now.stand_ins:
                slots |= {"name": _("A free seat"), "remark": ""}
            marked = _("{seat}. {name} ({remark})", **slots)
            seated.append(marked if slots["remark"] else _("{seat}. {name}", **slots))
        return _("At the table: {names}.", names=joined(", ", seated))

    def tick(self) -> None:
        questions = self._room.questions
        for seat, question in questions.items() - self._asked.items():
            inform(sentences(question, _("To agree, type {seat} and press Enter.", seat=seat + 1)))
        self._asked = questions
        while self._typed:
            line = self._typed.popleft().decode(errors="replace").strip()
            if line and (fault := self.obey(line)):
                warn(fault)

    def obey(self, line: str) -> str | None:
        """Says why not, if it can't."""
        room, seating = self._room, self._room.seating
        word, _gap, rest = line.partition(" ")
        match word.lower():
            case "start" | "computer" if seating.is_dealt and not (
                word == "computer" and seating.free
            ):
                return _("The cards have been dealt already.")
            case "start" if len(seating.free) == len(room.guests.seats):
                return _("Nobody has come yet.")
            case "start":
                room.start()
            case "computer" if seating.can_grow:
                room.add_seat(is_computer=True)
            case "computer" if seating.free and len(room.guests.seats) > 1:
                room.give_to_a_computer(seating.free[-1])
            case "computer":
                return _("There is no seat to spare.")
            case "end" if not room.may_end():
                return _("A match can be ended only while it is on, and somebody leads.")
            case "end":
                room.end()
            case "remove":
                return self._remove(rest.strip())
            case _ if asked := [seat for seat in self._asked if line == str(seat + 1)]:
                room.vouch(asked[0], True)
            case _:
                return COMMANDS
        return None

    def _remove(self, who: str) -> str | None:
        room, names = self._room, self._room.seating.names
        taken = [seat for seat, digest in room.guests.seats.items() if digest]
        numbered = [seat for seat in taken if who == str(seat + 1)]
        if found := numbered or [seat for seat in taken if is_same(names[seat], who)]:
            room.remove(found[0])
            return None
        return sentences(_("No guest has that name or number."), self.news())

    def _read(self) -> None:
        while True:
            try:
                # Unbuffered, because Python can't close a buffer that a thread is waiting on.
                with open(0, "rb", buffering=0, closefd=False) as lines:
                    for line in lines:
                        self._typed.append(line)
                return
            except OSError as error:
                if error.errno != errno.EIO:
                    return
                time.sleep(1)  # In the background, from where it may yet be brought back.
