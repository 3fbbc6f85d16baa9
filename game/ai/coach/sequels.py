"""What came of a mistake, where it follows from the very reason that made it one."""

from game.ai.coach import facts
from game.ai.coach.lines import common, less, rivals_of, total
from game.ai.plays import Candidate
from game.engine.cards import Cards
from game.engine.match import Round
from game.engine.referee import refusal
from game.engine.scoring import hand_counts
from game.engine.view import View


def sequel_of(
    played: Round, view: View, reason: facts.Reason | None, good: Candidate, bad: Candidate
) -> facts.Sequel | None:
    later, rivals = played.moves[len(view.moves) + len(bad.moves) :], rivals_of(view)
    match reason:
        case facts.Opens(depth) if later and later[0].seat in rivals:
            is_that_take = later[0].verb in ("take", "rummy") and later[0].number == depth
            otherwise = Candidate((), played.rewound(len(view.moves)).position).then(*good.moves)
            if is_that_take and refusal(otherwise.position, later[0]):
                return facts.RivalTook(later[0].seat, depth)
        case facts.Feeds(cards):
            changed = [meld not in good.position.melds for meld in bad.position.melds]
            for seat, verb, number, laid in later:
                is_fed = verb == "layoff" and number < len(changed) and changed[number]
                if is_fed and seat in rivals and laid[0] in cards:
                    return facts.RivalLaidOff(seat, laid[0])
        case facts.Scores() | facts.Lighter():
            kept = less(bad.position.hands[view.seat], good.position.hands[view.seat])
            return _caught_with(played, view, kept, len(bad.moves))
        case facts.Strands(cards):
            kept = less(bad.position.hands[view.seat], good.position.hands[view.seat])
            return _caught_with(played, view, common(cards, kept), len(bad.moves))
        case facts.Burden(cards):
            return _caught_with(played, view, cards, 1)
    return None


def _caught_with(played: Round, view: View, cards: Cards, moves: int) -> facts.CaughtWith | None:
    later = played.moves[len(view.moves) + moves :]
    gone = tuple(card for move in later if move.seat == view.seat for card in move.cards)
    caught = common(less(cards, gone), played.position.hands[view.seat])
    if not (caught and played.position.over and hand_counts(played.position, view.seat)[1] < 0):
        return None
    return facts.CaughtWith(caught, total(played.position, caught))
