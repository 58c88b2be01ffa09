"""A model small enough to learn on a CPU in a minute or two. Nothing is downloaded."""

from pathlib import Path

import torch
from tokenizers import Regex, Tokenizer, decoders, models, trainers
from tokenizers.pre_tokenizers import ByteLevel, Sequence, Split  # type: ignore[attr-defined, unused-ignore]
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

from awm_agents.evaluation.selection import Plan
from awm_agents.training.folder import partial, publish
from awm_agents.training.recipe import Recipe
from awm_envs.adapters.chat import opening
from awm_envs.hashing import derive_seed

TINY = "tiny"
"""The `model.name` that asks for it."""

_TASKS_READ = 64
_START, _END = "<|im_start|>", "<|im_end|>"
_TEMPLATE = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def make_tiny_model(recipe: Recipe, plan: Plan, folder: Path) -> str:
    """Write a two-layer Llama with random weights, and a tokenizer fitted to the plan's text, unless they exist."""
    if not folder.exists():
        tokenizer = _tokenizer(recipe, plan)
        shape = {"hidden_size": 64, "intermediate_size": 192, "num_hidden_layers": 2, "num_attention_heads": 4}
        tokens = {"vocab_size": len(tokenizer), "bos_token_id": None, "eos_token_id": tokenizer.eos_token_id}
        others = {"num_key_value_heads": 2, "max_position_embeddings": 1 << 17, "initializer_range": 0.1}
        config = LlamaConfig(**shape, **tokens, **others)
        torch.manual_seed(derive_seed(recipe.seed, "tiny"))
        LlamaForCausalLM(config).save_pretrained(partial(folder))
        tokenizer.save_pretrained(partial(folder))
        publish(folder)
    return str(folder)


def _tokenizer(recipe: Recipe, plan: Plan) -> PreTrainedTokenizerFast:
    texts = []
    for index in range(_TASKS_READ):
        episode = recipe.episodes.rules.start(plan.task(index))
        texts += [message["content"] for message in opening(episode, spell_out_tools=True)]
        for action in episode.solution() if episode.task.has_solution else ():
            texts += [action] if episode.done else [action, episode.step(action).observation]
    tokenizer = Tokenizer(models.BPE())
    # Whole phrases become tokens. Prompts are then short, and a call is so few tokens that sampling can hit on it.
    phrases = Split(Regex(r"[,\n]"), "merged_with_next")
    tokenizer.pre_tokenizer = Sequence([phrases, ByteLevel(False, use_regex=False)])
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(
        vocab_size=2048, min_frequency=3, special_tokens=[_START, _END], initial_alphabet=alphabet, show_progress=False
    )
    tokenizer.train_from_iterator(texts, trainer)
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token=_END, chat_template=_TEMPLATE)
