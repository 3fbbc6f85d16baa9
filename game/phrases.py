"""Numbers as a player reads them."""

_LONGEST_IN_FULL = 12  # digits


def plural(count: int, noun: str, several: str = "") -> str:
    return f"{count:,} {noun if count == 1 else several or noun + 's'}"


def listed(names: list[str]) -> str:
    *first, last = names
    return f"{', '.join(first)} and {last}" if first else last


def number(value: float, signed: bool = False) -> str:
    """A whole number with a dash for its minus, which in Noto Sans is tiny."""
    whole = round(value)
    return f"{whole:{'+' if signed and whole else ''},}".replace("-", "–")


def compact(deal_number: int) -> str:
    """A long one by its two ends."""
    digits = str(deal_number)
    return digits if len(digits) <= _LONGEST_IN_FULL else f"{digits[:5]}…{digits[-5:]}"
