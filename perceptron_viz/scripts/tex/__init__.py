"""TeX as a lecture needs it: typeset, in plain characters, and read out."""
