"""From an episode to a verdict. Everything here is a pure function."""
