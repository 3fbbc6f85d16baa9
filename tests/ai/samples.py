"""Rounds for the computer players' tests."""

from dataclasses import replace

from game.ai.levels import computer
from game.engine.cards import parse_cards
from game.engine.deals import Deal
from game.engine.errors import RulesError
from game.engine.match import Match
from game.engine.melds import parse_meld
from game.engine.moves import parse_move
from game.engine.rules import PRESETS, Rules
from game.engine.switches import SWITCHES
from game.engine.view import view_of

FLAGS = [key for key, switch in SWITCHES.items() if isinstance(switch.usual, bool)]


def set_up(*hands, row="KS", stock="2D 3D 4D", melds=(), moves=(), preset="classic", **options):
    """A match in which seat 0 moves first."""
    carried = options.pop("carried", None)
    piles = tuple(map(parse_cards, hands)), parse_cards(row), parse_cards(stock)
    deal = Deal(len(hands) - 1, 7, *piles, tuple(map(parse_meld, melds)))
    match = Match.new(replace(PRESETS[preset], **options), len(hands), 0, carried).start(deal)
    for move in moves:
        match = match.play(parse_move(move))
    return match


def view(match, seat=0):
    return view_of(match.rounds[-1], seat)


def random_round(chance):
    """A fresh deal under any rules, with any number of seats."""
    while True:
        rules = Rules(
            jokers=chance.choice((0, 1, 2, 2, 4)),
            decks=chance.choice((None, None, 1, 2)),
            deal_for_two=chance.randint(2, 13),
            deal_size=chance.randint(2, 9),
            top_card=chance.choice(("play", "free", "keep")),
            rounds=chance.choice((None, 1)),
            out_bonus=chance.choice((0, 25)),
            opening_points=chance.choice((0, 0, 30, 50)),
            ace_in_hand=chance.choice((None, 25)),
            spade_queen=chance.choice((None, 40)),
            **{flag: chance.random() < (0.15 if flag == "top_only" else 0.5) for flag in FLAGS},
        )
        seats = chance.randint(2, 8)
        try:
            match = Match.new(rules, seats, chance.randrange(10**6))
        except RulesError:
            continue
        return match.deal(chance.choice(rules.deal_sizes(seats))).rounds[0]


def deal(preset, seats, seed, size=None):
    rules = PRESETS[preset]
    return Match.new(rules, seats, seed).deal(size or (9 if rules.dealer_picks else None)).rounds[0]


def steps(played, levels):
    """The round after each move, all refereed. Seats take the levels in turn. None looks ahead."""
    while not played.position.over:
        seats = range(played.position.seats)
        seated = [computer(levels[seat % len(levels)], looks_ahead=False) for seat in seats]
        calls = (each.call(view_of(played, seat)) for seat, each in enumerate(seated))
        turn = played.position.turn
        played = played.play(
            next(filter(None, calls), None) or seated[turn].move(view_of(played, turn))
        )
        yield played
