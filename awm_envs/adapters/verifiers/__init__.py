"""verifiers: a task set with its own harness and environment. Its id on verifiers' command line is `awm-verifiers`."""

from awm_envs.adapters.verifiers.harness import EpisodeEnv, EpisodeHarness
from awm_envs.adapters.verifiers.taskset import EpisodeTaskset

# verifiers finds a plugin's classes here.
__all__ = ["EpisodeEnv", "EpisodeHarness", "EpisodeTaskset"]
