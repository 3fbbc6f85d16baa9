"""How a lesson, a puzzle or a playback differs from a match, in what its table shows.

What the host allows in each is its `Script`.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.moves import Move
from game.host.messages.requests import Hurry
from game.model.characters import Mood
from game.seat import buttons
from game.seat.buttons import Action, Buttons, Screens, main
from game.seat.hand.arrangement import cards_of
from game.seat.local_players import LocalPlayers
from game.seat.replies import Done, Remark, Reply
from game.seat.round_end import RoundEnd, round_end
from game.seat.state import Prompt
from game.seat.text import narration
from game.words import _, joined, number, sentences

WayOn = tuple[str, Callable[[], None]]  # a button's label, and where it leads
Marks = Mapping[tuple[int, int], str]  # by a round's number, and the moves made in it

_TIME_TO_READ = 1.5  # before a key can dismiss a lesson's last line
_SECONDS_A_MOVE = 1.8


class Mode:
    """This one is an ordinary match."""

    title = ""  # in place of the rules' name and the race to the target
    name = ""  # in place of the rules' name alone
    takes_cards = takes_back = True
    is_running = True  # whether the host's clock should run
    acts_advice = False
    remark_seconds = 10  # before the prompt comes back
    counts = True  # whether a round ends with the panel that counts it

    def prompt(self, local: LocalPlayers, usual: Prompt) -> Prompt:
        return usual

    def buttons(self, local: LocalPlayers, screens: Screens) -> Buttons:
        return buttons.at_the_table(local, screens)

    def advice(self, local: LocalPlayers) -> Move | None:
        advice = local.snapshot.cue or local.snapshot.hint
        return advice.move if advice else None

    def round_end(self, local: LocalPlayers) -> RoundEnd | None:
        is_time = local.position.over and self.counts
        return round_end(local.snapshot.scoreboard, local.voice) if is_time else None

    def notice(self, reply: Reply) -> None:
        """Hears what came of each gesture."""

    def update(self, local: LocalPlayers, seconds: float) -> Reply:
        return None


class LessonOffer(NamedTuple):
    words: str  # that follow the prompt
    begin: Callable[[], None]
    note: Callable[[], None]  # that it has been offered


class MatchMode(Mode):
    """A match at this computer. A lesson is offered while the table waits for a first draw."""

    def __init__(self, name: str, offer: LessonOffer | None) -> None:
        self.name, self._offer, self._is_offered = name, offer, False

    def prompt(self, local: LocalPlayers, usual: Prompt) -> Prompt:
        if not (self._offer and self._is_offered and usual.tone == "plain"):
            return usual
        return Prompt(sentences(usual.text, self._offer.words))

    def buttons(self, local: LocalPlayers, screens: Screens) -> Buttons:
        usual = super().buttons(local, screens)
        if self._offer and self._is_offered:
            if not local.callers:
                usual.pop("call", None)  # which is out of use, and leaves more room
            usual["lesson"] = Action(_("A quick lesson"), self._begin, "above")
        return usual

    def _begin(self) -> Reply:
        offer, self._offer = self._offer, None
        if offer:
            offer.begin()
        return Done()

    def update(self, local: LocalPlayers, seconds: float) -> Reply:
        is_time = local.on_turn and local.holds_cards and not local.position.drawn
        if not self._offer or is_time == self._is_offered:
            return None
        if is_time:
            self._offer.note()
        else:
            self._offer = None
        self._is_offered = is_time
        return Done()


class DailyMode(MatchMode):
    """Once par is known the heading has it, and each round's score is set beside its own."""

    def __init__(self, name: str, offer: LessonOffer | None) -> None:
        super().__init__(name, offer)
        self._pars: tuple[int, ...] = ()
        self._medals = ""

    def set_par(self, par: int, by_round: tuple[int, ...], medals: str) -> None:
        self.name = joined(" · ", (self.name, _("par {points}", points=number(par))))
        self._pars, self._medals = by_round, medals

    def round_end(self, local: LocalPlayers) -> RoundEnd | None:
        usual, scores = super().round_end(local), local.snapshot.scoreboard
        if not usual or len(scores.rounds) > len(self._pars):
            return usual
        par = _("par for this round is {points}", points=number(self._pars[len(scores.rounds) - 1]))
        race = sentences(usual.race, self._medals if scores.winner is None else "")
        return replace(usual, title=joined(" · ", (usual.title, par)), race=race)


class GuestMode(Mode):
    """At a table that another computer hosts."""

    def __init__(self, is_connected: Callable[[], bool]) -> None:
        self._is_connected, self._is_cut_off = is_connected, False

    def prompt(self, local: LocalPlayers, usual: Prompt) -> Prompt:
        lost = _("The host can't be reached. Your seat is kept, and the game is trying again…")
        return Prompt(lost) if self._is_cut_off else usual

    def update(self, local: LocalPlayers, seconds: float) -> Reply:
        was_cut_off = self._is_cut_off
        self._is_cut_off = not self._is_connected()
        return Done() if self._is_cut_off != was_cut_off else None


class SecondTry(Mode):
    title = _("A second try: nothing here counts")

    def buttons(self, local: LocalPlayers, screens: Screens) -> Buttons:
        usual = super().buttons(local, screens)
        if local.position.over:
            usual["next"] = main(_("Back to the review"), screens["back"])
        return usual


class LessonMode(Mode):
    acts_advice, counts, takes_back = True, False, False
    remark_seconds = 4

    def __init__(self, title: str, goal: str, has_moves: bool, ways_on: Sequence[WayOn]) -> None:
        """The first of the `ways_on` is the main one, and the last is where skipping leads."""
        self.title, self._goal, self._ways_on = title, goal, ways_on
        self.is_running = not has_moves  # a lesson on dealing states its goal as it asks
        self._since_done = 0.0

    def prompt(self, local: LocalPlayers, usual: Prompt) -> Prompt:
        guide, cue = local.position.seats - 1, local.snapshot.cue
        text = usual.text if usual.tone == "refusal" else cue.message if cue else ""
        if local.snapshot.script_done:
            return Prompt(text, usual.tone, guide, "delighted")
        if local.between_rounds:
            text = sentences(self._goal, text)
        mood: Mood = "pleased" if usual.tone == "plain" else "surprised"
        return Prompt(text if self.is_running else self._goal, usual.tone, guide, mood)

    def buttons(self, local: LocalPlayers, screens: Screens) -> Buttons:
        (first, *others), skip = self._ways_on, Action(_("Skip"), self._ways_on[-1][1])
        if local.snapshot.script_done:
            small = {f"way-{at}": Action(*each) for at, each in enumerate(others)}
            return small | {"next" if self._since_done > _TIME_TO_READ else "soon": main(*first)}
        usual = super().buttons(local, screens)
        if local.between_rounds:
            return usual | {"skip": skip}
        if not self.is_running:
            return {"skip": skip, "next": main(_("Begin"), Done)}
        if not local.in_round:
            return {"skip": skip}
        # Only a button that the lesson names is lit, and only one that makes its move can be used.
        move, arrangement = local.taught, local.arrangement
        chosen = sorted(cards_of(arrangement.selection or arrangement.waiting))
        is_taught = move and (move.verb == "draw" or (chosen and chosen == sorted(move.cards)))
        found = {"undo": usual["undo"], "skip": skip}
        if "call" in usual:
            found["call"] = usual["call"].only_if(move and move.verb == "rummy")
        return found | {"main": usual["main"]._replace(is_urged=False).only_if(is_taught)}

    def advice(self, local: LocalPlayers) -> Move | None:
        return super().advice(local) if self.is_running else None

    def notice(self, reply: Reply) -> None:
        self.is_running |= reply is not None

    def update(self, local: LocalPlayers, seconds: float) -> Reply:
        was_done = self._since_done
        self._since_done += seconds * local.snapshot.script_done
        return Done() if was_done <= _TIME_TO_READ < self._since_done else None


class PuzzleMode(Mode):
    counts = takes_back = False

    def __init__(
        self, title: str, nudges: Sequence[str], take: Move | None, moves_before: int
    ) -> None:
        """The last nudge points at the `take`, where the turn must begin with one."""
        self.title, self._nudges, self._take, self._nudged = title, nudges, take, 0
        self._moves_before = moves_before

    def prompt(self, local: LocalPlayers, usual: Prompt) -> Prompt:
        cue, is_busy = local.snapshot.cue, usual.tone != "plain" or local.arrangement.waiting
        return usual if is_busy or not cue else Prompt(cue.message)

    def advice(self, local: LocalPlayers) -> Move | None:
        return self._take if self._nudged >= len(self._nudges) and not local.events else None

    def buttons(self, local: LocalPlayers, screens: Screens) -> Buttons:
        if local.snapshot.script_done:
            return {
                "solution": Action(_("Explain"), screens["explain"], "above"),
                "back": Action(_("Back"), screens["back"]),
                "next": main(_("Next puzzle"), screens["onward"]),
            }
        usual, has_begun = super().buttons(local, screens), len(local.events) > self._moves_before
        found = {
            "hint": Action(_("Nudge"), self._nudge, "above"),
            "solution": Action(_("Solution"), screens["solution"], "above"),
        }
        if local.in_round:
            found["undo"] = usual["undo"].only_if(has_begun or local.arrangement.waiting)
        if not local.on_turn:
            return found | {"next": main(_("Try again"), screens["again"])}
        must_take = self._take and not local.position.drawn
        found |= {key: usual[key] for key in ("sort", "group") if key in usual}
        return found | {
            "again": Action(_("Restart"), screens["again"]).only_if(has_begun),
            # A gold button would give an answer away, or seem to.
            "main": main(_("Take from the row"), is_urged=False)
            if must_take
            else usual["main"]._replace(is_urged=usual["main"].is_urged and bool(self._take)),
        }

    def _nudge(self) -> Reply:
        self._nudged += 1
        return Remark(self._nudges[(self._nudged - 1) % len(self._nudges)])


class WatchMode(Mode):
    """The first seat's moves are shown and then made, as the script gives them."""

    takes_cards = takes_back = False

    def __init__(self, title: str, onward: WayOn | None, marks: Marks, is_running: bool) -> None:
        """Play stops at each of the `marks`, to say it."""
        self.title, self._onward, self._marks, self.is_running = title, onward, marks, is_running
        self._waited, self._is_stepping = 0.0, False
        self._place: tuple[int, int] | None = None

    def advice(self, local: LocalPlayers) -> Move | None:
        move = super().advice(local)
        return move if move and move.seat == 0 else None

    def prompt(self, local: LocalPlayers, usual: Prompt) -> Prompt:
        voice = local.voice._replace(you=None)
        if local.between_rounds:
            return usual
        if local.position.over:
            return Prompt(narration.ending(local.position, voice))
        if mark := self._marks.get(_place_of(local)):
            return Prompt(mark, "remark")
        if not local.events:
            return Prompt(_("Watch: each move is outlined before it is made."))
        return Prompt(narration.sentence(local.events[-1], voice))

    def buttons(self, local: LocalPlayers, screens: Screens) -> Buttons:
        back, usual = Action(_("Back"), screens["back"]), super().buttons(local, screens)
        if local.snapshot.script_done and not self._onward:
            return {"next": main(back.label, back.do)}
        if local.snapshot.script_done and self._onward:
            return {"back": back, "next": main(*self._onward)}
        if not local.in_round:
            return {key: each for key, each in usual.items() if each.place == "main"} | {
                "back": back
            }
        label = _("Pause") if self.is_running and not self._is_stepping else _("Go on")
        return {
            "undo": Action(_("Step back"), screens["step-back"], "above").only_if(local.events),
            "redo": Action(_("Step on"), partial(self._step, local), "above"),
            "back": back,
            "pause": main(label, self._toggle, is_urged=False),
        }

    def _toggle(self) -> None:
        self.is_running, self._is_stepping = self._is_stepping or not self.is_running, False

    def _step(self, local: LocalPlayers) -> Reply:
        self.is_running = self._is_stepping = True
        move = self.advice(local)
        return local.submit((move,)) if move else local.ask(Hurry())

    def update(self, local: LocalPlayers, seconds: float) -> Reply:
        before, self._place = self._place, _place_of(local)
        if self._place != before and (self._is_stepping or self._place in self._marks):
            self.is_running = self._is_stepping = False
            return Done()
        move = self.advice(local)
        self._waited = self._waited + seconds if move and self.is_running else 0
        if not (move and self._waited and self._waited >= _SECONDS_A_MOVE * local.settings.pace):
            return None
        self._waited = 0
        return local.submit((move,))


def _place_of(local: LocalPlayers) -> tuple[int, int]:
    return local.round_number, len(local.events) if local.in_round else -1
