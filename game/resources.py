"""Where the pictures, sounds, lessons and networks are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# Wheels and the packaged app hold the assets inside the package; a checkout holds them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
