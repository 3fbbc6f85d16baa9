"""Every refusal, word for word."""

# ruff: noqa: E501  (one refusal a line)

import pytest

from game.engine.errors import IllegalMoveError, NotationError
from game.engine.moves import Move, parse_move
from game.engine.referee import apply
from tests.engine.samples import set_up

HAND = "4C 7C 7D 7H 9H QH KH AH 2H"
SET, FULL = "9C@1 9S@1 JK@1", "TC@1 TD@1 TH@1 TS@1"
DRAWN = ["0 draw"]

START = set_up(HAND, "8S KS")
PLAYING = set_up(HAND, melds=["4D@1 5D@1 6D@1", FULL], moves=DRAWN)
DISCARDED = set_up(HAND, moves=["0 draw", "0 discard 4C"])
OWING = set_up("7C 7D 5C 6C", "7H", moves=["0 take 1"])
JOKERS = set_up(
    "JK JK 4C 4D 4H 7H 7H 9H", melds=["4S@1 5S@1 6S@1", SET], moves=DRAWN, preset="600", decks=2
)


def rummy_600(hand, *melds, row="KS", moves=DRAWN, **switches):
    return set_up(hand, row, melds, moves, "600", **switches)


AT_ONCE = {"melds": ["4H@1 5H@1 6H@1"], "owed_first": True}

REFUSALS = [
    (set_up("7H KC", "8H", **AT_ONCE), "0 take 1", "The 8♥ would have to be your very next play, and it needs another one first."),
    (set_up("3H KC", "7H", moves=["0 take 1"], **AT_ONCE), "0 layoff 0 3H", "You owe the 7♥, which must go down before the 3♥."),
    (set_up("7H KC", "8H", moves=["0 draw", "0 discard 7H"], **AT_ONCE), "1 rummy 2", "The 8♥ can't be called: it needs another play first."),
    (set_up(HAND, moves=["0 draw", "0 discard 4C"], call_top_only=True), "1 rummy 2", "Only the top card, the 4♣, can be called in this game."),
    (START, "1 draw", "It is not your turn."),
    (START, "2 draw", "There is no seat 2 at this table."),
    (START, "0 pass", "You can pass only when the stock is empty."),
    (START, "0 take 3", "You can take from 1 to 2 cards of this row, not 3."),
    (START, "0 take 2", "To take the 8♠ you must play it this turn, and you can't."),
    (START, "0 discard 4C", "Draw from the stock or take from the row before you discard the 4♣."),
    (START, "1 rummy 1", '"Rummy!" can be called only between a discard and the next draw.'),
    (set_up(HAND), "0 take 0", "You can take only one card of this row, not 0."),
    (set_up(HAND, ""), "0 take 1", "The discard row is empty."),
    (set_up(HAND, stock=""), "0 draw", "The stock is empty: take from the row, or pass."),
    (set_up(HAND, stock=""), "0 meld 7C 7D 7H", "Take from the row before you play the 7♣, 7♦ and 7♥."),
    (set_up(HAND, stock="", moves=["0 pass"]), "1 pass", "The round is over."),
    (set_up(HAND, "7S KS", top_only=True), "0 take 2", "Only the top card, the K♠, can be taken in this game."),
    (set_up(HAND, "8S", owed_in_new_meld=True), "0 take 1", "To take the 8♠ you must put it in a new meld this turn, and you can't."),
    (rummy_600("7C", row="7D 7H", moves=[]), "0 take 2", "Playing the 7♦ would use all your cards, and you must keep one to discard."),
    (rummy_600("4C", "4D@1 5D@1 6D@1", row="7D KS", moves=[]), "0 take 2", "The 7♦ could only be laid off, and for that you first need a meld of your own."),
    (DISCARDED, "0 rummy 1", "You can't call after your own discard."),
    (DISCARDED, "1 rummy 2", "The K♠ can't be called: it must be playable without any card from your hand."),
    (JOKERS, "1 rummy 1", 'There is no calling "Rummy!" in this game.'),
    (PLAYING, "0 draw", "You have already drawn this turn."),
    (PLAYING, "0 discard AS", "You hold no A♠."),
    (PLAYING, "0 meld 7C 7C 7D", "You hold no other 7♣."),
    (PLAYING, "0 meld 7C 7D", "The 7♣ and 7♦ can't be a meld yet: that takes at least three cards."),
    (PLAYING, "0 meld 7C 7D 9H", "The 7♣, 7♦ and 9♥ don't make a meld: a set is all one rank, and a run is all one suit."),
    (PLAYING, "0 meld 7H 9H QH", "The 7♥, 9♥ and Q♥ don't make a meld: a run must be in sequence."),
    (PLAYING, "0 meld AH KH QH", "The A♥, K♥ and Q♥ don't make a meld: a run goes from its low end up."),
    (PLAYING, "0 meld QH KH AH", "The Q♥, K♥ and A♥ don't make a meld: the ace is only low in this game."),
    (rummy_600(HAND), "0 meld KH AH 2H", "The K♥, A♥ and 2♥ don't make a meld: a run can't go round the corner from king to two."),
    (JOKERS, "0 meld 7H 7H JK", "The 7♥, 7♥ and joker don't make a meld: a set can't have a suit twice."),
    (JOKERS, "0 meld 4C 4D 4H JK JK", "The 4♣, 4♦, 4♥ and two jokers don't make a meld: a set has at most four cards."),
    (JOKERS, "0 meld 4C 4D JK=4S", "The 4♣, 4♦ and joker (as 4♠) don't make a meld: a joker in a set has no suit."),
    (JOKERS, "0 meld 7H JK 9H", "The 7♥, joker and 9♥ don't make a meld: a run must be in sequence, with each joker standing for a card of it."),
    (rummy_600("JK JK JK", decks=2), "0 meld JK JK JK", "A meld needs at least one card that is not a joker."),
    (PLAYING, "0 layoff 2 7D", "There is no meld 2 to play the 7♦ on."),
    (PLAYING, "0 layoff 1 7D", "There is no room for the 7♦: that meld is complete."),
    (PLAYING, "0 layoff 0 7C", "The 7♣ doesn't fit there: that meld takes the 3♦ or 7♦."),
    (JOKERS, "0 layoff 0 JK", "A joker on that run must stand for the 3♠ or 7♠."),
    (JOKERS, "0 layoff 1 JK=9D", "A joker in a set has no suit, so it can't be the 9♦."),
    (JOKERS, "0 layoff 1 9H", "Put down a meld of your own before you lay off the 9♥."),
    (PLAYING, "0 swap 0 7D", "Jokers can't be stolen in this game, so the 7♦ won't buy one."),
    (JOKERS, "0 swap 0 7H", "There is no joker in that meld for the 7♥ to buy."),
    (JOKERS, "0 swap 1 9H", "That joker costs the 9♦ and 9♥, not just the 9♥."),
    (JOKERS, "0 swap 1 4C", "That joker costs the 9♦ and 9♥, not the 4♣."),
    (rummy_600("9H", "9C@1 JK@1 JK@1"), "0 swap 0 9H", "That joker costs any two of the 9♦, 9♥ and 9♠, not just the 9♥."),
    (rummy_600("9H", "7H@1 JK=8H@1 JK=9H@1"), "0 swap 0 2D", "That joker costs the 8♥ or 9♥, not the 2♦."),
    (rummy_600("9H", "7H@0 8H@0 JK=9H@0"), "0 swap 0 9H", "The 9♥ can buy only an opponent's joker."),
    (rummy_600("4C", SET, "9D@1 9H@1 JK@1"), "0 swap 0 4C", "The 4♣ can't buy that joker: all it could stand for is on the table."),
    (rummy_600("9H", "7H@1 8H@1 JK=9H@1"), "0 swap 0 9H", "The 9♥ would buy the joker, but you couldn't play it this turn."),
    (rummy_600("2C 2H"), "0 meld 2C 2D 2H", "Playing the 2♣, 2♦ and 2♥ would leave you no card to discard."),
    (rummy_600("9H 2C", "7H@1 8H@1 JK=9H@1"), "0 swap 0 9H", "Playing the 9♥, and then the joker, would leave you no card to discard."),
    (OWING, "0 discard 5C", "You took the 7♥, which must be played before you discard."),
    (OWING, "0 meld 5C 6C 7C", "Playing the 5♣, 6♣ and 7♣ would leave no way to play the 7♥ that you owe."),
    (set_up("7C 7H", "7D", ["4D@1 5D@1 6D@1"], ["0 take 1"], owed_in_new_meld=True), "0 layoff 0 7D", "The 7♦ came from the row, so it must go into a new meld."),
    (set_up(HAND, moves=["0 take 1"], preset="joker"), "0 discard KS", "You have just taken the K♠, so discard a different card."),
]  # fmt: skip


@pytest.mark.parametrize(("position", "move", "reason"), REFUSALS, ids=[r for *_, r in REFUSALS])
def test_refusal(position, move, reason):
    with pytest.raises(IllegalMoveError) as refused:
        apply(position, parse_move(move))
    assert str(refused.value) == reason


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  0  MELD jk 7♦ 7c ", "0 meld 7C 7D JK"),
        ("1 layoff 2 jk=10♥\ufe0f", "1 layoff 2 JK=TH"),
        ("0 swap 0 ah ad", "0 swap 0 AD AH"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, clean):
    assert str(parse_move(typed)) == clean


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("draw", "is not a move. A move is a seat's number"),
        ("0 take", "should look like '0 take 3'"),
        ("0 discard 4S 5S", "should look like '0 discard 4S'"),
        ("0 discard 1S", "'1S' is not a card"),
        ("0 discard JK=4S", "which only a run does"),
    ],
)
def test_text_that_is_no_move(typed, reason):
    with pytest.raises(NotationError, match=reason):
        parse_move(typed)


@pytest.mark.parametrize(
    "move",
    [
        Move(0, "discard", table_cards=PLAYING.hand),
        Move(0, "discard"),
        Move(0, "meld"),
        Move(0, "layoff", 0),
        Move(0, "swap", 0),
        Move(0, "layoff", 0, ("7D", "4C")),
        Move(0, "layoff", 0, ("7D=7D",)),
        Move(0, "meld", table_cards=("7C", "7D", "")),
        Move(0, "discard", table_cards=("JK=4C",)),
        Move(0, "discard", 3, ("4C",)),
        Move(0, "draw", table_cards=("4C",)),
        Move(0, "dance"),
    ],
    ids=repr,
)
def test_a_move_built_in_code_must_have_the_shape_of_its_text(move):
    for position in (START, PLAYING):
        with pytest.raises(IllegalMoveError, match="is not a move"):
            apply(position, move)
