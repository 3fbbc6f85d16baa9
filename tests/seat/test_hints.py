from dataclasses import replace

from game.seat.hand.targets import Target
from game.seat.state import Danger
from tests.samples import fault
from tests.seat.sitting import Sitting


def asked_about_a_discard():
    record = fault("duel")
    seat = Sitting(replace(record, match=record.match.rewound(0, 21), assisted=True))
    assert not any(held.danger for held in seat.state.cards.hand)
    seat.press("Hint")
    seat.wait(0.1)
    return seat


def test_each_card_shows_its_danger_and_choosing_one_tells_what_punishes_it():
    seat = asked_about_a_discard()
    assert "Next best" in seat.prompt
    dangers = {held.card: held.danger for held in seat.state.cards.hand}
    assert all(dangers.values()) and dangers["3S"] == Danger("100%", "high")
    seat.choose("3S")
    assert seat.prompt.startswith("After the 3♠, a rival can take 4 cards.")
    seat.play("0 discard 2C")
    assert not any(held.danger for held in seat.state.cards.hand)


def test_pointing_at_a_card_lifts_what_its_punishers_would_take():
    seat = asked_about_a_discard()
    place = [held.card for held in seat.state.cards.hand].index("2C")
    tip, row = seat.presenter.tip_at(Target("hand", place)), seat.state.cards.row
    assert "2♥" in tip.text and "would take 9 cards" in tip.text
    assert row[tip.lifted[0].number] == "2D" and len(tip.lifted) == 8
