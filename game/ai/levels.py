"""The ladder: six levels of one player, each with fewer limits than the last."""

from game.ai.computer import Computer, Skill
from game.ai.lookahead import FORESIGHT
from game.engine.moves import Move
from game.engine.view import View
from game.model.characters import CHARACTERS, Temperament

_CASUAL = Skill(prompt=True, impatience=70, remembers=False, to_the_score=False)
SKILLS = {
    "beginner": _CASUAL._replace(
        blur=45, crowd_blur=26, wary=False, reach=3, lay_offs_seen=0.5, calls_seen=0.35
    ),
    "steady": _CASUAL._replace(blur=34, crowd_blur=24),
    "sharp": Skill(blur=9, crowd_blur=17, prompt=True, impatience=12),
    "wily": Skill(blur=21, crowd_blur=14, impatience=20),
    "expert": Skill(blur=17, crowd_blur=12),
    "master": Skill(foresight=FORESIGHT),
}


def computer(
    level: str, character: str | None = None, looks_ahead: bool = True, work: int = FORESIGHT
) -> Computer:
    """A character that we don't know has no temperament."""
    known = CHARACTERS.get(character or "")
    skill = SKILLS[level]._replace(foresight=min(SKILLS[level].foresight, work * looks_ahead))
    return Computer(skill, known.temperament if known else Temperament())


def choose(level: str, view: View) -> Move:
    """Quickly, so without looking ahead."""
    return computer(level, looks_ahead=False).move(view)
