"""The numbers that every adapter reports beside the reward."""

from awm_envs import Episode


def episode_metrics(episode: Episode) -> dict[str, float]:
    """The same keys for every episode, because trainers stack them. One that was stopped early has no verdict."""
    verdict = episode.verdict
    return {
        "success": float(verdict is not None and verdict.success),
        "progress": float(verdict.progress if verdict else 0),
        "turns": float(episode.turns),
        "unfinished": float(verdict is None),
    }
