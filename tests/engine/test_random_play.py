"""Whole rounds of random legal moves, under random rules and seats."""

from collections import Counter
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.engine.cards import DECK, JOKER, card_of, joker_as
from game.engine.legal import legal_moves
from game.engine.match import Match
from game.engine.melds import flaw
from game.engine.moves import parse_move
from game.engine.referee import refusal
from game.engine.rules import Rules
from game.engine.scoring import round_scores, table_scores, tally
from game.engine.switches import SWITCHES
from game.model.record import Record
from game.storage.format.record import dump_record, parse_record, usual_seats
from game.words import Message
from tests.engine.plain_search import plain_scores

MOST_MOVES = 3000
SAMPLED = 6


def any_value(switch):
    if switch.choices:
        return st.just(switch.usual) | st.sampled_from(list(switch.choices))
    if switch.limits:
        most = min((switch.usual or 0) + 100, switch.limits[1])
        return st.just(switch.usual) | st.integers(switch.limits[0], most)
    return st.booleans()


SMALL_DEALS = {"deal_for_two": st.integers(2, 15), "deal_size": st.integers(2, 10)}
any_rules = st.builds(Rules, **{k: any_value(each) for k, each in SWITCHES.items()} | SMALL_DEALS)


def all_cards(position):
    piles = (
        *position.hands,
        position.stock,
        position.discards,
        *(m.table_cards for m in position.melds),
    )
    return Counter(card_of(card) for pile in piles for card in pile)


def near_misses(position, listed, chance):
    """Moves that look plausible: made of the hand's cards, or a listed move slightly changed."""
    seat = chance.choice((position.turn, chance.randrange(position.seats)))
    cards = chance.choices(position.hands[seat] or DECK, k=3)
    card = chance.choice((cards[0], JOKER, joker_as(chance.choice(DECK))))
    depth, index = chance.randint(0, len(position.discards) + 1), chance.randint(0, 3)
    texts = (
        *("draw", "pass", f"take {depth}", f"rummy {depth}", f"discard {cards[0]}"),
        *(f"meld {' '.join(cards)}", f"layoff {index} {card}", f"swap {index} {cards[0]}"),
    )
    yield from (parse_move(f"{seat} {text}") for text in chance.sample(texts, SAMPLED))
    model = chance.choice(listed)
    yield model._replace(seat=(model.seat + 1) % position.seats)
    yield parse_move(str(model._replace(table_cards=model.table_cards[::-1])))
    yield parse_move(str(model._replace(number=model.number + 1)))


def check_position(position, chance):
    """Returns the legal moves."""
    listed = list(legal_moves(position))
    assert listed
    assert len(set(listed)) == len(listed)
    for move in listed:
        assert refusal(position, move) is None, move
    for move in set(near_misses(position, listed, chance)) - set(listed):
        assert isinstance(refusal(position, move), Message), move
    return listed


@settings(max_examples=40)
@given(any_rules, st.integers(2, 8), st.integers(0, 2**32))
def test_random_play_keeps_every_promise(rules, seats, seed):
    assume(rules.deal_sizes(seats)[0] <= rules.largest_deal(seats))
    chance, pack = Random(seed), Counter(rules.pack(seats))
    match = Match.new(rules, seats, seed).deal(chance.choice(rules.deal_sizes(seats)[:20]))
    positions = [match.position]
    for _ in range(MOST_MOVES):
        match = match.play(chance.choice(check_position(match.position, chance)))
        position = match.position
        assert all_cards(position) == pack
        assert not any(flaw(meld.table_cards, rules) for meld in position.melds)
        assert round_scores(position) == plain_scores(position, match.rounds[0].moves)
        on_table = (tally(position, seat).table_points for seat in range(seats))
        assert table_scores(position) == tuple(on_table)
        assert not rules.last_draw_ends or position.stock or position.drawn
        positions.append(position)
        if position.over:
            break
    assert match.position.over
    assert not list(legal_moves(match.position))

    out = match.position.went_out
    if rules.out_wins and not rules.rounds and out is not None and match.totals[out] > rules.target:
        assert match.winner == rules.team(out, seats)

    reread = parse_record(dump_record(Record(match, usual_seats(seats)))).match
    assert reread == match
    assert list(reread.rounds[0].positions()) == positions
    part = match.rewound(0, chance.randrange(len(positions)))
    assert parse_record(dump_record(Record(part, usual_seats(seats)))).match == part
