"""The Gymnasium shell around an episode."""
