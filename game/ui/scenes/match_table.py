"""A match that counts, and the ways to sit down to one."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from game.engine.deals import secret_seed
from game.engine.match import Match
from game.engine.scoring import last_round
from game.host.publishing import finished_rounds
from game.host.scripts import Script
from game.host.worker import Worker
from game.menus.days import ParAtTheTable
from game.menus.matches import name_at_the_table, take_own_seat
from game.model.guests import GuestList
from game.model.record import Record, has_room_for_a_round
from game.model.seats import people_in
from game.progress import rating
from game.progress.tour import Gains, table_of
from game.seat.gestures import Gesture, Press
from game.seat.modes import DailyMode, MatchMode
from game.storage.errors import StorageError
from game.storage.matches.entries import entry_of
from game.storage.matches.save import Save
from game.ui.app import App
from game.ui.scenes.learn.lesson_table import offer
from game.ui.scenes.online.guest_seats import (
    GuestSeats,
    after_a_word_on_firewalls,
    likeliest_guests,
    with_guests,
)
from game.ui.scenes.page import explaining
from game.ui.scenes.results.day_result import DayResultScene
from game.ui.scenes.results.result import OpenTable, Result, rating_line
from game.ui.scenes.results.review import open_review
from game.ui.scenes.setup.seat_chooser import SeatChooser
from game.ui.scenes.tables.hosted_table import HostedTable, host_for
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.scenes.tour.tour_map import SitDown
from game.ui.scenes.tour.visit import NO_STARS, VisitMode
from game.ui.scenes.tour.visit_result import VisitResult
from game.ui.shell.dialogs import Choice, Dialog
from game.words import _, sentences

if TYPE_CHECKING:
    from game.ui.scenes.online.hosting_session import HostingSession


class MatchTable(HostedTable):
    def __init__(self, app: App, save: Save, guests: GuestList | None = None) -> None:
        self._guests, self._is_settled = guests, False
        self.session: HostingSession | None = None
        host = host_for(app, save, Script())
        screens: dict[str, Callable[[], None]] = {
            "scores": self._open_scores,
            "review": self._review,
            "result": self._show_result,
        }
        if guests:
            from game.ui.scenes.online import hosting_session  # solo play needs no network

            self.session = hosting_session.HostingSession(app, host, guests)
            screens["guests"] = self.open_lobby
        name = name_at_the_table(app.profile, save.record)
        lesson = None if guests else offer(app, save.record)
        mode, self._par = MatchMode(name, lesson), None
        self._visit: VisitMode | None = None
        note = _("The match is saved after every move.")
        if table := table_of(save.record):
            mode = self._visit = VisitMode(app, table, save.record, lesson)
            note = sentences(note, NO_STARS)
        elif day := save.record.day:
            mode = DailyMode(name, lesson)
            self._par = ParAtTheTable(app.profile, day, mode, Worker)
        super().__init__(app, host, mode, note, screens)

    def _show_result(self) -> None:
        app, record = self.app, self.record
        if self.session:  # The table stays open underneath, and goes on hosting.
            app.mistake_finder.begin(app.profile, record)
            review = self._review if finished_rounds(record.match) else None
            open_table = OpenTable(self, self.session.invite, self.session.stop)
            app.push(
                Result(app, record, self.session.room.play_again, review, open_table=open_table)
            )
        else:
            you, gains = self.presenter.local.voice.you, self._follow_the_visit()
            _show_result(app, self._save.id, record, you, gains)

    def _follow_the_visit(self) -> Gains:
        return self._visit.follow(self.record) if self._visit else Gains()

    @property
    def _save(self) -> Save:
        """With guests, one match follows another at the same table."""
        assert isinstance(self.host.store, Save)
        return self.host.store

    def uncovered(self) -> None:
        if self.session:  # The lobby may have changed them in this very frame.
            self.session.follow_the_seats(self)
        super().uncovered()

    def closed(self) -> None:
        self._follow_the_visit()
        if self.session:
            self.session.close()
        if self._par:
            self._par.close()
        super().closed()

    def open_lobby(self) -> None:
        if self.session:
            self.session.open_lobby(self._choose_guests)

    def _choose_guests(self) -> None:
        players = self.record.seats
        seats = self._guests.seats if self._guests else likeliest_guests(players)
        needs_one = not self.session
        self.app.push(GuestSeats(self.app, players, seats, self._seat_guests, needs_one=needs_one))

    def _seat_guests(self, seats: set[int]) -> None:
        """Those who stay guests keep their tokens."""
        app, guests = self.app, self._guests or GuestList({})

        def sit_down_again() -> None:
            if self.session:
                self.session.announce_moves(seats)
            app.go_home()
            _resume_with(app, self._save.id, guests, seats)

        if self.session or not seats:
            sit_down_again()
        else:
            after_a_word_on_firewalls(app, sit_down_again)

    def update(self, seconds: float) -> bool:
        if self.session and self.session.took_the_frame:
            return False  # On a slow computer, telling the guests is enough for one frame.
        return super().update(seconds)

    def keep_time(self, seconds: float) -> None:
        super().keep_time(seconds)
        if self.session:
            self.session.keep_time(self, seconds)
        record = self.record
        if self._is_settled and record.winner is None:  # The evening's next match has begun.
            self._is_settled = False
            self.app.profile.ratings.spend(record.match.seed)
        if record.winner is not None and not self._is_settled:
            self._is_settled = True
            _settle(self.app, self._save.id, record)
        self._follow_the_visit()
        if self._par and self._par.follow(record):
            self.presenter.show(None)

    @property
    def _may_be_changed(self) -> bool:
        return not self.record.day and self.record.winner is None

    def more_choices(self) -> list[Choice]:
        is_open = self._may_be_changed and not self._visit
        reseat = _("Change a seat…"), self._choose_a_seat if is_open and not self.session else None
        if self.session:
            return [reseat, (_("Guests…"), self.open_lobby if is_open else None)]
        return [reseat, (_("Invite guests…"), self._choose_guests if is_open else None)]

    def endings(self) -> list[Choice]:
        is_on = self._may_be_changed and (self.record.match.rounds or not self.session)
        may_concede = is_on and self.presenter.local.people
        concede = _("Concede…"), self._ask_to_concede if may_concede else None
        if not self.session:
            return [concede]
        return [concede, (_("End the match…"), self.session.ask_to_end if is_on else None)]

    def leave(self) -> None:
        self.session.stop() if self.session else super().leave()

    def may_quit(self) -> bool:
        if not (self.session and self.session.room.has_guests):
            return True
        self.session.stop(then=self.app.quit)
        return False

    def _choose_a_seat(self) -> None:
        self.app.push(SeatChooser(self.app, self.record, self._sit_down_again))

    def _ask_to_concede(self) -> None:
        seat, voice = self.state.cards.you, self.presenter.local.voice
        if self.session and not self.session.room.may_end(seat):
            self.session.end(seat)  # which says why not
            return
        title = _("Does {player} concede?", player=voice.names[seat])
        title = _("Concede the match?") if seat == voice.you else title
        choices: list[Choice] = [(_("Play on"), None), (_("Concede"), partial(self._concede, seat))]
        message = _("The match ends here, and counts as a loss.")
        self.app.push(Dialog(self.app, title, message, choices))

    def _concede(self, seat: int) -> None:
        if self.session:
            self.session.end(seat)
            return
        record = replace(self.record, conceded=seat)
        self._leave_with(record)
        _show_result(self.app, self._save.id, record)

    def _sit_down_again(self, record: Record) -> None:
        self._leave_with(record)
        resume(self.app, self._save.id)

    def _leave_with(self, record: Record) -> None:
        self.app.go_home()
        with (
            explaining(self.app, _("The match was not changed")),
            closing(self.app.profile.matches.open(self._save.id)) as save,
            suppress(StorageError),
        ):  # it is held until the disk takes it, and the menus say so
            save.write(record)

    def act(self, gesture: Gesture) -> None:
        is_for_a_deal = gesture == Press("next") and self.record.winner is None
        if not is_for_a_deal or has_room_for_a_round(self.record.match):
            super().act(gesture)
            return
        message = _(
            "A saved match can hold no more rounds than this. "
            "It stays among your matches, and a new one can start from its totals."
        )
        carry_on = partial(play_new, self.app, sequel(self.record), self._guests)
        choices: list[Choice] = [
            (_("Carry the totals over"), carry_on),
            (_("Leave the table"), self.app.pop),
        ]
        self.app.push(Dialog(self.app, _("The score sheet is full"), message, choices))

    def _open_scores(self) -> None:
        self.app.push(ScoreSheet(self.app, self.presenter.local.snapshot.scoreboard, self._review))

    def _review(self, round_index: int | None = None) -> None:
        open_review(self.app, self.record, round_index)


def _settle(app: App, match_id: str, record: Record) -> None:
    rating.settle(
        app.profile,
        [entry_of(match_id, replace(record, last_played=None), datetime.now().astimezone())],
    )


def _show_result(
    app: App, match_id: str, record: Record, you: int | None = None, gains: Gains | None = None
) -> None:
    _settle(app, match_id, record)
    app.mistake_finder.begin(app.profile, record)
    line = rating_line(app.profile, match_id, record)
    if table := table_of(record):
        app.start(VisitResult(app, table, record, gains or Gains(), line, ways_to_sit_down(app)))
    elif record.day:
        app.start(DayResultScene(app, record.day, record, line))
    else:
        review = partial(open_review, app, record) if finished_rounds(record.match) else None
        again = partial(play_new, app)
        app.start(Result(app, record, again, review, rating=line, you=you))


def sequel(record: Record) -> Record:
    """A new match with these totals, and the rounds that this one has left."""
    match = record.match
    rules, played = match.rules, len(match.rounds)
    if rules.rounds or played >= last_round(rules):
        rules = replace(rules, rounds=max((rules.rounds or 0) - played, 1))
    following = Match.new(rules, match.seats, secret_seed(), match.totals)
    return Record(following, record.seats, record.title, assisted=record.assisted)


def play_new(app: App, record: Record, guests: GuestList | None = None) -> None:
    rating.carry_over(app.profile)
    _sit_down(app, app.profile.matches.create(record), guests, record.is_unseen)


def resume(app: App, match_id: str) -> None:
    with explaining(app, _("That match can't be opened")):
        matches = app.profile.matches
        save, guests = matches.open(match_id), matches.guest_lists.read(match_id)
        if save.record.winner is not None:
            guests = matches.evening_after(match_id, save.record.last_played)
        if guests:  # The window has its own seats back, unless they were given to somebody.
            people = people_in(save.record.seats)
            theirs = [at for at in people if guests.seats.get(at) or at not in guests.lent]
            guests.keep_only([seat for seat in theirs if seat in guests.seats])
            guests.lent = []
        _sit_down(app, save, guests)


def ways_to_sit_down(app: App) -> SitDown:
    return SitDown(partial(play_new, app), partial(resume, app))


def _resume_with(app: App, match_id: str, guests: GuestList, seats: set[int]) -> None:
    """With these as the guests' seats. With none, the hosting ends for good."""
    with explaining(app, _("That match can't be opened")):
        save = app.profile.matches.open(match_id)
        record = save.record
        changes_hands = any(not record.seats[seat].is_person for seat in seats)
        assisted = record.assisted or (changes_hands and bool(record.match.rounds))
        players = with_guests(record.seats, seats, app.profile)
        guests.keep_only(sorted(seats))
        save.keep_guests(guests)
        with suppress(StorageError):  # It is held until the disk takes it, and the window says so.
            save.write(replace(record, seats=players, assisted=assisted))
        _sit_down(app, save, guests)


def _sit_down(app: App, save: Save, guests: GuestList | None, is_unseen: bool = False) -> None:
    record = save.record
    had_guests = record.version is not None or app.profile.matches.guest_lists.exists(save.id)
    if record.is_cut_short and not (guests and guests.seats):
        save.close()
        _show_result(app, save.id, record)
    elif had_guests and not guests and record.winner is None:
        save.close()
        _ask_whose_seats(app, save.id, record)
    else:
        rating.note_deal(app.home, save.id, record.match.seed, is_unseen)
        app.thinker.warm_up()
        if guests and guests.seats:
            app.profile.ratings.spend(record.match.seed)
            _host(app, save, guests)
        else:
            take_own_seat(app.profile, save)
            app.start(MatchTable(app, save))


def _ask_whose_seats(app: App, match_id: str, record: Record) -> None:
    """Without its list of guests, any person's hand may be a guest's."""

    def go_on(seats: set[int]) -> None:
        sit_down = partial(_resume_with, app, match_id, GuestList({}), seats)
        after_a_word_on_firewalls(app, sit_down) if seats else sit_down()

    people = people_in(record.seats)
    about = _("This match had guests, but its list of them is lost. Say whose seat is whose.")
    app.push(GuestSeats(app, record.players, people, go_on, about))


def _host(app: App, save: Save, guests: GuestList) -> None:
    from game.net.addresses import NetworkError

    app.go_home()  # so that any table before this has let go of its port
    try:
        table = MatchTable(app, save, guests)
    except NetworkError as error:
        save.close()
        message = sentences(str(error), _("It is among your matches."))
        app.push(Dialog(app, _("This match can't be hosted"), message))
    else:
        app.start(table)
        table.open_lobby()
