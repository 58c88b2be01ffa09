"""From a compiled world to a seeded database, and the tool calls that run on it."""
