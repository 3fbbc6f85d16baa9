"""Everything that is seen, heard and touched."""
