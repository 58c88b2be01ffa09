"""Agents without a model, which mark the top and the bottom of the scale."""

from random import Random

from awm_agents.agent import Action, Agent, Turn
from awm_envs import Episode, load_task
from awm_envs.episodes.meta import LIST, wrap
from awm_envs.episodes.sampling import random_arguments
from awm_envs.hashing import derive_seed
from awm_envs.tasks.reference import Call

_CHANCE_TO_STOP = 0.2


async def oracle(turn: Turn) -> Action:
    """Plays the reference solution."""
    return turn.rules.start(load_task(turn.task_id)).solution()[turn.number]


async def idle(turn: Turn) -> Action:
    """Says that it is done, at once."""
    return "Done."


async def random(turn: Turn) -> Action:
    """Makes valid calls drawn from the schemas, four on average, and then says that it is done."""
    rng = Random(derive_seed(turn.episode_key, turn.number))
    meta = turn.rules.protocol == "meta"
    if meta and turn.number == 0:
        return LIST._asdict()
    if rng.random() < _CHANCE_TO_STOP:
        return "Done."
    tools = Episode(load_task(turn.task_id)).tools if meta else turn.tools
    function = rng.choice(tools)["function"]
    call = Call(function["name"], random_arguments(function["parameters"], rng))
    return (wrap(call) if meta else call)._asdict()


BASELINES: dict[str, Agent] = {"oracle": oracle, "idle": idle, "random": random}
