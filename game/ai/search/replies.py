"""Plays a few turns on from a choice, with every seat judging by its own view."""

from typing import NamedTuple

from game.ai.search.discarding import likely_discard
from game.ai.search.melding import Layout, ends_of, play_by_play
from game.ai.search.table import (
    Table,
    Take,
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
from game.ai.value.masks import added, all_of, playable, removed, size, worth
from game.ai.value.network import Network, run
from game.ai.value.row_inputs import diggable
from game.ai.value.sketch import DRAWING, PLAYING, WAITING, Setting

_IMPATIENCE = 50.0  # points by which a hasty seat overrates a take that scores


class Mind(NamedTuple):
    value: Network
    discard: Network
    hand: Network
    hasty: int  # a seat that is taken to score whatever it can at once, or -1
    work: list[int]  # its one item counts all that has been done, at about 5 µs a unit compiled


def play_on(mind: Mind, table: Table, seat: int, moment: int, turns: int) -> float:
    """The lead that a seat can expect, so many turns after a `moment` of its own.

    With two seats it is the mean of what the seat expects each time that it comes to draw, which is
    steadier. The rival's hopes are left out, as it may not play as the network would. It changes
    the table.
    """
    seats, mover, total = table.terms.house.seats, seat, 0.0
    goes_on, draws = size(table.hands[seat]) > 0, (turns + 1) // 2
    if goes_on and moment == DRAWING:
        goes_on = _play_turn(mind, table, Take(0, 0, layout_of(table, seat)))
    elif goes_on and moment == PLAYING:
        goes_on = _finish(mind, table, seat, False, True, 0)
    for turn in range(turns + 1):
        if not goes_on:
            final = final_lead(table, layout_of(table, seat), False)
            return (total + final * (draws - turn // 2)) / draws if seats == 2 else final
        follower = (mover + 1) % seats
        take, outlook = _call(mind, table, follower)
        if not take.depth:
            take, outlook = _best_take(mind, table, follower, False, follower == seat)
        mover = take.layout.seat
        total += outlook if mover == seat else 0.0
        if turn < turns:
            goes_on = _play_turn(mind, table, take)
        elif seats > 2 and mover == seat:
            return outlook
    if seats == 2:
        return total / draws
    setting = setting_of(table, seat)  # a call has put the turns out of step
    return _value(mind, table, setting, layout_of(table, seat), WAITING, 0, table.row)


def _value(
    mind: Mind,
    table: Table,
    setting: Setting,
    layout: Layout,
    moment: int,
    taken: int,
    row: list[int],
) -> float:
    mind.work[0] += 20 + size(layout.hand) + len(row)
    if not size(layout.hand) or (moment == DRAWING and not len(table.stock)):
        return final_lead(table, layout, True)
    inputs = features(setting, sketch_of(table, layout, moment, taken), row)
    return table_lead(table, layout) + run(mind.value, inputs)


def _call(mind: Mind, table: Table, follower: int) -> tuple[Take, float]:
    """The first call that is worth making, or else a take of no cards."""
    house = table.terms.house
    if house.calls and diggable(
        house.pack, ends_of(house.pack, table.melds), 0, all_of(table.row), 1
    ):
        for step in range(house.seats - 1):
            take, outlook = _best_take(mind, table, (follower + step) % house.seats, True, False)
            if take.depth:
                return take, outlook
    return Take(0, 0, layout_of(table, follower)), 0.0


def _best_take(
    mind: Mind, table: Table, seat: int, is_call: bool, needs_value: bool
) -> tuple[Take, float]:
    """And its value. It is a take of no cards if drawing, or keeping quiet, is better."""
    best, options = Take(0, 0, layout_of(table, seat)), takes(table, seat, is_call, True)
    mind.work[0] += 2 + len(table.row) + 4 * len(options)
    if not len(options) and not needs_value:
        return best, 0.0
    setting, moment = setting_of(table, seat), WAITING if is_call else DRAWING
    most = _value(mind, table, setting, best.layout, moment, 0, table.row)
    for take in _worth_trying(table, options):
        row = table.row[: len(table.row) - take.depth]
        value = _value(mind, table, setting, take.layout, PLAYING, take.taken, row)
        value += _IMPATIENCE * (seat == mind.hasty and take.layout.gained > 0)
        if value > most:
            best, most = take, value
    return best, most


def _worth_trying(table: Table, options: list[Take]) -> list[Take]:
    """The deepest take, and the one that leaves the least in the hand that can't be played."""
    if len(options) < 2:
        return options
    pack, deep, tidy = table.terms.house.pack, [0][:0], [0][:0]
    for depth, _, layout in options:
        ready = playable(pack, ends_of(pack, layout.melds), layout.hand.cards, layout.opened)
        points = layout.gained + worth(pack, ready) + 30 * layout.hand.jokers
        deep.append(1000 * depth + points)
        tidy.append(points - 1000 * (layout.hand.cards & ~ready).bit_count())
    first, second = deep.index(max(deep)), tidy.index(max(tidy))
    return [options[first]] if first == second else [options[first], options[second]]


def _play_turn(mind: Mind, table: Table, take: Take) -> bool:
    """Whether the round goes on after it."""
    seat, paid = take.layout.seat, take.layout.gained > 0
    if take.depth:
        del table.row[len(table.row) - take.depth :]
        lay(table, take.layout, take.taken)
    elif len(table.stock):
        table.hands[seat] = added(table.hands[seat], table.stock.pop())
    else:
        return False
    return _finish(mind, table, seat, not take.depth, paid, 0 if paid else take.taken)


def _finish(mind: Mind, table: Table, seat: int, drew: bool, paid: bool, barred: int) -> bool:
    """Plays nothing or all that it can, keeping any joker unless it goes out, and discards."""
    stages = play_by_play(table.terms.limits, layout_of(table, seat))
    start, full, setting = stages[0], stages[-1], setting_of(table, seat)
    mind.work[0] += size(start.hand) * (2 + len(stages))
    choices = [start, full]
    if size(full.hand) > 1 and full.hand.jokers < start.hand.jokers:
        choices[1] = [each for each in stages if each.hand.jokers == start.hand.jokers][-1]
    if seat == mind.hasty:
        choices = choices[1:]
    best, thrown, most = full, 0, -1e9
    for layout in choices if len(stages) > 1 else stages:
        card, hand = 0, layout.hand
        if size(hand):
            sketch = sketch_of(table, layout, WAITING, 0)
            card = likely_discard(mind.discard, setting, sketch, table.row, barred)
            mind.work[0] += 3 * size(hand)
        after, value = holding(layout, removed(hand, card) if card else hand), 0.0
        if len(stages) > 1:
            row = table.row.copy()
            row.append(card)
            value = _value(mind, table, setting, after, WAITING, 0, row)
        if value > most:
            best, thrown, most = after, card, value
    lay(table, best, 0)
    if size(best.hand):
        end_turn(table, seat, drew, paid or best.gained > 0, thrown)
    return size(best.hand) > 0
