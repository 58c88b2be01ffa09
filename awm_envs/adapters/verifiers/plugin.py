"""Installed as the module `awm_verifiers`, because verifiers loads plugins only by a top-level name."""

from awm_envs.adapters.verifiers import EpisodeEnv, EpisodeHarness, EpisodeTaskset

__all__ = ["EpisodeEnv", "EpisodeHarness", "EpisodeTaskset"]
