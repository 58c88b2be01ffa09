import json
import os

import pytest

import awm_envs
from awm_envs.adapters import TaskList
from tests.adapters.scripts import CORPUS, WORLD

# The libraries read these as they are imported, here and in the processes that tests start.
os.environ.update(
    DO_NOT_TRACK="1",
    GRADIO_ANALYTICS_ENABLED="False",
    HF_HUB_DISABLE_TELEMETRY="1",
    HF_UPDATE_DOWNLOAD_COUNTS="0",
    PRIME_RUNS_MODE="disabled",
    RAY_ENABLE_AUTO_CONNECT="0",  # A stray Ray call raises, where it would start a cluster.
    RAY_USAGE_STATS_ENABLED="0",
    TRL_EXPERIMENTAL_SILENCE="1",
    WANDB_MODE="disabled",
)


@pytest.fixture(scope="session", autouse=True)
def _corpus():
    awm_envs.register_corpus(CORPUS, namespace="test")


@pytest.fixture(scope="session")
def model_dir(tmp_path_factory):
    """A two-layer Qwen3 with random weights and Qwen3's chat template. A small vocabulary keeps training quick."""
    from transformers import Qwen3Config, Qwen3ForCausalLM, set_seed

    from tests.adapters.models import tokenizer_with

    episodes = [TaskList(WORLD, 8).episode(index) for index in range(8)]
    texts = [
        text for each in episodes for text in (each.system, each.request, json.dumps(each.tools), *each.solution())
    ]
    tokenizer = tokenizer_with("qwen3").train_new_from_iterator(texts, 1500, show_progress=False)
    config = Qwen3Config(
        vocab_size=len(tokenizer),
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=2,
        num_key_value_heads=2,
        head_dim=32,
        tie_word_embeddings=True,
        eos_token_id=tokenizer.eos_token_id,
        pad_token_id=tokenizer.pad_token_id,
    )
    set_seed(0)
    folder = tmp_path_factory.mktemp("model")
    Qwen3ForCausalLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder
