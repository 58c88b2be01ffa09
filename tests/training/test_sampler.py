from collections import Counter
from dataclasses import replace

import pytest
import torch
from transformers import AutoModelForCausalLM

from awm_agents.training.packing import Row
from awm_agents.training.plans import Plans
from awm_agents.training.processes import Processes
from awm_agents.training.sampling import Request, open_sampler
from awm_agents.training.sampling.check import check
from awm_agents.training.sampling.with_transformers import TransformersSampler
from tests.training.setups import learner_for, plain_logprobs, recipe_with

pytestmark = pytest.mark.heavy

STOPS = range(1, 100)


def sampler_for(source, **keys):
    return open_sampler(source, recipe_with(**keys), STOPS, torch.device("cpu"))


def first_turn(temperature=0.3):
    prompts = [list(range(100, 130)), list(range(150, 167))]
    return [Request(group, prompts[group], 8, temperature, 10 * group + n) for n in range(5) for group in (0, 1)]


def as_row(request, reply):
    targets = list(range(len(request.context), len(request.context) + len(reply.ids)))
    return Row(request.context + reply.ids, targets, reply.logprobs, 1.0)


@pytest.mark.parametrize("pass_tokens", [7, 999])
def test_log_probabilities_are_the_models_through_turns_windows_and_dropouts(qwen, pass_tokens):
    sampler, plain = (
        sampler_for(qwen, model__micro_batch_tokens=pass_tokens),
        AutoModelForCausalLM.from_pretrained(qwen),
    )
    requests, endings = first_turn(), set()
    for turn in range(4):
        replies = sampler.generate(requests)
        for request, reply in zip(requests, replies, strict=True):
            expected = plain_logprobs(plain, as_row(request, reply), 0.3)
            torch.testing.assert_close(torch.tensor(reply.logprobs), expected, rtol=1e-3, atol=1e-3)
            assert not set(reply.ids[:-1]) & set(STOPS)
            endings.add("stop" if reply.ids[-1] in STOPS else len(reply.ids))
        kept = 15 if turn == 1 else None  # a history window drops the middle
        pairs = list(zip(requests, replies, strict=True))[2:]
        requests = [replace(r, context=[*r.context[:kept], *a.ids, 200, 201], seed=r.seed + 99) for r, a in pairs]
    assert endings == {"stop", 8}


def test_greedy_decoding_equals_generate(qwen):
    request = first_turn(0.0)[0]
    settings = {"do_sample": False, "max_new_tokens": 8, "eos_token_id": list(STOPS)}
    expected = AutoModelForCausalLM.from_pretrained(qwen).generate(torch.tensor([request.context]), **settings)
    assert sampler_for(qwen).generate([request])[0].ids == expected[0, len(request.context) :].tolist()


def test_tokens_are_drawn_as_often_as_their_probability_says(qwen):
    replies = sampler_for(qwen).generate([Request(0, [5, 6, 7], 1, 0.3, seed) for seed in range(4000)])
    chance = {reply.ids[0]: torch.tensor(reply.logprobs[0]).exp().item() for reply in replies}
    for token, count in Counter(reply.ids[0] for reply in replies).most_common(5):
        assert count == pytest.approx(4000 * chance[token], abs=4 * (4000 * chance[token]) ** 0.5)


def test_a_reply_does_not_depend_on_its_neighbours(qwen):
    together = sampler_for(qwen).generate(first_turn())
    assert [sampler_for(qwen).generate([r])[0].ids for r in first_turn()[:3]] == [each.ids for each in together[:3]]
    assert len({tuple(each.ids) for each in together}) > 2


def test_no_token_is_run_twice(qwen):
    sampler, run = sampler_for(qwen), []
    sampler._network.register_forward_pre_hook(lambda _, given: run.append(given[0].shape[1]))
    requests = [Request(0, list(range(100, 130)), 4, 0.0, seed) for seed in range(8)]
    reply = sampler.generate(requests)[0]
    context = [*requests[0].context, *reply.ids, 200, 201]
    sampler.generate([replace(request, context=context, max_tokens=1) for request in requests])
    assert sum(run) == len(context)


@pytest.mark.parametrize("keys", [{}, {"model__lora_rank": 4}], ids=str)
def test_the_ratio_to_the_sampler_is_one_after_a_sync_and_the_gap_is_logged(qwen, keys):
    learner, sampler = learner_for(qwen, sampling__temperature=0.3, **keys), sampler_for(qwen)

    def gap(learning_rate):
        rows = [as_row(*pair) for pair in zip(first_turn(), sampler.generate(first_turn()), strict=True)]
        metrics = learner.reinforce([[rows]], learning_rate)
        assert metrics["ratio"] == 1
        return metrics["sampler_gap"]

    assert gap(1e-2) < 1e-4
    assert gap(0.0) > 0.05
    sampler.wake(learner.policy.weights())
    assert gap(0.0) < 1e-4


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_the_check_passes_a_sound_sampler_and_fails_one_that_ignores_new_weights(qwen, monkeypatch, dtype):
    recipe = recipe_with(model__name=qwen, model__dtype=dtype)
    assert [passed for passed, _ in check(recipe, Plans.of(recipe).grpo, Processes())] == [True, True, True]
    monkeypatch.setattr(TransformersSampler, "wake", lambda *_: None)
    assert [passed for passed, _ in check(recipe, Plans.of(recipe).grpo, Processes())] == [True, True, False]
