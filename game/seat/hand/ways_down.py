"""How the game picks the cards that go down with one that a person has played."""

from collections import Counter
from functools import reduce

from game.engine.cards import JOKER, Card, Cards
from game.engine.debts import way_to_pay
from game.engine.effects import put_down
from game.engine.legal import plays
from game.engine.melds import is_run
from game.engine.moves import Plan
from game.engine.position import Position
from game.engine.questions import plans_on_meld
from game.engine.routes import onto_melds
from game.seat.hand.best_melds import best_plays, worth
from game.seat.hand.combinations import cards_spent

_MOST_WEIGHED = 20  # of a long run's many parts: the shortest and the longest


def ways_down(position: Position, card: Card, along_with: Cards = ()) -> list[Plan]:
    """The different ways to play a card, the best first. Jokers are spent only if need be.

    A meld is as long as it can be without robbing another play.
    """
    wanted = Counter((card, *along_with))
    holding = [(move,) for move in plays(position, lambda move: wanted <= Counter(move.cards))]
    fewest = min((plan[0].cards.count(JOKER) for plan in holding), default=0)
    thrifty = [plan for plan in holding if plan[0].cards.count(JOKER) == fewest]
    if len(thrifty) > _MOST_WEIGHED:
        thrifty.sort(key=lambda plan: len(plan[0].cards))
        del thrifty[_MOST_WEIGHED // 2 : -_MOST_WEIGHED // 2]
    thrifty.sort(key=lambda plan: (_yield(position, plan), len(plan[0].cards)), reverse=True)
    ways: list[Plan] = []
    for plan in thrifty:
        if not any(_is_the_same_meld(plan, better) for better in ways):
            ways.append(plan)
    if ways or along_with or card not in position.owed:
        return ways
    return list(filter(None, [way_to_pay(position)]))


def ways_onto(position: Position, card: Card, index: int) -> list[Plan]:
    """On that meld, with any cards of the hand that must be laid off before it."""
    if alone := plans_on_meld(position, index, (card,)):
        return alone
    routes = onto_melds(position, position.turn)[index].routes.get(card, {})
    held = (faces for faces in routes.values() if set(faces) <= set(position.hand))
    return [plan for faces in held for plan in plans_on_meld(position, index, faces)]


def broken_by(position: Position, plan: Plan, offered: Cards) -> Cards:
    """The cards of a play that is worth more, and that the plan robs of cards not offered."""
    picked = Counter(cards_spent(plan)) - Counter(offered)
    if not picked:
        return ()
    given = Counter(cards_spent(plan)) - picked
    before = best_plays(position, tuple((Counter(position.hand) - given).elements()))
    if _yield(position, plan) >= before.points:
        return ()
    robbed = (play for play in before.plays if picked.keys() & set(play))
    return max(robbed, key=lambda play: worth(play, position.rules), default=())


def _yield(position: Position, plan: Plan) -> int:
    """Its points, and those of the best that the rest of the hand can do after it."""
    after = reduce(put_down, plan, position)
    return worth(cards_spent(plan), position.rules) + best_plays(after, after.hand).points


def _is_the_same_meld(plan: Plan, other: Plan) -> bool:
    """Longer or shorter: the two are sets of one rank, or runs that overlap."""
    one, two = plan[0], other[0]
    if not one.verb == two.verb == "meld":
        return False
    if JOKER in one.cards:  # what it stands for is the person's choice
        own, others = set(one.table_cards), set(two.table_cards)
        return own < others or others < own
    return is_run(one.table_cards) == is_run(two.table_cards)
