"""Positions for the engine's tests: written out, or random and dense."""

from dataclasses import replace

from game.engine.cards import JOKER, RANKS, SUITS, parse_cards
from game.engine.deals import Deal, opening_position
from game.engine.legal import legal_moves
from game.engine.melds import Meld, flaw, parse_meld
from game.engine.moves import parse_move
from game.engine.referee import apply
from game.engine.rules import PRESETS, Rules

CHANCES = {
    "ace_high": 0.5,
    "open_first": 0.5,
    "must_discard": 0.5,
    "swaps": 0.8,
    "calls": 0.6,
    "partners": 0.4,
    "top_only": 0.1,
    "owed_in_new_meld": 0.3,
    "round_the_corner": 0.3,
    "floating": 0.3,
    "turn_over": 0.2,
    "owed_first": 0.3,
    "last_draw_ends": 0.2,
    "call_top_only": 0.2,
    "ace_low": 0.8,
    "jokers_wild": 0.85,
    "own_melds_only": 0.2,
    "four_doubles": 0.3,
    "joker_as_card": 0.2,
    "fives": 0.3,
}


def set_up(hand, row="KS", melds=(), moves=(), preset="classic", stock="2D 3D", **switches):
    """Seat 0 is on turn, against a seat that holds the J♣ and Q♠."""
    hands = (parse_cards(hand), ("JC", "QS"))
    deal = Deal(1, 7, hands, parse_cards(row), parse_cards(stock), tuple(map(parse_meld, melds)))
    position = opening_position(replace(PRESETS[preset], **switches), deal)
    for move in moves:
        position = apply(position, parse_move(move))
    return position


def dense_position(chance, **switches):
    """A few cards from a few neighbouring ranks, so that nearly all of them bear on each other."""
    rules = Rules(
        jokers=chance.choice((0, 1, 2, 2, 2, 2, 4)),
        decks=chance.choice((1, 2)),
        top_card=chance.choice(("play", "free", "keep")),
        opening_points=chance.choice((0, 0, 0, 20, 40)),
        low_ace=chance.choice((1, 1, 15, 25)),
        spade_queen=chance.choice((None, 0, 40)),
        **{switch: chance.random() < odds for switch, odds in CHANCES.items()},
    )
    rules = replace(rules, **switches)
    seats, start = chance.choice((2, 3, 4)), chance.randrange(13)
    ranks = (RANKS * 2)[start : start + chance.randint(5, 8)]
    suits, set_ranks = chance.sample(SUITS, chance.randint(1, 2)), chance.sample(ranks, 2)
    pack = [
        card
        for card in rules.pack(seats)
        if card == JOKER or card[0] in set_ranks or (card[0] in ranks and card[1] in suits)
    ]
    melds = []
    for _ in range(chance.randint(0, 4)):
        if not rules.jokers_wild and chance.random() < 0.2:
            faces = [JOKER] * 3
        elif chance.random() < 0.5:
            rank = chance.choice(set_ranks)
            faces = [rank + suit for suit in chance.sample(SUITS, chance.choice((3, 3, 3, 4)))]
        else:
            at, suit = chance.randrange(len(ranks) - 2), chance.choice(suits)
            faces = [rank + suit for rank in ranks[at : at + chance.randint(3, 4)]]
        melds += _take_meld(chance, faces, pack, rules, seats)
    chance.shuffle(pack)

    def pile(least, most):
        return tuple(pack.pop() for _ in range(min(chance.randint(least, most), len(pack))))

    hand, row = pile(1, 5) or ("2C",), pile(1, 4)
    hands = (hand, *(pile(1, 2) or ("2C",) for _ in range(seats - 1)))
    opened = {rules.team(meld.owner, seats) for meld in melds}
    return set_up("2C")._replace(
        rules=rules,
        dealt=chance.choice((3, 7, 7, 7)),
        hands=hands,
        discards=row,
        stock=pile(0, 3),
        melds=tuple(melds),
        opened=frozenset(opened),
        discarder=seats - 1,
    )


def _take_meld(chance, faces, pack, rules, seats):
    left, cards = list(pack), []
    for face in faces:
        is_wild = rules.jokers_wild and JOKER in left
        card = JOKER if is_wild and (face not in left or chance.random() < 0.3) else face
        if card not in left:
            return []
        left.remove(card)
        cards.append(f"JK={face}" if card == JOKER and faces[0][0] != faces[1][0] else card)
    if flaw(tuple(cards), rules):
        return []
    pack[:] = left
    players = range(1, seats, 2) if rules.opening_points else range(seats)  # so seat 0 must open
    owner = chance.choice((*players, 1))
    scorers = tuple(owner if chance.random() < 0.8 else chance.choice(players) for _ in cards)
    return [Meld(tuple(cards), scorers, owner)]


def dense_play(chance, steps=6, **switches):
    """A dense position, and those that follow from it by random moves that favour debts."""
    position = dense_position(chance, **switches)
    for _ in range(steps):
        yield position
        moves = list(legal_moves(position))
        if not moves:
            return
        weights = [5 if move.verb in ("take", "rummy", "swap") else 1 for move in moves]
        position = apply(position, chance.choices(moves, weights)[0])
