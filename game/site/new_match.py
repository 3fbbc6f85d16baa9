"""Setting up a match, with a screen of its own for a seat, the house rules and the rule book."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.engine.rules import PRESET_TITLES, SEATS
from game.engine.switches import SWITCHES
from game.menus import rule_sets
from game.menus.rule_draft import TABS, RuleDraft
from game.menus.set_up import SetUp
from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.model.record import Record
from game.net.protocol.host_messages import HostMessage, rule_book_of
from game.site import messages as say
from game.site.messages import Choice, Option, sitters
from game.site.screens import Screen, summary_of
from game.storage.profiles.profile import Profile
from game.words import capitalised, ngettext
from game.words.levels import LEVEL_NAMES, LEVEL_NOTES


class NewMatch(Screen):
    def __init__(self, profile: Profile, translate: Callable[[str], str]) -> None:
        self._set_up, self._translate = SetUp(profile), translate
        self._draft = RuleDraft(self._set_up.rules, self._set_up.count)
        self._seat = 0  # that is being changed
        self._part: Callable[[], HostMessage] | None = None

    def reports(self) -> Sequence[HostMessage]:
        return [(self._part or self._overview)()]

    def back(self) -> bool:
        part, self._part = self._part, None
        return part is not None

    def choose(self, choice: Choice) -> Record | None:
        set_up, draft, key = self._set_up, self._draft, choice.key
        match choice.do, choice.value:
            case "deal", _ if not set_up.problem:
                set_up.remember()
                return set_up.shuffled()
            case "rule-set", _:
                set_up.choose(set_up.options[int(key)])
            case "count", _ if set_up.count + int(key) in SEATS:
                set_up.count += int(key)
            case "read", _:
                self._part = self._rule_book
            case "seat", _ if int(key) < set_up.count:
                self._part, self._seat = self._seats_choices, int(key)
            case "character", _:
                set_up.sit(self._seat, seat_for(key))
            case "level", _:
                set_up.sit(self._seat, replace(set_up.seats[self._seat], player=key))
            case "house-rules", _:
                self._part, self._draft = self._house_rules, RuleDraft(set_up.rules, set_up.count)
            case "start-from", int(at):
                draft.start_from(list(PRESET_TITLES)[at])
            case "tab", _:
                draft.show(list(TABS)[int(key)])
            case "search", str(words):
                draft.search = words
            case "pick", int(at):
                draft.values[key] = list(draft.choices(key))[at]
            case "set", value:
                draft.values[key] = value
            case "use", _ if not draft.problem:
                set_up.choose(set_up.option_for(draft.rules()))
                self._part = None
        return None

    def _overview(self) -> say.NewMatchScreen:
        set_up = self._set_up
        return say.NewMatchScreen(
            rule_sets=[
                Option(
                    str(at), each.name, each == set_up.option, cards=rule_sets.emblem(each.rules)
                )
                for at, each in enumerate(set_up.options)
            ],
            summary=summary_of(set_up.rules, set_up.count),
            players=sitters(set_up.players, set_up.rules),
            count=ngettext("{n} player", "{n} players", set_up.count),
            limits=(SEATS[0], SEATS[-1]),
            note=set_up.about_partners,
            problem=set_up.problem,
        )

    def _rule_book(self) -> say.RulesScreen:
        book = rule_book_of(self._set_up.rules, self._set_up.count)
        return say.RulesScreen(self._set_up.option.name, book)

    def _seats_choices(self) -> say.SeatScreen:
        seats = self._set_up.seats
        seat, worn = seats[self._seat], {each.character for each in seats}
        free = {seat.character, *(CHARACTERS.keys() - worn)}
        characters = [
            Option(key, each.name, key == seat.character, each.about, key in free)
            for key, each in CHARACTERS.items()
        ]
        levels = [
            Option(level, capitalised(name), level == seat.player, LEVEL_NOTES[level])
            for level, name in LEVEL_NAMES.items()
        ]
        return say.SeatScreen(self._set_up.rules.team(self._seat, len(seats)), characters, levels)

    def _house_rules(self) -> say.HouseRulesScreen:
        draft = self._draft
        tabs = [
            Option(
                str(at),
                label,
                group is draft.group and not draft.search,
                str(len(draft.changed_in(group)) or ""),
            )
            for at, (group, label) in enumerate(TABS.items())
        ]
        presets = [Option(key, name, key == draft.preset) for key, name in PRESET_TITLES.items()]
        rows = list(map(partial(_row, draft), draft.listed(self._translate)))
        why_none = "" if rows else draft.why_none
        return say.HouseRulesScreen(presets, tabs, draft.search, rows, why_none, draft.problem)


def _row(draft: RuleDraft, key: str) -> say.SwitchRow:
    switch, value = SWITCHES[key], draft.values[key]
    choices = [Option(key, name, each == value) for each, name in draft.choices(key).items()]
    words = switch.label, switch.explanation, draft.mark(key)
    return say.SwitchRow(key, *words, None if choices else value, choices, switch.blank)
