from collections import Counter
from random import Random

from game.ai.beliefs import Beliefs
from game.ai.memory import recall
from game.ai.sketch import NUMBERS
from game.engine.match import Match
from game.engine.rules import Rules
from game.engine.view import seen_in_hands, view_of
from tests.ai.samples import random_round, set_up, steps, view


def test_memory_and_guesses_account_for_every_card():
    turned_over, short_stock = (
        0,
        Match.new(Rules(turn_over=True, top_only=True, deal_size=11), 4, 1),
    )
    for seed in range(8):
        chance = Random(seed)
        start = random_round(chance) if seed else short_stock.deal().rounds[0]
        for played in list(steps(start, ["steady"]))[::-5]:
            position, seen = played.position, view_of(played, 0)
            memory = recall(seen)
            assert memory.shown == seen_in_hands(played)
            assert memory.stock == (position.stock if position.turned_over else ())
            turned_over += bool(memory.stock)
            hands, stock = Beliefs(seen, memory).sample(chance)
            for seat in range(1, position.seats):
                hands[seat] += [NUMBERS[card] for card in memory.shown[seat]]
            assert list(map(len, hands[1:])) == list(map(len, position.hands[1:]))
            hidden = [
                NUMBERS[card] for pile in (*position.hands[1:], position.stock) for card in pile
            ]
            assert Counter(card for pile in (*hands, stock) for card in pile) == Counter(hidden)
    assert turned_over


def test_a_seat_is_unlikely_to_hold_what_it_would_have_played():
    moves = ["0 draw", "0 discard 2C", "1 draw", "1 discard 7S"]
    melds = ["TH@1 JH@1 QH@1"]
    seen = view(set_up("2C 4C", "7S 9D 5S 3H 6H", row="AS", melds=melds, moves=moves))
    beliefs, chance = Beliefs(seen, recall(seen)), Random(1)
    hands = [{*beliefs.sample(chance)[0][1]} for _ in range(1500)]

    def times(*cards):
        return sum(hand >= {NUMBERS[card] for card in cards} for hand in hands)

    assert times("KH") * 5 < times("KD")
    assert times("AC", "AD") * 2 < times("KC", "KD")
