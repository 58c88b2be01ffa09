"""One agent, one task, one record."""

import asyncio
import inspect
import logging
import traceback
from pathlib import Path
from typing import Any

from awm_agents.agent import Agent, Rules, Turn
from awm_agents.client import ContextOverflow, EndpointError, Pending, RequestFailed, Usage
from awm_agents.client.chat import Message
from awm_agents.evaluation.records import Grade, Record
from awm_agents.transcript import as_completion, results_of
from awm_envs import Episode, NoSolution, Task, WorkerError, WorldError
from awm_envs.adapters.chat import opening
from awm_envs.hashing import digest

log = logging.getLogger(__name__)


def episode_key(task_id: str, index: int, attempt: int) -> str:
    """It goes into batch files, whose reader must not learn the family's name from it."""
    return f"{index}-{digest(task_id)[:8]}-{attempt}"


async def play(agent: Agent, task: Task, rules: Rules, index: int = 0, attempt: int = 0) -> Record:
    """Play to the end. A fault that isn't the model's gives a record with an `error` and no verdict.

    Raises `Pending` when the agent waits for a batch, and `EndpointError` when no episode can go on.
    """
    episode = rules.start(task)
    messages: list[Message] = [*opening(episode, spell_out_tools=False)]
    tools, key = episode.tools, episode_key(task.id, index, attempt)
    tokens, cut_off, turns = Usage(), [], 0
    outcome: dict[str, Any] = {}
    culprit = "the agent"
    try:
        while not outcome:
            culprit = "the agent"
            action = agent(Turn([dict(each) for each in messages], tools, turns, key, task.id, rules))
            reply = as_completion(await action if inspect.isawaitable(action) else action)
            tokens += reply.usage
            cut_off += [turns] * reply.cut_off
            turns += 1
            messages.append(message := reply.message())
            culprit = "the environment"
            step = await asyncio.to_thread(episode.step, message) if episode.blocks else episode.step(message)
            if step.results:
                messages += results_of(message, step)
            if step.verdict is not None:
                grade = Grade(**step.verdict.to_dict())
                if reply.cut_off and not grade.success and not step.truncated:
                    grade = _failed(grade, "cut_off", f"The last reply was cut off at the token limit. {grade.reason}")
                outcome = {"verdict": grade, "reward": step.reward}
    except (Pending, EndpointError, NoSolution):
        raise
    except ContextOverflow as error:
        if turns == 0:  # the model has done nothing yet, so it is the server's context that is too small
            outcome = {"error": f"before the first turn, {error}"}
        else:
            verdict = episode.step("").verdict  # to learn how far it had come
            assert verdict is not None
            reason = "The conversation outgrew the model's context."
            outcome = {"verdict": _failed(Grade(**verdict.to_dict()), "context_overflow", reason), "reward": 0.0}
    except (RequestFailed, WorkerError) as error:
        outcome = {"error": str(error)}
    except Exception as error:
        log.debug("%s raised in %s", culprit, task.id, exc_info=True)
        place = traceback.extract_tb(error.__traceback__)[-1]
        outcome = {"error": f"{culprit} raised {error!r} at {Path(place.filename).name}:{place.lineno}"}
    outcome = await asyncio.to_thread(_hosted, episode, outcome) if episode.blocks else outcome | _reference(episode)
    return Record(
        task_id=task.id,
        task_index=index,
        attempt=attempt,
        world=task.world_id,
        family=task.family,
        category=task.category,
        difficulty=str(task.difficulty),
        turns=turns,
        cut_off_turns=cut_off,
        tokens=tokens,
        messages=messages,
        **outcome,
    )


def _reference(episode: Episode) -> dict[str, Any]:
    return {
        "solution_length": len(episode.task.calls),
        "changes": episode.changes(),
        "expected_changes": episode.expected_changes(),
        "solution": episode.solution(),
    }


def _hosted(episode: Episode, outcome: dict[str, Any]) -> dict[str, Any]:
    """With no reference solution, the record's `solution` stays empty and its verdict gains `evidence`."""
    if grade := outcome.get("verdict"):
        outcome = outcome | {"verdict": Grade.model_validate(grade.model_dump() | {"evidence": episode.evidence()})}
    try:
        return outcome | {"changes": episode.changes()}
    except WorldError as error:
        return {"error": str(error)}


def _failed(grade: Grade, failure: str, reason: str) -> Grade:
    return grade.model_copy(update={"success": False, "failure": failure, "reason": reason})
