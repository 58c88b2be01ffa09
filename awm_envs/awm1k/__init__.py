"""Corpora in the AgentWorldModel-1K format, behind the same task and episode classes. docs/awm1k.md is the manual."""
