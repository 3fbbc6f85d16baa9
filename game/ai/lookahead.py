"""Checks the network's best few choices against the replies that they would meet."""

from game.ai.appraisal import Appraiser
from game.ai.holdings import holdings
from game.ai.memory import luck
from game.ai.plays import Candidate
from game.ai.search.melding import Spread
from game.ai.search.replies import Mind
from game.ai.search.table import Table, end_turn, terms_of
from game.ai.search.trials import Search, Trial, corrections
from game.ai.value.masks import HIGH_ACE, all_of, same_rank, worth
from game.ai.value.network import named, network_for
from game.ai.value.reading import BITS, heap_of, mask_of, ready_in, row_of
from game.ai.value.sketch import DRAWING, WAITING
from game.engine.cards import JOKER, card_of, face_of
from game.engine.melds import Meld, is_run
from game.engine.moves import DRAWS
from game.engine.rules import PRESETS, Rules, changed_switches
from game.engine.scoring import table_scores

FORESIGHT = 60_000  # the work of one decision, which takes about a third of a second
TRIED, _WITHIN = 5, 14  # choices, and points behind the best
_FEW_CARDS, _MUCH_HELD = 3, 30
_CAUTION = 0.3  # for each such point: playing the round out shows a risk that a few turns don't
_SIMULATED = {  # the switches that the simulator knows, or can do without
    *("target", "must_pass_target", "rounds", "must_go_out", "out_wins", "partners", "decks"),
    *("deal_for_two", "deal_size", "dealer_picks", "top_card", "calls", "call_top_only"),
    *("owed_first", "ace_high", "open_first", "jokers", "joker_points", "joker_as_card", "swaps"),
    *("must_discard", "out_bonus", "fives", "ace_points", "low_ace"),
}


def corrected(
    appraiser: Appraiser, values: dict[Candidate, float], work: int
) -> dict[Candidate, float]:
    """Points to add to the leads of the best few. There are none if they all begin alike."""
    view, seats = appraiser.view, appraiser.view.position.seats
    if not work or not _is_simulated(view.position.rules):
        return {}
    tried = _contenders(appraiser, values)
    search = Search(3, 8.0, 0.8, work) if seats == 2 else Search(seats - 1, 5.5, 0.9, work)
    caution = dict.fromkeys(values, 0.0)
    if _is_reckless(appraiser, tried[0]):
        search = search._replace(doubt=20.0)
        if view.position.drawn:
            safest = max(values, key=lambda each: (len(each.played), values[each]))
            tried = list(dict.fromkeys([*tried[:2], safest]))
            most = _held_back(appraiser, tried[0])
            caution = {each: _CAUTION * (most - _held_back(appraiser, each)) for each in tried}
    if len({each.moves[:1] for each in tried}) < 2:
        return {}
    trials = [_trial(appraiser, each, values[each] + caution[each]) for each in tried]
    odds = holdings(view, appraiser.memory).odds
    seed = int(luck(sorted(view.hand), view.position.discards) * 2**30)
    found = corrections(_mind(appraiser), trials, odds, view.seat, seed, search)
    return {each: points + caution[each] for each, points in zip(tried, found, strict=True)}


def _is_reckless(appraiser: Appraiser, candidate: Candidate) -> bool:
    """Whether it holds much back from a lone rival who is nearly out.

    That usually wins the round, and now and then loses far more than the network expects. So
    playing everything is always tried too, unless the match hangs on who wins this round.
    """
    setting, held = appraiser.setting, _held_back(appraiser, candidate)
    is_short = setting.house.seats == 2 and setting.follower.size <= _FEW_CARDS
    return is_short and held >= _MUCH_HELD and not appraiser.is_last_round


def _held_back(appraiser: Appraiser, candidate: Candidate) -> int:
    return worth(appraiser.setting.house.pack, ready_in(candidate.position, appraiser.view.seat))


def _mind(appraiser: Appraiser) -> Mind:
    """A lone rival who has played at once, and has held nothing back, will go on in that way."""
    house, conduct = appraiser.setting.house, appraiser.setting.follower.conduct
    is_hasty = house.seats == 2 and conduct.eager and not conduct.held
    hasty = 1 - appraiser.view.seat if is_hasty else -1
    return Mind(network_for(house), named("discard"), named("hand"), hasty, [0])


def _is_simulated(rules: Rules) -> bool:
    """Under any other rule the simulator would imagine replies that are barred, or miss some."""
    return rules.jokers <= 2 and set(changed_switches(rules, PRESETS["classic"])) <= _SIMULATED


def _contenders(appraiser: Appraiser, values: dict[Candidate, float]) -> list[Candidate]:
    """The best comes first. Of the ways to pay for one take, only the best is tried."""
    found: dict[object, Candidate] = {}
    least = max(values.values()) - _WITHIN
    for each in sorted(values, key=values.__getitem__, reverse=True):
        outcome = (*sorted(each.played), each.discard)
        if values[each] >= least:
            found.setdefault(outcome if appraiser.view.position.drawn else each.moves[0], each)
    return list(found.values())[:TRIED]


def _trial(appraiser: Appraiser, candidate: Candidate, appeal: float) -> Trial:
    position, memory, seat = candidate.position, appraiser.memory, appraiser.view.seat
    sketch, seats = appraiser.sketch(candidate), range(position.seats)
    hands = [position.hands[seat] if each == seat else memory.shown[each] for each in seats]
    shown = [mask_of(hand) for hand in hands]
    shown[seat] &= sketch.shown
    table = Table(
        terms_of(position.rules, position.seats, position.dealt),
        [heap_of(hand) for hand in hands],
        shown,
        list(table_scores(position)),
        [int(position.has_opened(each)) for each in seats],
        list(memory.conduct),
        [spread_of(meld) for meld in position.melds],
        row_of(position),
        [0] * len(position.stock),
    )
    moment = DRAWING if position.ending == "pass" else sketch.moment
    if moment == WAITING and candidate.discard and not position.over:
        drew = next(m.verb for m in reversed(appraiser.view.moves) if m.verb in DRAWS) == "draw"
        played = bool(candidate.played) or appraiser.view.moves[-1].verb not in DRAWS
        end_turn(table, seat, drew, played, table.row.pop())
    return Trial(table, moment, appraiser.plain_lead(candidate), appeal)


def spread_of(meld: Meld) -> Spread:
    cards = meld.table_cards
    faces = [BITS[face_of(card)] if card != JOKER else 0 for card in cards]
    jokers = [at for at, card in enumerate(cards) if card_of(card) == JOKER]
    if is_run(cards):
        faces[-1] <<= HIGH_ACE * (face_of(cards[-1])[0] == "A")
        wild = all_of([faces[at] for at in jokers])
    else:
        wild = same_rank(all_of(faces)) & ~all_of(faces) if jokers else 0
    owner = meld.seats[jokers[0]] if jokers else -1
    return Spread(all_of(faces), int(is_run(cards)), len(cards), wild, owner)
