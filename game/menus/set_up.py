"""A new match while it is set up: its rules, and who sits where."""

from collections.abc import Collection, Sequence

from game.engine.errors import RulesError
from game.engine.rules import PRESETS, SEATS, Rules
from game.menus import rule_sets
from game.menus.rule_sets import NamedRules
from game.model.casting import as_remembered, for_a_new_match, for_one_screen, with_own_seat
from game.model.record import Record
from game.model.seats import USUAL_LEVEL, Seat, usual_seats
from game.storage.profiles.profile import Profile
from game.words import _


def at_one_screen(
    profile: Profile, seats: Sequence[Seat], count: int, guests: Collection[int] = ()
) -> tuple[Seat, ...]:
    """With the names and faces that they will play under. Those of `guests` are left vacant."""
    vacant, seated = Seat("", USUAL_LEVEL), _seated(seats, count)
    here = [vacant if at in guests else seat for at, seat in enumerate(seated)]
    return for_one_screen(with_own_seat(here, profile.seat))


def _seated(seats: Sequence[Seat], count: int) -> tuple[Seat, ...]:
    """So many of these, made up with the usual ones."""
    return for_a_new_match([*seats, *usual_seats(SEATS[-1])[len(seats) :]][:count])


class SetUp:
    """It begins as the last match was set up, or with the default rule set."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._seats = list(profile.settings.seats)  # those past the count too, so that none is lost
        self._unnamed: NamedRules | None = None
        default = rule_sets.default(profile)
        self.option = default or self.option_for(profile.settings.rules)
        self.count = default.rules.seats_for(len(self._seats)) if default else len(self._seats)

    @property
    def rules(self) -> Rules:
        return self.option.rules

    @property
    def seats(self) -> tuple[Seat, ...]:
        return _seated(self._seats, self.count)

    @property
    def players(self) -> tuple[Seat, ...]:
        return at_one_screen(self._profile, self._seats, self.count)

    @property
    def options(self) -> list[NamedRules]:
        return [*rule_sets.options(self._profile), *([self._unnamed] if self._unnamed else [])]

    def option_for(self, rules: Rules, name: str | None = None) -> NamedRules:
        options = rule_sets.options(self._profile)
        same = [o for o in options if o.rules == rules and (name is None or o.name == name)]
        if same:
            return same[0]
        self._unnamed = rule_sets.unnamed(rules)
        return self._unnamed

    def choose(self, option: NamedRules) -> None:
        is_for_four = option.rules.partners and option.rules in PRESETS.values()
        self.option, self.count = option, 4 if is_for_four else option.rules.seats_for(self.count)

    def sit(self, index: int, seat: Seat) -> None:
        self._seats[: self.count] = self.seats
        self._seats[index] = seat

    @property
    def problem(self) -> str:
        try:
            self.rules.check_seats(self.count)
        except RulesError as error:
            return str(error)
        return ""

    @property
    def about_partners(self) -> str:
        if self.rules.has_teams(self.count):
            return _("Partners sit opposite, and share a colour.")
        if self.rules.partners:
            return _(
                "Partners need 4, 6 or 8 players. With {count}, everyone plays alone.",
                count=self.count,
            )
        return ""

    def remember(self) -> None:
        seats = as_remembered(self.seats, self._profile.seat)
        self._profile.change_settings(rules=self.rules, seats=seats)

    def shuffled(self) -> Record:
        """Raises RulesError."""
        return Record.shuffled(self.rules, self.players)
