"""SkyRL's own data set and generator around a scripted engine. Nothing here starts Ray."""

import asyncio
import json
import sys
import typing
from unittest.mock import patch

import typing_extensions

from tests.adapters.models import sampled, tokenizer_with


class ScriptedEngine:
    def __init__(self, tokenizer, reply_to):
        self.tokenizer, self.reply_to = tokenizer, reply_to

    async def generate(self, request, model=None):
        transcript = self.tokenizer.decode(request["prompt_token_ids"][0])
        text = self.reply_to(transcript, transcript.count("<|im_start|>assistant") - 1)
        return {"responses": [text], "response_ids": [sampled(self.tokenizer, text)], "stop_reasons": ["stop"]}

    async def finish_session(self, session_id):
        pass


def play(parquet, reply_to):
    """Two rollouts of each row."""
    # SkyRL's trainer is written for Python 3.12. On 3.11 pydantic takes only the backport of TypedDict.
    with patch.object(typing, "TypedDict", typing_extensions.TypedDict):
        from skyrl.train.config import GeneratorConfig, SkyRLGymConfig
        from skyrl.train.dataset import PromptDataset
        from skyrl.train.generators.skyrl_gym_generator import SkyRLGymGenerator
        from skyrl.train.generators.utils import prepare_generator_input

    from awm_envs.adapters import skyrl

    skyrl.register()
    tokenizer = tokenizer_with("qwen3")
    rows = PromptDataset(str(parquet), tokenizer, max_prompt_length=12_000, num_workers=0)
    batch = rows.collate_fn([rows[index] for index in range(len(rows))])
    request, _ = prepare_generator_input(batch, 2, {}, "gsm8k", "train", 0)
    config = GeneratorConfig(max_input_length=30_000)
    generator = SkyRLGymGenerator(config, SkyRLGymConfig(), ScriptedEngine(tokenizer, reply_to), tokenizer)
    return asyncio.run(generator.generate(request, disable_tqdm=True))


if __name__ == "__main__":
    actions = json.loads(sys.argv[2])
    print([sum(rewards) for rewards in play(sys.argv[1], lambda _, turn: actions[turn])["rewards"]])
