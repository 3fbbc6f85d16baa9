"""Decides all that a table shows, and what each gesture does. It draws nothing.

The window and the page each draw `state()`, and send their gestures to `act`.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.scoring import round_scores
from game.host.messages.requests import Hurry, Pause, PickDeal
from game.host.messages.snapshots import FinishedRound, Link
from game.memo import keep_last
from game.seat import buttons, cards, evening, plates, prompts
from game.seat import gestures as does
from game.seat.actions import arranging, handling, picking_up, putting_down
from game.seat.announcer import Announcer
from game.seat.buttons import Buttons, Screens
from game.seat.gestures import Gesture, Ids
from game.seat.hand.arrangement import cards_of, ids_of
from game.seat.hand.targets import Target, involved
from game.seat.local_players import LocalPlayers, SettingsKeeper
from game.seat.match_end import match_end
from game.seat.modes import Mode
from game.seat.replies import Done, Question, Remark, Reply
from game.seat.state import (
    Button,
    CardsShown,
    Heading,
    Phase,
    Pointing,
    Prompt,
    QuestionShown,
    SheetLine,
    TableState,
    Tip,
)
from game.seat.text import narration
from game.words import pgettext


class Presenter:
    def __init__(
        self,
        links: Sequence[Link],
        keeper: SettingsKeeper,
        screens: Screens,
        mode: Mode,
        can_hover: bool = True,
    ) -> None:
        """There is a link for each person at this screen. A finger can't hover."""
        self.local, self.mode, self._screens = LocalPlayers(links, keeper, can_hover), mode, screens
        self.local.catch_up()
        self._announcer = Announcer(self.local)
        self._remark: Remark | None = None
        self._remark_age = 0.0
        self._question: Question | None = None
        self._seen, self._moment = self.local.snapshot, self._now
        self._built: tuple[object, TableState] | None = None

    # What is done.

    def update(self, seconds: float = 0) -> None:
        """Takes in what the host has said, and lets time pass."""
        self._follow_host()
        self._remark_age += seconds
        if self._remark and self._remark_age > self.mode.remark_seconds:
            self.show(Done())
        if reply := self.mode.update(self.local, seconds):
            self.show(reply)

    def act(self, gesture: Gesture) -> None:
        self._follow_host()
        question = self._question
        self._set_question(None)
        reply = self._reply_to(gesture, question)
        self.mode.notice(reply)
        self.show(reply)

    def _reply_to(self, gesture: Gesture, question: Question | None) -> Reply:
        local, arrangement = self.local, self.local.arrangement
        match gesture:
            case does.Answer(number) if question and number in range(len(question.options)):
                return question.options[number or 0].choose()
            case does.Press(key) if (button := self._buttons().get(key)) and button.do:
                return button.do()
            case does.Deal(size):
                return local.ask_for_all(PickDeal(size))
            case does.TurnAway(is_away):
                local.ask(Pause(is_away))
            case _ if local.is_resting or not self.mode.takes_cards:
                pass
            case does.Tap(target, is_wide):
                return handling.tap(local, target, is_wide)
            case _ if not local.in_round:
                pass
            case does.Choose(ids) if local.holds_cards:
                arrangement.select([held for held in arrangement.named(ids) if not held.waiting])
                return Done()
            case does.DoubleTap(target):
                return handling.double_tap(local, target)
            case does.Drop(ids, target, at_high_end) if pieces := arrangement.named(ids):
                return handling.drop(local, pieces, target, at_high_end)
            case does.ToggleGap(card) if local.holds_cards and (
                pieces := arrangement.named([card])
            ):
                return arranging.toggle_gap(local, pieces[0])
            case does.LayOff(ids) if pieces := arrangement.named(ids):
                return putting_down.lay_off(local, pieces)
            case does.Take(source, to):
                return handling.take(local, source, to)
            case does.Pass():
                return picking_up.pass_(local)
        return None

    def show(self, reply: Reply) -> None:
        """What came of a gesture, or something that the table has to say or ask."""
        self._built = None
        if reply is not None:
            self._remark_age = 0
            self._follow_host()
        match reply:
            case Remark():
                self._remark = reply
                if reply.is_refusal:
                    self._announcer.signal("refuse")
            case Question():
                self._set_question(reply)
            case Done():
                self._remark = Remark(reply.message) if reply.message else None
                if reply.set_down:
                    self._announcer.signal("place")

    def _set_question(self, question: Question | None) -> None:
        """Play waits for the answer."""
        if (question is None) != (self._question is None):
            self.local.ask(Pause(away=question is not None))
        self._question = question

    @property
    def _now(self) -> object:
        """What is said or asked holds only while this stays the same."""
        local = self.local
        return local.round_number, local.events, local.snapshot.awaited, local.snapshot.hint

    def _follow_host(self) -> None:
        refusal = self.local.catch_up()
        if self.local.snapshot is not self._seen:
            self._seen, self._built = self.local.snapshot, None
            if self._now != self._moment:
                self._moment, self._remark = self._now, None
                self._set_question(None)
                self._announcer.follow()
                handling.select_hinted(self.local)
            self._announcer.follow_signals()
        if refusal:
            self.show(refusal)

    # What shows.

    def state(self) -> TableState:
        """The very same object until something changes."""
        if not self._built or self._built[0] is not self.local.settings:
            self._built = self.local.settings, self._state()
        return self._built[1]

    def _state(self) -> TableState:
        local, mode = self.local, self.mode
        snapshot, position, selection = local.snapshot, local.position, local.arrangement.selection
        scores, attendance = snapshot.scoreboard, snapshot.attendance
        unready = (
            snapshot.awaited.seats if local.has_guests and self._awaits_the_first_deal else None
        )
        is_watching = attendance.is_open and not local.people
        return TableState(
            version=snapshot.version,
            phase=self._phase,
            heading=self._heading(),
            plates=plates.plates(
                scores, position, local.events, local.viewer, attendance, unready, is_watching
            ),
            cards=cards.as_held(local),
            chosen=ids_of(selection),
            targets=tuple(putting_down.legal_targets(local, selection)),
            prompt=mode.prompt(local, self._prompt()),
            buttons=tuple(
                Button(key, label, place, do is not None, is_urged and not self._question)
                for key, (label, do, place, is_urged) in self._buttons().items()
            ),
            question=self._asking(self._question) if self._question else None,
            deal=prompts.deal_choice(local),
            round_end=mode.round_end(local),
            advice=self._pointing(),
            log=self._announcer.log(),
            sheet=_sheet(scores.carried, scores.rounds),
            match_end=match_end(scores, local.voice, local.settings.talk),
            evening=evening.evening(local),
            effects=tuple(self._announcer.effects),
            call_window=snapshot.window,
            is_watching=is_watching,
            is_your_turn=local.on_turn,
            is_sorted=local.side.is_kept_sorted(local.settings.auto_sort),
            may_handle=mode.takes_cards and local.holds_cards and local.in_round,
            may_pick_up=mode.takes_cards and local.on_turn and not position.drawn,
            may_play=mode.takes_cards and local.is_playing,
            may_hurry=local.may(Hurry),
        )

    @property
    def _awaits_the_first_deal(self) -> bool:
        return self.local.between_rounds and self.local.snapshot.awaited.what == "ready"

    @property
    def _phase(self) -> Phase:
        if self.local.snapshot.scoreboard.winner is not None:
            return "won"
        return "lobby" if self.local.between_rounds else "play" if self.local.in_round else "count"

    def _heading(self) -> Heading:
        if self.mode.title:
            return Heading(self.mode.title)
        usual = plates.heading(self.local.snapshot.scoreboard.rules, self.local.round_number)
        name = self.mode.name or self.local.snapshot.attendance.rules_name
        return replace(usual, title=name or usual.title)

    def _prompt(self) -> Prompt:
        local, hint, scores = self.local, self.local.snapshot.hint, self.local.snapshot.scoreboard
        if scores.winner is not None and "result" not in self._screens:
            return Prompt(narration.victory(scores.winner, scores.rules, local.voice))
        if remark := self._remark:
            return Prompt(remark.message, "refusal" if remark.is_refusal else "remark")
        if hint and not local.arrangement.waiting:
            return Prompt(prompts.hinted(local, hint), "remark")
        return Prompt(prompts.prompt(local))

    def _buttons(self) -> Buttons:
        local, screens = self.local, self._screens
        found = self.mode.buttons(local, screens) | buttons.menus(local, screens)
        undoing = buttons.second_thoughts(local) if self.mode.takes_back else {}
        return buttons.with_one_urged(found | undoing | evening.buttons(local, found))

    def _asking(self, question: Question) -> QuestionShown:
        """The usual answer is the first, unless a hint or a lesson names another."""
        plans, advised = [each.plan for each in question.options], (self.mode.advice(self.local),)
        usual = next((at for at, plan in enumerate(plans) if plan == advised), 0)
        answers = tuple(each.label for each in question.options)
        return QuestionShown(question.message, answers, usual, question.coming)

    def _pointing(self) -> Pointing | None:
        local = self.local
        if self._question or not (move := self.mode.advice(local)):
            return None
        moved, place = involved(move, local.position, cards_of(local.arrangement.in_hand))
        is_for_a_button = move.verb == "rummy" and local.snapshot.awaited.what == "call"
        return Pointing(tuple(moved), place, self.mode.acts_advice and not is_for_a_button)

    # What would happen, for a table with a pointer that can hover.

    def preview(self, answer: int) -> CardsShown | None:
        """The cards as they would lie after that answer, if it moves any."""
        question = self._question
        plan = question.options[answer].plan if question else ()
        return cards.as_after(self.local, plan, question.pieces) if question and plan else None

    def targets_for(self, ids: Ids) -> list[Target]:
        return putting_down.legal_targets(self.local, self.local.arrangement.named(ids))

    def melds_for(self, source: Target) -> list[Target]:
        """Those that a card of the row could go straight on to."""
        return picking_up.melds_for(self.local, source) if source.kind == "row" else []

    def may_take(self, source: Target) -> bool:
        return not picking_up.why_not(self.local, picking_up.pick_up_move(self.local, source))

    def tip_at(self, target: Target) -> Tip | None:
        return prompts.tip_at(self.local, target)

    def tip_for_drop(self, ids: Ids, target: Target) -> Tip | None:
        return prompts.tip_for_drop(self.local, self.local.arrangement.named(ids), target)


@keep_last
def _sheet(carried: tuple[int, ...], rounds: tuple[FinishedRound, ...]) -> tuple[SheetLine, ...]:
    start = [SheetLine(pgettext("totals", "Carried"), (), carried)] if any(carried) else []
    played = (
        SheetLine(str(count), round_scores(each.position), each.totals)
        for count, each in enumerate(rounds, 1)
    )
    return *start, *played
