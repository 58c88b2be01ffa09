"""Reference agents, the model client and evaluation."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from awm_agents.agent import Agent, Rules, Turn
    from awm_agents.evaluation.comparison import compare
    from awm_agents.evaluation.regrading import regrade
    from awm_agents.evaluation.run import evaluate
    from awm_agents.evaluation.selection import Selection
    from awm_agents.judge import JudgeError, JudgeReward
    from awm_agents.model_agent import ModelAgent

__all__ = [
    "Agent",
    "JudgeError",
    "JudgeReward",
    "ModelAgent",
    "Rules",
    "Selection",
    "Turn",
    "compare",
    "evaluate",
    "regrade",
]

_HOMES = {
    "Agent": "agent",
    "JudgeError": "judge",
    "JudgeReward": "judge",
    "ModelAgent": "model_agent",
    "Rules": "agent",
    "Selection": "evaluation.selection",
    "Turn": "agent",
    "compare": "evaluation.comparison",
    "evaluate": "evaluation.run",
    "regrade": "evaluation.regrading",
}


def __getattr__(name: str) -> Any:
    """Import on first use: every `awm-envs` command loads this package, and most need none of it."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
