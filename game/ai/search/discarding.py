"""A quick guess at the card that `master` would discard, for the turns that are only imagined."""

from collections.abc import Sequence

from game.ai.search.table import discards
from game.ai.value.masks import (
    ACES,
    NATURALS,
    all_of,
    fitting,
    joining,
    near,
    playable,
    size,
    wanted,
    worth,
)
from game.ai.value.network import Network, run
from game.ai.value.row_inputs import pairs_for
from game.ai.value.sketch import Inputs, Row, Setting, Sketch


def likely_discard(
    network: Network, setting: Setting, sketch: Sketch, row: Row, barred: int
) -> int:
    cards = discards(sketch.hand, barred)
    appeal = [run(network, inputs) for inputs in discard_inputs(setting, sketch, row, cards)]
    return cards[appeal.index(max(appeal))]


def discard_inputs(
    setting: Setting, sketch: Sketch, row: Row, cards: list[int]
) -> Sequence[Inputs]:
    """What the "discard" network is told of each card."""
    pack, hand, unseen = setting.house.pack, sketch.hand.cards, setting.unseen.cards
    follower, others = setting.follower, setting.others
    lying, shown = all_of(row) & NATURALS, (follower.shown | others.shown) & NATURALS
    exposed, ready = lying | shown, playable(pack, sketch.ends, hand, sketch.opened)
    loose, wants, fits = hand & ~ready, wanted(pack, hand), fitting(pack, sketch.ends)
    likely = unseen & ~follower.conduct.spurned & ~near(pack, follower.conduct.thrown & NATURALS)
    paired, attached = joining(pack, loose, unseen), joining(pack, ready, unseen)
    reaching, waiting = joining(pack, hand, lying), joining(pack, lying, unseen)
    given, theirs = wanted(pack, exposed), wanted(pack, shown)
    deep = all_of(row[: max(0, len(row) - 4)]) & NATURALS
    odds = 100 * (follower.hidden + others.hidden) // max(1, size(setting.unseen))
    found = []
    for card in cards:
        keys = joining(pack, card & NATURALS, exposed)
        found.append(
            (
                min(setting.house.seats - 2, 3),
                setting.house.free_top,
                min(setting.stock, 30),
                min(len(row), 15),
                min(size(sketch.hand), 20),
                min(loose.bit_count(), 10),
                min(follower.size, others.size or 12, 12),
                odds,
                int(wants & lying != 0),
                worth(pack, card),
                int(card & ACES != 0),
                int(card & ready != 0),
                int(card & wants != 0),
                int(card & fits != 0),
                int(card & paired != 0),
                int(card & attached != 0),
                int(card & reaching != 0),
                int(card & waiting != 0),
                int(card & given != 0),
                int(card & theirs != 0),
                int(card & sketch.shown != 0),
                int(card & sketch.buys_mine != 0),
                (joining(pack, card & NATURALS, hand & ~card) & unseen).bit_count(),
                (keys & unseen).bit_count(),
                (keys & likely).bit_count(),
                (near(pack, card & NATURALS) & deep).bit_count() if keys & unseen else 0,
                pairs_for(pack, card & NATURALS, unseen),
                pairs_for(pack, card & NATURALS, likely),
            )
        )
    return found
