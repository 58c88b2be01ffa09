from importlib.util import find_spec
from pathlib import Path

import pytest

LIGHT = {"test_recipes.py", "test_advantages.py", "test_packing.py", "test_scores.py"}
if not all(map(find_spec, ("torch", "accelerate", "peft", "tensorboard", "matplotlib"))):
    collect_ignore = [path.name for path in Path(__file__).parent.glob("test_*.py") if path.name not in LIGHT]


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    """The folder of a tiny model with random weights."""
    from awm_agents.training.plans import Plans
    from awm_agents.training.tiny import make_tiny_model
    from tests.training.setups import recipe_with

    recipe = recipe_with()
    return make_tiny_model(recipe, Plans.of(recipe).warm_start, tmp_path_factory.mktemp("models") / "tiny")


@pytest.fixture(scope="session")
def qwen(model, tmp_path_factory):
    """The paper's architecture at that size, with tied embeddings and weights large enough for context to matter."""
    import torch
    from transformers import AutoTokenizer, Qwen3Config, Qwen3ForCausalLM

    folder, tokenizer = tmp_path_factory.mktemp("qwen"), AutoTokenizer.from_pretrained(model)
    shape = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "head_dim": 8}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2}
    config = Qwen3Config(**shape, **heads, vocab_size=len(tokenizer), tie_word_embeddings=True, initializer_range=0.2)
    torch.manual_seed(0)
    Qwen3ForCausalLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)
