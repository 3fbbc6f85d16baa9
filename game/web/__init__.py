"""The page, and the JSON that it draws. Nothing here opens a socket."""

from pathlib import Path

PAGE = Path(__file__).with_name("page")
