"""What the characters say, and how they look. It is given only what the whole table has seen."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple

from game.engine.position import Position
from game.engine.scoring import tally
from game.host.messages.snapshots import MoveEvent
from game.model.characters import Mood
from game.model.seats import Seat
from game.seat.text import narration
from game.words import _

Occasion = Literal[
    "last card", "warns", "calls", "steals", "robbed", "digs", "sees a dig", "melds", "admires",
    "lays off", "is laid off on", "short stock", "goes out", "coughs", "caught",
]  # fmt: skip

COUGH = _("(a modest cough)")

# fmt: off
LINES: dict[Occasion, tuple[str, ...]] = {
    "last card": (_("One card left!"), _("Down to one."), _("Just the one now."),
                  _("Count them: one.")),
    "warns": (_("Only one left?"), _("Watch out, everyone."), _("That was quick."),
              _("Time to tidy up.")),
    "calls": (_("Rummy!"), _("Rummy, I think!"), _("Rummy! Thank you.")),
    "steals": (_("I'll borrow that."), _("Fair exchange."), _("Come along, joker.")),
    "robbed": (_("My joker!"), _("Daylight robbery."), _("I was using that."), _("Stop, thief!")),
    "digs": (_("I'll take the lot."), _("Don't mind if I do."), _("What a haul."),
             _("Mine, all mine.")),
    "sees a dig": (_("All of those?"), _("Bold."), _("Need a bigger hand?"),
                   _("There goes the row.")),
    "melds": (_("There we are."), _("Make room!"), _("That will do nicely."), _("Chalk that up.")),
    "admires": (_("Nicely done."), _("Oh, very good."), _("Handsome."), _("Well played.")),
    "lays off": (_("Room for one more?"), _("Much obliged."), _("Every little helps.")),
    "is laid off on": (_("Help yourself."), _("You're welcome."), _("I built that, you know.")),
    "short stock": (_("Not many left."), _("The stock's running low."), _("Last orders.")),
    "goes out": (_("And I'm out!"), _("That's me done."), _("Count them up!"), _("Out!")),
    "coughs": (COUGH,),
    "caught": (_("Oh dear."), _("One more turn, I needed."), _("Must we count these?"), _("Ouch.")),
}

# Each character's own, which it says before any of the others.
OWN_LINES: dict[str, dict[Occasion, str]] = {
    "pip": {"last card": _("One! Just one!"), "goes out": _("First! I'm first!"),
            "caught": _("Oops.")},
    "barnaby": {"melds": _("Ho ho! Splendid!"), "admires": _("Bravo!"),
                "caught": _("But so pretty!")},
    "maud": {"melds": _("Neat and tidy."), "sees a dig": _("What a mess."),
             "goes out": _("All put away.")},
    "rook": {"digs": _("Another verse!"), "goes out": _("And… finale!"),
             "caught": _("A sad ballad.")},
    "fenn": {"last card": _("One arrow left."), "goes out": _("Bullseye."),
             "calls": _("Rummy! Got it.")},
    "rosalind": {"digs": _("Just weeding."), "melds": _("In full bloom."),
                 "robbed": _("How thorny.")},
    "ferris": {"digs": _("I'll buy in bulk."), "steals": _("A bargain."),
               "caught": _("A poor quarter.")},
    "garrick": {"calls": _("Halt! Rummy!"), "warns": _("To your posts."),
                "goes out": _("All's well.")},
    "osric": {"melds": _("Advance."), "sees a dig": _("Overextended."),
              "goes out": _("The field is mine.")},
    "isolde": {"last card": _("Tick, tock."), "goes out": _("Too slow, dears."),
               "admires": _("Not bad.")},
    "vesna": {"last card": _("One."), "goes out": _("Done."), "sees a dig": _("Noted.")},
    "aldous": {"admires": _("I taught that one."), "goes out": _("As ever."),
               "caught": _("Well, well.")},
}

# At the end of a match: after a win, and after a loss.
LAST_WORDS: dict[str, tuple[str, str]] = {
    "pip": (_("I won? I won!"), _("Again! Let's go again!")),
    "barnaby": (_("Ho ho! What a game!"), _("Beaten, and I loved it!")),
    "maud": (_("Everything in its place."), _("Very tidily done.")),
    "rook": (_("I shall write a song about this."), _("There's a ballad in this.")),
    "fenn": (_("Right on the mark."), _("Good shooting.")),
    "rosalind": (_("It all came up roses."), _("There's always next spring.")),
    "ferris": (_("A pleasure doing business."), _("I'll put it down to expenses.")),
    "garrick": (_("The watch is over."), _("You got past me.")),
    "osric": (_("Well fought, all."), _("I yield the field.")),
    "isolde": (_("Do come again, dears."), _("I shall want my revenge.")),
    "vesna": (_("Good game."), _("Well played. Again.")),
    "aldous": (_("You made me work for that."), _("I have nothing left to teach.")),
}
_ON_WINNING = (_("Good game. Another?"), _("The cards were kind to me."))
_ON_LOSING = (_("Well played. Another?"), _("I'll get you next time."))
_ON_LOSING_NARROWLY = (_("So close!"), _("One more round, I needed."))
# fmt: on


_LARGE_TAKE = 5  # cards
_LARGE_MELD = 30  # points
_LARGE_LOSS = 40
_QUIET_MOVES = 8  # between one line and the next, unless the occasion is a great one
_GREAT: set[Occasion] = {"last card", "calls", "robbed", "goes out", "coughs"}
_CHATTINESS = 0.55


class Reaction(NamedTuple):
    seat: int
    mood: Mood
    occasion: Occasion
    line: str = ""


class Talk:
    def __init__(self, players: Sequence[Seat], chance: Random) -> None:
        self.players, self._chance = players, chance
        self._quiet_for = _QUIET_MOVES
        self._said: list[str] = []
        self._on_one_card: set[int] = set()  # who has said so already

    def react(self, event: MoveEvent, after: Position) -> list[Reaction]:
        """Faces change for all who are concerned, but one speaks at most, and seldom."""
        reactions = list(_reactions(event, after, self._chance))
        self._quiet_for += 1
        if event.move.verb == "discard":
            seat = event.move.seat
            if len(after.hands[seat]) != 1:
                self._on_one_card.discard(seat)
            elif seat in self._on_one_card and not after.over:
                return []
            else:
                self._on_one_card.add(seat)
        for at, reaction in enumerate(reactions):
            if self._speaks_up(reaction):
                reactions[at] = reaction._replace(line=self._line(reaction))
                self._quiet_for = 0
                break
        return reactions

    def _speaks_up(self, reaction: Reaction) -> bool:
        if self.players[reaction.seat].is_person:
            return reaction.occasion in ("calls", "coughs")  # no words are put in a person's mouth
        is_due = self._quiet_for >= _QUIET_MOVES and self._chance.random() < _CHATTINESS
        return is_due or reaction.occasion in _GREAT

    def _line(self, reaction: Reaction) -> str:
        """The one that has gone unsaid the longest."""
        player = self.players[reaction.seat]
        own = OWN_LINES.get(player.character or "", {}).get(reaction.occasion)
        lines = list(LINES[reaction.occasion][: 1 if player.is_person else None])
        self._chance.shuffle(lines)
        lines = [own, *lines] if own and not player.is_person else lines
        line = min(lines, key=lambda each: self._said.index(each) if each in self._said else -1)
        self._said = [*(each for each in self._said if each != line), line]
        return line


def last_word(player: Seat, has_won: bool, is_close: bool, pick: int) -> str:
    """`pick` chooses among the lines, so that every screen has the same one."""
    usual = _ON_WINNING if has_won else _ON_LOSING_NARROWLY if is_close else _ON_LOSING
    own = LAST_WORDS.get(player.character or "")
    return own[not has_won] if own and pick % 3 else usual[pick % len(usual)]


def _reactions(event: MoveEvent, after: Position, chance: Random) -> Iterator[Reaction]:
    seat, verb = event.move.seat, event.move.verb
    rivals = [other for other in range(after.seats) if after.team(other) != after.team(seat)]
    if after.over:
        yield from _at_the_end(after)
    elif verb == "rummy":
        yield Reaction(seat, "delighted", "calls")
    elif verb == "swap" and event.whose is not None:
        yield Reaction(event.whose, "dismayed", "robbed")
        yield Reaction(seat, "delighted", "steals")
    elif verb == "discard" and len(after.hands[seat]) == 1:
        yield Reaction(seat, "pleased", "last card")
        yield Reaction(chance.choice(rivals), "surprised", "warns")
    elif len(event.taken) >= _LARGE_TAKE:
        yield Reaction(seat, "pleased", "digs")
        yield Reaction(chance.choice(rivals), "surprised", "sees a dig")
    elif event.points >= _LARGE_MELD:
        yield Reaction(seat, "pleased", "melds")
        yield Reaction(chance.choice(rivals), "surprised", "admires")
    elif verb == "layoff" and event.whose in rivals:
        yield Reaction(seat, "pleased", "lays off")
        yield Reaction(event.whose or 0, "calm", "is laid off on")
    elif verb == "draw" and len(after.stock) == after.seats:
        yield Reaction(seat, "thinking", "short stock")


def _at_the_end(position: Position) -> Iterator[Reaction]:
    """The hands are face up by now."""
    if narration.calls_for_a_cough(position):
        yield Reaction(position.turn, "coughing", "coughs")
    elif position.went_out is not None:
        yield Reaction(position.turn, "delighted", "goes out")
    for seat in range(position.seats):
        if tally(position, seat).hand_points >= _LARGE_LOSS:
            yield Reaction(seat, "dismayed", "caught")
