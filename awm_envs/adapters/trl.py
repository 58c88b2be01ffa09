"""TRL: `GRPOTrainer(train_dataset=dataset(tasks), rollout_func=rollout, reward_funcs=reward, ...)`.

TRL's `environment_factory` fixes the tools for a whole run and hides the final message, which holds the answer. So
episodes are played in a `rollout_func`, with the trainer's own sampler.
"""

from collections.abc import Callable
from typing import Any

from accelerate.utils import gather_object
from datasets import Dataset

from awm_envs import AwmError
from awm_envs.adapters.metrics import episode_metrics
from awm_envs.adapters.tasks import TaskList, with_tickets
from awm_envs.adapters.tickets import Ticket
from awm_envs.adapters.tokens import ChatTemplate, Rollout

__all__ = ["dataset", "reward", "rollout"]


def dataset(tasks: TaskList) -> Dataset:
    """One row for each task. TRL repeats a row to make a group, so all its rollouts get the same task."""
    # A rollout_func is given the prompt and no other column, so the ticket travels inside the message.
    return Dataset.from_list(
        [
            {"prompt": [{"role": "user", "content": task.request, "ticket": ticket.dump()}], "task_id": task.id}
            for task, ticket in with_tickets(tasks)
        ]
    )


def rollout(prompts: list[Any], trainer: Any) -> dict[str, Any]:
    """Play an episode for each prompt. `max_completion_length` bounds its replies and tool results together."""
    max_tokens = trainer.max_completion_length
    if max_tokens is None:
        raise AwmError("Set max_completion_length in GRPOConfig: it is the number of tokens for a whole episode.")
    tokenizer = getattr(trainer.processing_class, "tokenizer", trainer.processing_class)
    template = ChatTemplate(tokenizer, trainer.chat_template_kwargs)
    rollouts = [Rollout(_ticket(prompt).open(), template, max_tokens=max_tokens) for prompt in prompts]

    logprobs = None
    while any(gather_object([not all(each.done for each in rollouts)])):
        live = [each for each in rollouts if not each.done]
        # Sharded models and vLLM need every process in each round, so one that has finished samples in vain.
        contexts = [each.context for each in live] or [rollouts[0].prompt]
        replies, logprobs, _ = trainer._generate_single_turn(contexts, None, {}, 1)
        for n, each in enumerate(live):
            each.add(replies[n], logprobs[n] if logprobs else None)

    samples = [each.samples[0] for each in rollouts]
    return {
        "prompt_ids": [each.prompt for each in rollouts],
        "completion_ids": [sample.ids for sample in samples],
        "env_mask": [sample.mask for sample in samples],
        "logprobs": [sample.logprobs for sample in samples] if logprobs else None,
        "episode_reward": [each.reward for each in rollouts],
        "episode_metrics": [episode_metrics(each.episode) for each in rollouts],
    }


def reward(
    *,
    log_metric: Callable[[str, float], None],
    episode_reward: list[float] | None = None,
    episode_metrics: list[dict[str, float]] | None = None,
    **_: Any,
) -> list[float]:
    """The rewards of the episodes that `rollout` played. Logs their metrics under `episode/`."""
    if episode_reward is None or episode_metrics is None:
        raise AwmError("No episode was played. Give GRPOTrainer rollout_func=awm_envs.adapters.trl.rollout too.")
    for name in episode_metrics[0]:
        log_metric(f"episode/{name}", sum(metrics[name] for metrics in episode_metrics) / len(episode_metrics))
    return episode_reward


def _ticket(prompt: Any) -> Ticket:
    return Ticket.load(prompt[-1].get("ticket") if isinstance(prompt, list) else None)
