"""A link to a host in this process."""

from game.host.host import Host
from game.host.messages.requests import Refusal, Request
from game.host.messages.snapshots import Snapshot
from game.model.seats import people_in


class LocalLink:
    def __init__(self, host: Host, seat: int | None) -> None:
        self._host, self._seat = host, seat
        self._revision = self._version = -1
        self._refusals: list[Refusal] = []

    def send(self, request: Request) -> None:
        if refusal := self._host.request(self._seat, self._version, request):
            self._refusals.append(refusal)

    def poll(self) -> list[Snapshot | Refusal]:
        news: list[Snapshot | Refusal] = []
        if self._revision != self._host.revision:
            self._revision, self._version = self._host.revision, self._host.version
            news.append(self._host.snapshot(self._seat))
        news += self._refusals + self._host.take_refusals(self._seat)
        self._refusals = []
        return news


def links_for_one_screen(host: Host) -> list[LocalLink]:
    """One for each person who is no guest; with none, an onlooker's."""
    people = people_in(host.record.seats)
    here = [seat for seat in people if seat not in host.attendance.guests]
    return [LocalLink(host, seat) for seat in here] or [LocalLink(host, None)]
