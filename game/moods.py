"""The expressions that a face can wear."""

from typing import Literal

Mood = Literal["calm", "thinking", "pleased", "delighted", "surprised", "dismayed", "coughing"]
