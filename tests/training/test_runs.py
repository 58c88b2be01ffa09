"""Whole runs of the real command."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean

import pytest
import torch
from safetensors.torch import load_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from transformers import AutoModelForCausalLM, AutoTokenizer

from awm_agents.cli.train import train as train_command
from awm_agents.training.folder import Folder
from awm_agents.training.loop import train
from awm_agents.training.plans import Plans
from awm_agents.training.processes import Processes
from awm_envs import AwmError
from tests.training.setups import ROOT, SMOKE, overrides, recipe_with

pytestmark = pytest.mark.heavy

BIN = Path(sys.executable).parent


def command(out, **keys):
    return [BIN / "awm-envs", "train", SMOKE, "--out", out, *(f"--set={each}" for each in overrides(**keys))]


def finish(arguments):
    done = subprocess.run(
        arguments, capture_output=True, text=True, cwd=ROOT, env={**os.environ, "PYTHONPATH": str(ROOT)}
    )
    assert done.returncode == 0, done.stderr[-4000:]
    return done


def in_two_processes(*arguments):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = ["--main_process_ip=127.0.0.1", f"--main_process_port={free.getsockname()[1]}"]
    return finish(
        [BIN / "accelerate", "launch", "--multi_gpu", "--num_processes=2", *address, "--no_python", *arguments]
    )


def run_here(out, **keys):
    recipe = recipe_with(**keys)
    return train(recipe, Plans.of(recipe), out, Processes(), lambda *_: None)


def rows(out, name="metrics.jsonl"):
    lines = (out / name).read_text().splitlines()
    return [{key: value for key, value in json.loads(line).items() if "seconds" not in key} for line in lines]


def weights(out):
    return torch.cat([each.flatten() for each in load_file(out / "model" / "model.safetensors").values()])


@pytest.fixture(scope="module")
def smoke(tmp_path_factory):
    out = tmp_path_factory.mktemp("smoke")
    return out, finish(command(out))


@pytest.fixture(scope="module")
def short(smoke):
    """A few steps of each stage, from a model that already earns some reward."""
    (warm,) = smoke[0].glob("checkpoints/warm_start-*")
    grpo = {"grpo__steps": 6, "grpo__tasks": 3, "grpo__refills": 1, "grpo__tasks_per_update": 2, "grpo__kl": 0.01}
    start = {"model__name": str(warm), "warm_start__steps": 4, "warm_start__learning_rate": 1e-4}
    evaluation = {"evaluation__new_draws": 4, "evaluation__samples": 2}
    return {**start, **grpo, **evaluation, "checkpoints__every": 2, "model__micro_batch_tokens": 400}


def test_the_smoke_recipe_learns_by_grpo(smoke):
    out, _ = smoke
    rewards = [row["reward"] for row in rows(out)]
    assert fmean(rewards[-10:]) - fmean(rewards[:10]) >= 0.3
    gain = json.loads((out / "summary.json").read_text())["evaluation"]["new_draws"]["grpo"]["gain"]["sampled"]
    assert gain["value"] >= 0.3
    assert gain["interval"][0] > 0
    assert max(row.get("sampler_gap", 0) for row in rows(out)) < 1e-4


def test_a_run_shows_progress_and_leaves_models_events_and_a_plot(smoke):
    out, done = smoke
    assert "grpo 1/" in done.stderr
    assert "gain greedy" in done.stdout
    events = EventAccumulator(str(out / "tensorboard")).Reload().Scalars("grpo/reward")
    assert [event.value for event in events] == pytest.approx([row["reward"] for row in rows(out)])
    assert (out / "curve.png").read_bytes().startswith(b"\x89PNG")
    for folder in (out / "model", *out.glob("checkpoints/*")):
        _, report = AutoModelForCausalLM.from_pretrained(folder, output_loading_info=True)
        assert not any(report.values())
        assert AutoTokenizer.from_pretrained(folder).chat_template


@pytest.mark.parametrize("keys", [{}, {"model__lora_rank": 4}], ids=str)
def test_a_killed_run_ends_as_one_that_was_left_alone(short, tmp_path, keys):
    alone, killed = tmp_path / "alone", tmp_path / "killed"
    run_here(alone, **short, **keys)
    # First between two checkpoints of the warm start, then while one of GRPO's is being written.
    signs = [
        lambda: (killed / "warm_start.jsonl").exists() and (killed / "warm_start.jsonl").read_text().count("\n") >= 3,
        lambda: (killed / "checkpoints" / ".grpo-4.partial").exists(),
    ]
    for sign in signs[bool(keys) :]:
        with subprocess.Popen(command(killed, **short, **keys), stderr=subprocess.DEVNULL) as process:
            while process.poll() is None and not sign():
                time.sleep(0.002)
            process.kill()
        assert not (killed / "model").exists()
    run_here(killed, **short, **keys)
    assert sum(row["updates"] for row in rows(alone)[4:])
    assert torch.equal(weights(killed), weights(alone))
    assert all(
        rows(killed, name) == rows(alone, name) for name in ("metrics.jsonl", "warm_start.jsonl", "evaluations.jsonl")
    )
    assert sorted(path.name for path in (killed / "checkpoints").iterdir()) == ["grpo-4", "grpo-6", "warm_start-4"]


def test_a_finished_run_can_be_taken_further_but_not_changed(short, tmp_path):
    run_here(tmp_path / "whole", **short)
    run_here(out := tmp_path / "in_two", **short | {"grpo__steps": 3})
    run_here(out, **short)
    assert torch.equal(weights(out), weights(tmp_path / "whole"))
    with pytest.raises(AwmError, match=r"grpo\.kl: the run in .* has 0\.01, not 0\.5"):
        run_here(out, **short | {"grpo__kl": 0.5})
    with pytest.raises(AwmError, match=r"grpo\.steps: .* has made 6 already"):
        run_here(out, **short | {"grpo__steps": 5})
    with Folder(out).locked(), pytest.raises(AwmError, match="Another process"):
        run_here(out, **short)
    with pytest.raises(AwmError, match="holds other files"):
        run_here(tmp_path, **short)
    (out / "checkpoints" / "grpo-6" / "trainer" / ".metadata").unlink()
    with pytest.raises(AwmError, match="grpo-6 is damaged"):
        run_here(out, **short)


def test_held_out_worlds_are_evaluated_along_the_way(short, tmp_path):
    (corpus := tmp_path / "worlds").mkdir()
    text = (SMOKE.parent / "smoke_worlds" / "greenhouse.yaml").read_text()
    for name in ("Greenhouse", "Hothouse"):
        (corpus / f"{name}.yaml").write_text(text.replace("name: Greenhouse", f"name: {name}"))
    held_out = {"evaluation__held_out": 3, "evaluation__worlds": ["Hothouse"], "evaluation__every": 4}
    finish(command(tmp_path / "run", **short, **held_out, tasks__corpus=str(corpus)))
    found = [row for row in rows(tmp_path / "run", "evaluations.jsonl") if row["set"] == "held_out"]
    assert [(row["stage"], row["step"]) for row in found] == [("base", 0), ("warm_start", 4), ("grpo", 4), ("grpo", 6)]
    assert {score["world"] for row in found for score in row["scores"]} == {"recipe/Hothouse-v0"}


def test_two_sharded_processes_get_the_gradient_of_one_though_one_runs_out_of_rows(qwen, tmp_path):
    from tests.training.sharded_worker import CASES, results

    in_two_processes(sys.executable, "-m", "tests.training.sharded_worker", qwen, tmp_path / "results.pt")
    sharded = torch.load(tmp_path / "results.pt")
    for keys, (metrics, gradient, share) in zip(CASES, sharded, strict=True):
        expected_metrics, expected, _ = results(qwen, keys)
        tolerance = 0.1 if "model__dtype" in keys else 1e-3
        assert share == pytest.approx(0.5, abs=0.02)
        assert (gradient - expected).norm() < tolerance * expected.norm()
        assert metrics == pytest.approx(expected_metrics, rel=tolerance, abs=tolerance / 10)


def test_a_run_on_two_processes_is_the_run_on_one_and_either_resumes_the_other(short, tmp_path):
    run_here(one := tmp_path / "one", **short)
    run_here(two := tmp_path / "two", **short | {"grpo__steps": 2})
    in_two_processes(*command(two, **short | {"grpo__steps": 4}))
    run_here(two, **short)
    assert [row["reward"] for row in rows(two)] == [row["reward"] for row in rows(one)]
    start = torch.cat([each.flatten() for each in load_file(Path(short["model__name"], "model.safetensors")).values()])
    assert (weights(two) - weights(one)).norm() < 0.01 * (weights(one) - start).norm()


@pytest.mark.parametrize(("dtype", "native"), [("bfloat16", False), ("bfloat16", True), ("float32", False)])
def test_a_cpu_without_bfloat16_is_told_to_use_float32(tmp_path, monkeypatch, capsys, dtype, native):
    monkeypatch.setattr(torch.ops.mkldnn, "_is_mkldnn_bf16_supported", lambda: native)
    least = {"warm_start__steps": 1, "grpo__steps": 0, "evaluation__new_draws": 0}
    train_command(SMOKE, tmp_path / "run", overrides(**least, model__dtype=dtype))
    assert ("--set model.dtype=float32" in capsys.readouterr().err) == (dtype == "bfloat16" and not native)


def test_a_recipe_that_stopped_its_run_at_the_start_can_be_mended(tmp_path):
    least = {"warm_start__steps": 1, "grpo__steps": 0, "evaluation__new_draws": 1}
    with pytest.raises(AwmError, match=r"model\.name: can't load"):
        run_here(tmp_path / "run", **least, model__name=str(tmp_path))
    assert list(run_here(tmp_path / "run", **least)["evaluation"]["new_draws"]) == ["base", "warm_start"]
