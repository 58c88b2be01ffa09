"""The pipeline in which a language model writes worlds."""
