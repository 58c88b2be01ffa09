"""A run over many scenarios, which can be stopped, resumed and replayed."""
