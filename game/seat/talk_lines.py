"""The characters' lines. None may tell, or seem to tell, of a card that is still hidden."""

from typing import Literal

Occasion = Literal[
    "last card", "warns", "calls", "steals", "robbed", "digs", "sees a dig", "melds", "admires",
    "lays off", "is laid off on", "short stock", "goes out", "coughs", "caught",
]  # fmt: skip

COUGH = "(a modest cough)"

LINES: dict[Occasion, tuple[str, ...]] = {
    "last card": ("One card left!", "Down to one.", "Just the one now.", "Count them: one."),
    "warns": ("Only one left?", "Watch out, everyone.", "That was quick.", "Time to tidy up."),
    "calls": ("Rummy!", "Rummy, I think!", "Rummy! Thank you."),
    "steals": ("I'll borrow that.", "Fair exchange.", "Come along, joker."),
    "robbed": ("My joker!", "Daylight robbery.", "I was using that.", "Stop, thief!"),
    "digs": ("I'll take the lot.", "Don't mind if I do.", "What a haul.", "Mine, all mine."),
    "sees a dig": ("All of those?", "Bold.", "Need a bigger hand?", "There goes the row."),
    "melds": ("There we are.", "Make room!", "That will do nicely.", "Chalk that up."),
    "admires": ("Nicely done.", "Oh, very good.", "Handsome.", "Well played."),
    "lays off": ("Room for one more?", "Much obliged.", "Every little helps."),
    "is laid off on": ("Help yourself.", "You're welcome.", "I built that, you know."),
    "short stock": ("Not many left.", "The stock's running low.", "Last orders."),
    "goes out": ("And I'm out!", "That's me done.", "Count them up!", "Out!"),
    "coughs": (COUGH,),
    "caught": ("Oh dear.", "One more turn, I needed.", "Must we count these?", "Ouch."),
}

# Each character's own, which it says before any of the others.
OWN_LINES: dict[str, dict[Occasion, str]] = {
    "pip": {"last card": "One! Just one!", "goes out": "First! I'm first!", "caught": "Oops."},
    "barnaby": {"melds": "Ho ho! Splendid!", "admires": "Bravo!", "caught": "But so pretty!"},
    "maud": {"melds": "Neat and tidy.", "sees a dig": "What a mess.", "goes out": "All put away."},
    "rook": {"digs": "Another verse!", "goes out": "And… finale!", "caught": "A sad ballad."},
    "fenn": {"last card": "One arrow left.", "goes out": "Bullseye.", "calls": "Rummy! Got it."},
    "rosalind": {"digs": "Just weeding.", "melds": "In full bloom.", "robbed": "How thorny."},
    "ferris": {"digs": "I'll buy in bulk.", "steals": "A bargain.", "caught": "A poor quarter."},
    "garrick": {"calls": "Halt! Rummy!", "warns": "To your posts.", "goes out": "All's well."},
    "osric": {"melds": "Advance.", "sees a dig": "Overextended.", "goes out": "The field is mine."},
    "isolde": {"last card": "Tick, tock.", "goes out": "Too slow, dears.", "admires": "Not bad."},
    "vesna": {"last card": "One.", "goes out": "Done.", "sees a dig": "Noted."},
    "aldous": {"admires": "I taught that one.", "goes out": "As ever.", "caught": "Well, well."},
}
