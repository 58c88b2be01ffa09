"""From a file to a typed world: YAML, the models, and the small languages inside their strings."""
