"""Adapters for RL libraries: choose tasks with `TaskList`, then hand them to the module named after your library.

The modules are `trl`, `verl`, `verifiers`, `openenv`, `skyrl` and `torchrl`. This package imports none of them, so
only the library that you use has to be installed.
"""

from awm_envs.adapters.tasks import TaskList

__all__ = ["TaskList"]
