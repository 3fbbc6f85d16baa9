"""The coach's own choice: the plain course, unless a subtle one is clearly better."""

from typing import NamedTuple

from game.ai import options
from game.ai.appraisal import Appraiser
from game.ai.coach.facts import scores
from game.ai.plays import Candidate

CLEARLY = 5  # points; a smaller gap may be only the network's error


class Counsel(NamedTuple):
    advised: Candidate
    plain: Candidate
    values: dict[Candidate, float]  # of all that were weighed


def counsel(appraiser: Appraiser) -> Counsel:
    """It is plain to take what scores, and to play all that can be played but a joker."""
    view = appraiser.view
    if view.position.drawn:
        prompt = options.stops(view, prompt=True)
        values = options.endings(view, options.stops(view, prompt=False), appraiser.value)
        tables = {stop.position.melds for stop in prompt}
        plain = [candidate for candidate in values if candidate.position.melds in tables]
    else:
        candidates = options.draws(view)
        values = {candidate: appraiser.value(candidate) for candidate in candidates}
        plain = [candidate for candidate in candidates if scores(view, candidate)] or candidates[:1]
    best, best_plain = (
        appraiser.best({each: values[each] for each in of}) for of in (values, plain)
    )
    is_clear = values[best] - values[best_plain] >= CLEARLY or appraiser.clinches(best)
    return Counsel(best if is_clear else best_plain, best_plain, values)
