"""From a task to an episode: actions in, observations and rewards out."""
