"""verl's agent loop, and the rows that it takes."""

import asyncio
import time
from typing import Any
from uuid import uuid4

from datasets import Dataset
from pydantic import BaseModel, ConfigDict, PositiveInt, ValidationError
from verl.experimental.agent_loop.agent_loop import AgentLoopBase, AgentLoopMetrics, AgentLoopOutput, register

from awm_envs import AwmError
from awm_envs.adapters.metrics import episode_metrics
from awm_envs.adapters.tasks import TaskList, with_tickets
from awm_envs.adapters.tickets import Ticket, explain
from awm_envs.adapters.tokens import ChatTemplate, Rollout

_AGENT_NAME = "awm"


def dataset(tasks: TaskList) -> Dataset:
    """One row for each task; save it with `to_parquet`. verl repeats a row to make a group."""
    return Dataset.from_list(
        [
            {
                "data_source": ticket.namespace,
                "agent_name": _AGENT_NAME,
                "prompt": [{"role": "user", "content": task.request}],
                # The episode grades itself, but verl reads this column for its logs.
                "reward_model": {"style": "rule", "ground_truth": task.id},
                "extra_info": {"index": index, "ticket": ticket.dump()},
            }
            for index, (task, ticket) in enumerate(with_tickets(tasks))
        ]
    )


class _Limits(BaseModel):
    """The `awm` block of verl's config."""

    model_config = ConfigDict(extra="forbid")

    turn_tokens: PositiveInt | None = None
    history_turns: PositiveInt | None = None


@register(_AGENT_NAME)
class EpisodeLoop(AgentLoopBase):
    """Plays one row's episode and scores it, so that verl needs no reward function and no environment server."""

    async def run(self, sampling_params: dict[str, Any], **row: Any) -> Any:
        """One `AgentLoopOutput`, or a list of them when a history window splits the episode."""
        limits = self._limits()
        rollout = await asyncio.to_thread(self._open, (row.get("extra_info") or {}).get("ticket"), limits)
        request_id = uuid4().hex  # One for all turns keeps them on the server that has the prefix cached.
        metrics = AgentLoopMetrics()
        replies = []
        while not rollout.done:
            started = time.perf_counter()
            reply = await self.server_manager.generate(
                request_id=request_id,
                prompt_ids=rollout.context,
                sampling_params={
                    **sampling_params,
                    "max_tokens": min(rollout.room, limits.turn_tokens or rollout.room),
                },
            )
            sampled = time.perf_counter()
            if reply.stop_reason == "aborted":
                raise AwmError(f"The rollout server aborted a reply in {rollout.episode.task.id}, so it has no reward.")
            await asyncio.to_thread(rollout.add, reply.token_ids, reply.log_probs)
            metrics.generate_sequences += sampled - started
            metrics.tool_calls += time.perf_counter() - sampled
            replies.append(reply)

        # verl drops stale episodes by the oldest and newest weights that sampled them.
        extra_fields = {
            **replies[0].extra_fields,
            "max_global_steps": replies[-1].extra_fields.get("max_global_steps"),
            "reward_extra_info": episode_metrics(rollout.episode),
        }
        outputs = [
            AgentLoopOutput(
                prompt_ids=rollout.prompt,
                response_ids=sample.ids,
                response_mask=sample.mask,
                response_logprobs=sample.logprobs if replies[0].log_probs else None,
                reward_score=rollout.reward,
                num_turns=2 * len(replies),
                metrics=metrics,
                extra_fields=dict(extra_fields),
            )
            for sample in rollout.samples
        ]
        return outputs if limits.history_turns else outputs[0]

    def _limits(self) -> _Limits:
        try:
            limits = _Limits.model_validate(dict(self.config.get("awm") or {}))
        except ValidationError as error:
            raise AwmError(f"The awm block of verl's config is wrong: {explain(error)}") from None
        if limits.history_turns and not self.config.trainer.use_v1:
            raise AwmError(
                "awm.history_turns makes several samples of an episode, which only verl's V1 trainer takes. "
                "Set trainer.use_v1=true or awm.history_turns=null."
            )
        if self.rollout_config.enable_rollout_routing_replay:
            raise AwmError("Episodes don't record routed experts. Set rollout.enable_rollout_routing_replay=false.")
        return limits

    def _open(self, ticket: object, limits: _Limits) -> Rollout:
        rollout = Rollout(
            Ticket.load(ticket).open(),
            ChatTemplate(self.tokenizer, self.apply_chat_template_kwargs),
            max_tokens=self.rollout_config.response_length,
            history_turns=limits.history_turns,
        )
        # verl's own loops cut such a prompt from the left, which here would drop the policy and the tools.
        if len(rollout.prompt) > self.rollout_config.prompt_length:
            raise AwmError(
                f"The prompt of {rollout.episode.task.id} has {len(rollout.prompt)} tokens, but data.max_prompt_length "
                f'is {self.rollout_config.prompt_length}. Raise it, or use protocol="meta".'
            )
        return rollout
