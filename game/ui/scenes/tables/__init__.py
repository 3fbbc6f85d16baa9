"""The table as a scene, and the pages that open from it."""
