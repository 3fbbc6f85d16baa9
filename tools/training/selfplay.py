"""Plays simulated rounds, and notes each position that a learner chose with what it led to."""

import random
from typing import Any, NamedTuple

from game.ai.search.melding import Layout, play_by_play
from game.ai.search.table import (
    Table,
    Take,
    Terms,
    dealt,
    discards,
    end_turn,
    final_lead,
    holding,
    lay,
    layout_of,
    setting_of,
    sketch_of,
    table_lead,
    takes,
)
from game.ai.value.features import features
from game.ai.value.masks import added, removed, size
from game.ai.value.sketch import DRAWING, PLAYING, WAITING, Setting, Sketch
from tools.training.forward import Array, Networks, forget, remainder
from tools.training.scripts import Quirks, ending_for, take_for

SCRIPTED = -1
LAMBDA = 0.5
_IDLE_TURNS = 4
_MOST_TURNS = 150


class Entrant(NamedTuple):
    network: int  # its place among the networks, or SCRIPTED
    learns: int
    noise: float  # points
    whims: float  # the share of its choices made at random
    prompt: int  # whether it plays all that it can
    digging: float  # points for each card taken
    quirks: Quirks


class Notes(NamedTuple):
    """A row for each position noted."""

    inputs: Array
    targets: Array  # what was still to come
    leads: Array  # on the table
    bests: Array  # the value of the best choice, taken or not
    whims: Array
    seats: Array
    count: Array


def _note(notes: Notes, seat: int, inputs: Any, lead: float, best: float, whim: bool) -> None:
    at = notes.count[0]
    for index, each in enumerate(inputs):
        notes.inputs[at, index] = each
    notes.leads[at], notes.bests[at], notes.whims[at], notes.seats[at] = lead, best, whim, seat
    notes.count[0] += 1


def _pick(entrant: Entrant, values: list[float], biases: list[float]) -> tuple[int, bool]:
    """And whether it was a whim."""
    if random.random() < entrant.whims:
        return random.randrange(len(values)), True
    felt = [values[i] + biases[i] + entrant.noise * random.random() for i in range(len(values))]
    return felt.index(max(felt)), False


def _choose_take(
    table: Table,
    seat: int,
    options: list[Take],
    is_call: bool,
    entrant: Entrant,
    networks: Networks,
    notes: Notes,
) -> int:
    """The index of one of the options, or -1 for none."""
    setting, start = setting_of(table, seat), layout_of(table, seat)
    if entrant.network == SCRIPTED:
        return take_for(table, setting, entrant.quirks, start.hand.cards, options)
    choices = [Take(0, 0, start)]
    choices += options
    values = []
    inputs = []
    ends = []
    for depth, taken, layout in choices:
        moment = PLAYING if depth else WAITING if is_call else DRAWING
        sketch = sketch_of(table, layout, moment, taken)
        inputs.append(features(setting, sketch, table.row[: len(table.row) - depth]))
        ends.append(not size(layout.hand) or (moment == DRAWING and not len(table.stock)))
        rest = remainder(networks, entrant.network, inputs[-1])
        values.append(
            final_lead(table, layout, True) if ends[-1] else table_lead(table, layout) + rest
        )
    at, whim = _pick(entrant, values, [entrant.digging * take.depth for take in choices])
    if entrant.learns and not ends[at]:
        _note(notes, seat, inputs[at], table_lead(table, choices[at].layout), max(values), whim)
    return at - 1


def _after_discard(setting: Setting, sketch: Sketch, row: list[int], card: int) -> Any:
    _, hand, shown, points, opened, to_open, ends, own, theirs, mine = sketch
    row[-1] = card
    hand = removed(hand, card)
    after = Sketch(WAITING, hand, shown, points, opened, to_open, ends, own, theirs, mine)
    return features(setting, after, row)


def _choose_ending(
    table: Table,
    stages: list[Layout],
    barred: int,
    entrant: Entrant,
    networks: Networks,
    notes: Notes,
) -> tuple[int, int]:
    """Every discard after playing all or nothing, and the best two at each stage between."""
    seat, last = stages[0].seat, len(stages) - 1
    setting = setting_of(table, seat)
    if entrant.network == SCRIPTED:
        return ending_for(table, setting, entrant.quirks, stages, barred)
    row, liked = table.row.copy(), 0
    row.append(0)
    choices = []
    values: list[float] = []
    for step in range(1 if entrant.prompt else last + 1):
        stage = (last + step) % (last + 1)
        layout, first = stages[stage], len(values)
        sketch, lead = sketch_of(table, layout, WAITING, 0), table_lead(table, layout)
        for card in discards(layout.hand, barred):
            if size(layout.hand) <= 1:
                out = holding(layout, removed(layout.hand, card)) if size(layout.hand) else layout
                values.append(final_lead(table, out, True))
            elif step < 2 or card & liked:
                inputs = _after_discard(setting, sketch, row, card)
                values.append(lead + remainder(networks, entrant.network, inputs))
            else:
                continue
            choices.append((stage, card))
        if step < 2:
            liked |= choices[first + values[first:].index(max(values[first:]))][1]
    at, whim = _pick(entrant, values, [0.0] * len(values))
    stage, card = choices[at]
    if entrant.learns and size(stages[stage].hand) > 1:
        inputs = _after_discard(setting, sketch_of(table, stages[stage], WAITING, 0), row, card)
        _note(notes, seat, inputs, table_lead(table, stages[stage]), max(values), whim)
    return stage, card


def _play(table: Table, entrants: list[Entrant], networks: Networks, notes: Notes) -> None:
    house, seat, idle = table.terms.house, random.randrange(len(entrants)), 0
    for turn in range(_MOST_TURNS):
        # Each other seat may call, and then the seat on turn draws.
        callers = house.seats - 1 if house.calls and turn else 0
        options, at = [Take(0, 0, layout_of(table, seat))], -1
        for step in range(callers + 1):
            is_call = step < callers
            asked = (seat + step) % house.seats if is_call else seat
            options = takes(table, asked, is_call, idle < _IDLE_TURNS)
            if is_call and not len(options):
                continue
            at = _choose_take(table, asked, options, is_call, entrants[asked], networks, notes)
            if at >= 0:
                seat = asked
                break
        before, barred = table.points[seat], 0
        if at >= 0:
            depth, taken, layout = options[at]
            del table.row[len(table.row) - depth :]
            lay(table, layout, taken)
            barred = 0 if layout.gained else taken
        elif table.stock:
            table.hands[seat] = added(table.hands[seat], table.stock.pop())
        else:
            return
        if not size(table.hands[seat]):
            return
        stages = play_by_play(table.terms.limits, layout_of(table, seat))
        stage, card = _choose_ending(table, stages, barred, entrants[seat], networks, notes)
        layout = stages[stage]
        lay(table, holding(layout, removed(layout.hand, card)) if size(layout.hand) else layout, 0)
        if not size(table.hands[seat]):
            return
        played = table.points[seat] > before
        end_turn(table, seat, at < 0, played, card)
        idle, seat = 0 if at < 0 or played else idle + 1, (seat + 1) % house.seats


def play_round(terms: Terms, entrants: Any, networks: Networks, notes: Notes) -> float:
    """Gives the first seat's lead. A position's target is a blend of all that followed it."""
    seats, start = terms.house.seats, notes.count[0]
    forget(networks)
    table = dealt(terms)
    _play(table, [entrants[seat] for seat in range(seats)], networks, notes)
    returns = [final_lead(table, layout_of(table, seat), False) for seat in range(seats)]
    result = returns[0]
    for at in range(notes.count[0] - 1, start - 1, -1):
        seat = notes.seats[at]
        notes.targets[at] = returns[seat] - notes.leads[at]
        trust = 0.0 if notes.whims[at] else LAMBDA
        returns[seat] = trust * returns[seat] + (1 - trust) * notes.bests[at]
    return result
