from game.engine.rules import Rules
from game.host.publishing import events_of
from game.seat.text import narration
from tests.samples import set_up

PLAYERS = narration.Voice(("You", "West"), you=0)


def played(*moves, **options):
    hands = ["8C 8D QH 5C 5D 2S 3S 4S 7H 9C", "6S KD"]
    melds = ["JH@1 JK=QH@1 KH@1", "4H@1 5H@1 6H@1"]
    record = set_up(hands, "8S TC", melds=melds, moves=moves, preset="600", **options)
    return events_of(record.match.rounds[0])


def test_a_turn_in_full_and_in_brief():
    turn = ["0 take 2", "0 meld 8C 8D 8S", "0 swap 0 QH", "0 meld 5C 5D JK", "0 layoff 1 7H"]
    round_ = played(*turn, "0 discard 9C")
    assert narration.turn(round_, PLAYERS) == (
        "You: took the 8♠ and 10♣, melded the 8♣, 8♦ and 8♠, stole a joker, paying West "
        "the Q♥, melded the 5♣, 5♦ and joker, laid off the 7♥ on West's meld, discarded the 9♣"
    )
    assert narration.last_turns(round_, 2) == (
        (
            "Took 8♠ and 1 more, melded twice, stole a joker, laid off 7♥, discarded 9♣",
            "Took 2, played 8, discarded 9♣",
            "Took 2, played 8",
            "Played 8",
        ),
        (),
    )
    west = PLAYERS._replace(names=("Ann", "West"), you=1)
    assert [narration.sentence(event, west) for event in round_[2:5:2]] == [
        "Ann stole your joker, paying you the Q♥.",
        "Ann laid off the 7♥ on your meld.",
    ]


def test_a_drawn_card_is_never_named():
    assert narration.turn(played("0 draw"), PLAYERS) == "You: drew from the stock"


def test_grammar_follows_who_is_spoken_to_and_not_a_name():
    assert narration.victory(0, Rules(), narration.Voice(("Zoë", "You"), you=0)) == "You win!"
    assert narration.victory(1, Rules(), narration.Voice(("Zoë", "You"), you=0)) == "You wins!"
    assert narration.victory(0, Rules(), narration.Voice(("Zoë", "Bo"), you=None)) == "Zoë wins!"
