"""Where a world starts: a sentence that is given, read from a file, or invented."""
