"""The game alone in a browser: these modules run in a worker, behind the files in `page`."""

from pathlib import Path

SITE_PAGE = Path(__file__).with_name("page")
