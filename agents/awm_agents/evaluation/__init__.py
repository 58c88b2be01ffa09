"""Running an agent on tasks, and saying how well it did."""
