"""What one guest, or one stranger, may ask of a host. docs/protocol.md states them."""

MESSAGE_BYTES = 16_384
MESSAGE_BURST, MESSAGES_A_SECOND = 300, 50
UNREAD_MESSAGES = 500
STRANGERS = 64  # connections without a seat; past that, the oldest is dropped
REQUEST_SECONDS = 60  # to ask for a file and to read it
JOIN_SECONDS = 10
WRONG_TRY_SECONDS = 1.0
SILENT_SECONDS = 10  # after which a page's script is taken to be asleep
WATCHERS = 16
RENAME_SECONDS = 3


class Allowance:
    """A bucket of messages, which fills as time passes."""

    def __init__(self, now: float) -> None:
        self._left, self._counted_at = float(MESSAGE_BURST), now

    def spend(self, now: float) -> bool:
        self.refund((now - self._counted_at) * MESSAGES_A_SECOND)
        self._left, self._counted_at = self._left - 1, now
        return self._left >= 0

    def refund(self, messages: float = 1) -> None:
        self._left = min(self._left + messages, MESSAGE_BURST)
