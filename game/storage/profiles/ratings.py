"""A profile's rated and reviewed matches, kept apart from the saves so a deletion changes none."""

import msgspec

from game.model.results import RatedMatch, ReviewedMatch
from game.storage.format.documents import optional
from game.storage.section_file import SectionFile

SECTIONS = ("about", "deals", "matches", "reviews")
_SPENT = ""


class RatingBook:
    def __init__(self, store: SectionFile) -> None:
        self._store = store

    @property
    def is_begun(self) -> bool:
        """False until the matches from before there was a book have been entered."""
        return self._store["about"].get("begun") is True

    def begin(self, earned: dict[str, RatedMatch], deals: dict[int, str | None]) -> None:
        """`deals` holds each deal number met so far, with the match that may yet be rated on it."""
        self._store.change_all(
            about={"begun": True},
            deals={_key(seed): match_id or _SPENT for seed, match_id in deals.items()},
            matches=msgspec.to_builtins(earned),
        )

    @property
    def matches(self) -> dict[str, RatedMatch]:
        """By id, oldest first."""
        written = self._store["matches"].items()
        return {key: read for key, each in written if (read := optional(each, RatedMatch, None))}

    @property
    def awaited(self) -> set[str]:
        """The matches that will be rated when they end."""
        return {each for each in self._store["deals"].values() if isinstance(each, str) and each}

    def holder_of(self, seed: int) -> str | None:
        """The match that may be rated on these cards: empty if none may, None if they are new."""
        return optional(self._store["deals"].get(_key(seed)), str, None)

    def expect(self, seed: int, match_id: str) -> None:
        self._store.change("deals", {_key(seed): match_id})

    def spend(self, seed: int) -> None:
        if self.holder_of(seed) != _SPENT:
            self.expect(seed, _SPENT)

    def enter(self, seed: int, match_id: str, rated: RatedMatch) -> None:
        self._store.change_all(
            deals={_key(seed): _SPENT}, matches={match_id: msgspec.to_builtins(rated)}
        )

    @property
    def reviews(self) -> list[ReviewedMatch]:
        """Oldest first."""
        read = (optional(each, ReviewedMatch, None) for each in self._store["reviews"].values())
        return sorted(filter(None, read), key=lambda each: each.when.timestamp())

    def review_of(self, seed: int, moves: int) -> ReviewedMatch | None:
        return optional(self._store["reviews"].get(f"{_key(seed)} {moves}"), ReviewedMatch, None)

    def keep_review(self, seed: int, moves: int, review: ReviewedMatch) -> None:
        """The number of moves tells apart two matches on the same cards."""
        self._store.change("reviews", {f"{_key(seed)} {moves}": msgspec.to_builtins(review)})


def _key(seed: int) -> str:
    """A deal number can have 1,000 digits, and gives away the cards."""
    from hashlib import blake2b  # It loads OpenSSL, which the title can do without.

    return blake2b(hex(seed).encode(), digest_size=8).hexdigest()
