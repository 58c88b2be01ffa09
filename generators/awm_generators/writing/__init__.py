"""How a model writes one world: stages, replies, drafts and the gate."""
