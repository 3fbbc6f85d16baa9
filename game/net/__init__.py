"""Play over a network. Nothing imports this until somebody hosts or joins."""

import logging

# A stranger's bad request must not print a traceback.
logging.getLogger(__name__).addHandler(logging.NullHandler())
