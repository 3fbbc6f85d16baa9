"""Numbers as a player reads them."""

_LONGEST_IN_FULL = 12  # digits


def compact(deal_number: int) -> str:
    """A long one by its two ends."""
    digits = str(deal_number)
    return digits if len(digits) <= _LONGEST_IN_FULL else f"{digits[:5]}…{digits[-5:]}"
