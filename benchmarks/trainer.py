"""Episodes a second, beside TRL's GRPOTrainer: `python benchmarks/trainer.py [--model FOLDER]`. It needs `trl`.

Each trainer plays the same groups of cpu.toml's tasks and makes one update of all the weights, on the CPU, with no
KL and no gradient checkpointing. Ours samples freely. TRL's `generate` is then steered to the same replies, doing
all its usual work, so that both read and write the very same tokens. Ours would skip the update on groups whose
rewards are equal; here it trains on them, as TRL does. Loading is off the clock. The target is a ratio of 2.
"""

import argparse
import copy
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import torch
from transformers import LogitsProcessorList
from trl import GRPOConfig, GRPOTrainer

from awm_agents.evaluation.selection import Plan, Selection
from awm_agents.training.advantages import advantages
from awm_agents.training.learner import Learner
from awm_agents.training.models import load_tokenizer
from awm_agents.training.packing import pack
from awm_agents.training.processes import Processes
from awm_agents.training.recipe import Recipe, read_recipe
from awm_agents.training.rollouts import Player
from awm_agents.training.sampling import open_sampler
from awm_envs.adapters import TaskList
from awm_envs.adapters import trl as adapter

TARGET = 2
RECIPE = Path(__file__).parents[1] / "agents" / "recipes" / "cpu.toml"

Replies = dict[tuple[int, ...], list[list[int]]]


def ours(recipe: Recipe, tasks: TaskList) -> tuple[float, Replies, int]:
    """The CPU time of a step, the replies to each context, and the tokens in its rows."""
    processes, source = Processes(), recipe.model.name
    player = Player(recipe, load_tokenizer(source, recipe.episodes.context_tokens))
    learner, sampler = Learner(source, recipe, processes), open_sampler(source, recipe, player.stops, processes.device)
    plan = Plan.of(Selection(task_ids=tuple(task.id for task in tasks)))

    start, groups = time.process_time(), []
    sampler.wake(learner.policy.weights())
    for group, episodes in player.play(sampler, plan, range(len(plan)), [1.0] * recipe.grpo.rollouts):
        scored = zip(episodes, advantages(group.rewards, "grpo"), strict=True)
        groups.append([replace(row, advantage=advantage) for (row,), advantage in scored])
    learner.reinforce([groups], 1e-6)
    seconds = time.process_time() - start

    replies: Replies = defaultdict(list)
    rows = [row for rows in groups for row in rows]
    for row in rows:
        firsts = [at for at in row.targets if at - 1 not in row.targets]
        lasts = [at for at in row.targets if at + 1 not in row.targets]
        for first, last in zip(firsts, lasts, strict=True):
            replies[tuple(row.ids[:first])].append(row.ids[first : last + 1])
    tokens, distinct = sum(len(row.ids) for row in rows), sum(len(pack(rows).ids) for rows in groups)
    print(f"{len(rows)} episodes, {sum(map(len, replies.values()))} turns, {tokens:,} tokens", end=" ")
    print(f"({sum(len(row.targets) for row in rows):,} sampled, {distinct:,} distinct within their groups)")
    return seconds, replies, tokens


def theirs(recipe: Recipe, tasks: TaskList, replies: Replies, out: str) -> tuple[float, int]:
    rollouts = recipe.grpo.rollouts
    config = GRPOConfig(
        out,
        num_generations=rollouts,
        per_device_train_batch_size=1,  # no padding, which on a CPU is its fastest
        gradient_accumulation_steps=len(tasks) * rollouts,
        max_completion_length=recipe.episodes.context_tokens,
        max_steps=1,
        use_cpu=True,
        bf16=recipe.model.dtype == "bfloat16",
        gradient_checkpointing=False,
        report_to="none",
        save_strategy="no",
        disable_tqdm=True,
    )
    data = adapter.dataset(tasks)
    lengths = []  # TRL's own count of tokens leaves tool results out

    def counted(prompts: list[object], trainer: GRPOTrainer) -> dict[str, list[object]]:
        played = adapter.rollout(prompts, trainer)
        lengths.extend(map(len, played["prompt_ids"] + played["completion_ids"]))
        return played

    trainer = GRPOTrainer(recipe.model.name, adapter.reward, config, train_dataset=data, rollout_func=counted)
    generate = trainer.model.generate

    def steered(input_ids: torch.Tensor, attention_mask: torch.Tensor, generation_config: object) -> torch.Tensor:
        wanted = [
            replies[tuple(ids[mask > 0].tolist())].pop() for ids, mask in zip(input_ids, attention_mask, strict=True)
        ]

        def steer(so_far: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
            at = so_far.shape[1] - input_ids.shape[1]
            tokens = torch.tensor([[reply[min(at, len(reply) - 1)]] for reply in wanted])
            return torch.full_like(scores, -torch.inf).scatter(1, tokens, 0.0)

        settings = copy.deepcopy(generation_config)
        settings.max_new_tokens = recipe.episodes.turn_tokens
        steering = {"generation_config": settings, "logits_processor": LogitsProcessorList([steer])}
        return generate(input_ids=input_ids, attention_mask=attention_mask, **steering)

    trainer.model.generate = steered
    trainer.log = lambda *_: None
    start = time.process_time()
    trainer.train()
    return time.process_time() - start, sum(lengths)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--model", help="by default the recipe's, which makes no calls; a checkpoint plays several turns"
    )
    parser.add_argument("--tasks", type=int, default=2)
    parser.add_argument("--dtype", choices=["bfloat16", "float32"], default="float32")
    options = parser.parse_args()
    if torch.cuda.is_available():
        raise SystemExit("This compares CPU time. Hide the GPU with CUDA_VISIBLE_DEVICES=.")
    recipe = read_recipe(RECIPE)
    changes = {"name": options.model or recipe.model.name, "dtype": options.dtype, "trained_layers": None}
    recipe = recipe.model_copy(update={"model": recipe.model.model_copy(update=changes)})
    families = [f"awm/{family}-v0" for family in recipe.tasks.worlds]
    tasks = TaskList(families, options.tasks, difficulty="easy", max_turns=recipe.episodes.max_turns)

    our_seconds, replies, tokens = ours(recipe, tasks)
    with tempfile.TemporaryDirectory() as out:
        their_seconds, their_tokens = theirs(recipe, tasks, replies, out)
    episodes, ratio = options.tasks * recipe.grpo.rollouts, their_seconds / our_seconds
    print(f"episodes a CPU-second: ours {episodes / our_seconds:.3f}, TRL {episodes / their_seconds:.3f}")
    if any(replies.values()) or their_tokens != tokens:
        raise SystemExit(f"TRL did not play the same episodes: it saw {their_tokens:,} tokens.")
    print(f"ratio {ratio:.1f} (target {TARGET})")
    if ratio < TARGET:
        raise SystemExit("Below the target.")


if __name__ == "__main__":
    main()
