from dataclasses import replace

import pytest
import torch
import transformers
from transformers import AutoModelForCausalLM, AutoTokenizer

from awm_agents.training.models import load_network, load_tokenizer
from awm_agents.training.packing import Row, pack
from awm_envs import AwmError
from tests.training.setups import gradients, learner_for, plain_logprobs, random_groups

pytestmark = pytest.mark.heavy

GROUPS = random_groups(3)
ROWS = [row for rows in GROUPS for row in rows]


@pytest.mark.parametrize("source", ["model", "qwen"])
@pytest.mark.parametrize("checkpointing", [False, True])
def test_running_a_shared_prompt_once_gives_the_plain_gradients(request, source, checkpointing):
    source = request.getfixturevalue(source)
    policy = learner_for(source, model__gradient_checkpointing=checkpointing).policy
    plain, lengths = AutoModelForCausalLM.from_pretrained(source), []
    policy.network.model.layers[0].mlp.register_forward_pre_hook(lambda _, given: lengths.append(given[0].shape[1]))
    ours, theirs = policy.logprobs(ROWS, 0.7), torch.cat([plain_logprobs(plain, row, 0.7) for row in ROWS])
    weights = torch.randn(len(ours), generator=torch.Generator().manual_seed(0))
    (ours @ weights).backward()
    (theirs @ weights).backward()
    torch.testing.assert_close(ours, theirs, rtol=1e-4, atol=1e-4)
    for mine, other in zip(policy.trained, plain.parameters(), strict=True):
        assert (mine.grad - other.grad).norm() < 1e-4 * other.grad.norm()
    assert len(lengths) == 1 + checkpointing
    assert lengths[0] < sum(len(row.ids) for row in ROWS) / 2


def test_bfloat16_follows_float32_and_keeps_its_weights_in_float32(qwen):
    long = [
        [replace(row, ids=[*range(2, 202), *row.ids], targets=[200 + at for at in row.targets]) for row in GROUPS[0]]
    ]
    half, full = learner_for(qwen, model__dtype="bfloat16"), learner_for(qwen)
    assert 0.99 < torch.cosine_similarity(gradients(half, long), gradients(full, long), dim=0) < 1 - 1e-6
    assert {weight.dtype for weight in half.policy.trained} == {torch.float32}


def test_logits_are_made_only_where_there_is_a_loss(qwen):
    policy, made = learner_for(qwen).policy, []
    policy.network.lm_head.register_forward_hook(lambda *seen: made.append(seen[2].shape[1]))
    policy.logprobs(ROWS)
    assert made == [len(set(pack(ROWS).predictors))]
    assert made[0] < sum(len(row.targets) for row in ROWS)


@pytest.mark.parametrize("ratio", ["token", "sequence"])
def test_tool_output_is_in_no_loss_denominator_kl_or_ratio(qwen, ratio):
    learner = learner_for(qwen, grpo__kl=0.5, grpo__ratio=ratio)
    learner.imitate(GROUPS, 1e-2)  # away from the reference, so that the KL has a gradient
    followed = [[replace(row, ids=[*row.ids, 7, 8, 9, 10]) for row in rows] for rows in GROUPS]
    torch.testing.assert_close(gradients(learner, followed), gradients(learner, GROUPS), rtol=1e-3, atol=1e-6)
    before, after = learner.reinforce([GROUPS], 0.0), learner.reinforce([followed], 0.0)
    assert before["kl"] > 0.01
    assert after == pytest.approx(before, rel=1e-4)


@pytest.mark.parametrize("ratio", ["token", "sequence"])
@pytest.mark.parametrize("tokens", [1, 70])
def test_the_gradient_does_not_depend_on_the_micro_batch_split(qwen, tokens, ratio):
    split, whole = (learner_for(qwen, model__micro_batch_tokens=n, grpo__ratio=ratio) for n in (tokens, 9999))
    assert len(split._batches(GROUPS)) > len(whole._batches(GROUPS)) == 1
    torch.testing.assert_close(gradients(split, GROUPS), gradients(whole, GROUPS), rtol=1e-3, atol=1e-6)
    assert split.reinforce([GROUPS], 0.0) == pytest.approx(whole.reinforce([GROUPS], 0.0), rel=1e-4)


def test_an_update_favours_the_rows_with_an_advantage(qwen):
    learner = learner_for(qwen)
    rows = [Row([5, 6, 7, token], [3], [-7.0], advantage) for token, advantage in ((8, 1.0), (9, -1.0))]
    before = learner.policy.logprobs(rows).detach()
    learner.reinforce([[rows]], 1e-3)
    assert (learner.policy.logprobs(rows) - before).sign().tolist() == [1, -1]


def test_later_updates_of_a_step_are_measured_against_the_policy_that_sampled(qwen):
    assert learner_for(qwen).reinforce([GROUPS], 1e-2)["clip_fraction"] == 0
    assert learner_for(qwen).reinforce([GROUPS, GROUPS], 1e-2)["clip_fraction"] > 0.1


@pytest.mark.parametrize("keys", [{}, {"model__lora_rank": 4}, {"model__trained_layers": 1}], ids=str)
def test_the_export_is_the_policy_and_the_reference_stays_where_it_began(qwen, tmp_path, keys):
    learner = learner_for(qwen, grpo__kl=0.1, sampling__temperature=0.7, **keys)
    start = learner.policy.logprobs(ROWS, 0.7).detach()
    assert learner.reinforce([GROUPS], 1e-2)["kl"] == pytest.approx(0, abs=1e-6)
    now = learner.policy.logprobs(ROWS, 0.7).detach()
    expected = ((start - now).exp() - (start - now) - 1).mean().item()
    assert expected > 1e-3
    assert learner.reinforce([GROUPS], 0.0)["kl"] == pytest.approx(expected, rel=1e-3)

    learner.policy.export(tmp_path, AutoTokenizer.from_pretrained(qwen))
    loaded, report = AutoModelForCausalLM.from_pretrained(tmp_path, output_loading_info=True)
    assert not any(report.values())
    exported = torch.cat([plain_logprobs(loaded, row, 0.7) for row in ROWS])
    torch.testing.assert_close(exported, now, rtol=1e-4, atol=1e-4)
    original = AutoModelForCausalLM.from_pretrained(qwen)
    assert torch.equal(loaded.lm_head.weight, original.lm_head.weight) == bool(keys)


def test_a_small_lora_change_survives_merging_into_bfloat16(qwen):
    policy = learner_for(qwen, model__lora_rank=4, model__dtype="bfloat16").policy
    before, changes = dict(policy.weights()), {}
    for name, module in policy.network.named_modules():
        if hasattr(module, "lora_A"):
            assert torch.equal(before[f"{name}.weight"], module.base_layer.weight)
            torch.nn.init.normal_(module.lora_B["default"].weight, std=1e-4)
            changes[f"{name}.weight"] = 2 * module.lora_B["default"].weight @ module.lora_A["default"].weight
    after = dict(policy.weights())
    kept = sum(((after[name].float() - before[name].float()) * change).sum() for name, change in changes.items())
    assert (kept / sum(change.square().sum() for change in changes.values())).item() == pytest.approx(1, abs=0.1)
    assert all(torch.equal(weight, after[name]) for name, weight in policy.weights())


def test_a_gradient_that_is_not_finite_stops_the_run_before_it_harms_the_weights(qwen):
    learner = learner_for(qwen)
    with pytest.raises(AwmError, match="not finite"):
        learner.reinforce([[[replace(ROWS[0], advantage=float("nan"))]]], 1e-3)
    assert all(weight.isfinite().all() for weight in learner.policy.trained)


def test_models_that_packing_would_get_wrong_are_refused(qwen, tmp_path):
    AutoTokenizer.from_pretrained(qwen).save_pretrained(tmp_path)
    transformers.MistralConfig(sliding_window=64).save_pretrained(tmp_path)
    with pytest.raises(AwmError, match=r"model\.name: .* has sliding_attention"):
        load_tokenizer(str(tmp_path), 128)
    shape = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2, "num_key_value_heads": 2}
    config = transformers.Lfm2Config(
        **shape, vocab_size=64, num_hidden_layers=2, full_attn_idxs=[1], initializer_range=0.3
    )
    transformers.Lfm2ForCausalLM(config).save_pretrained(tmp_path)
    with pytest.raises(AwmError, match="layers that are not plain attention"):
        load_network(str(tmp_path), "auto")
    with pytest.raises(AwmError, match=r"episodes\.context_tokens: .* 32,768 tokens at most"):
        load_tokenizer(qwen, 40000)
