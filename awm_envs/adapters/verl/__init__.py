"""verl: a data set, an agent loop that plays episodes inside the rollout workers, and the paper's recipe.

Importing this package registers the loop. `actor_rollout_ref.model.external_lib=awm_envs.adapters.verl` has every
worker do that; `paper.yaml` sets it.
"""

from awm_envs.adapters.verl.loop import EpisodeLoop, dataset

__all__ = ["EpisodeLoop", "dataset"]
