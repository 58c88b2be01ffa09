"""The default embedder, and SmolLM2-135M-Instruct behind llama.cpp. So small a model writes no world."""

import os
import socket
import subprocess
import time
from contextlib import suppress

import httpx
import numpy as np
import pytest

from awm_generators.run.plan import EMBEDDER
from awm_generators.scenarios.embedding import NEAR_DUPLICATE, load_embedder
from awm_generators.scenarios.files import SEED_LIST, read_scenarios
from tests.agents.to_gguf import convert
from tests.generators.scripted_writer import KITES, command, corpus_of, generate, origins_of, report_of, writer

pytestmark = pytest.mark.heavy

REWORDED = (
    "A dock-based city bike rental app, in which a rider books e-bikes, changes membership plan and disputes fares."
)
NEW = "A kite loft's workshop book, where a sailmaker quotes repairs, orders spars and bills festivals."


@pytest.fixture
def url(tmp_path):
    convert(tmp_path / "model.gguf")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = "{}:{}".format(*probe.getsockname())
    program = [os.environ.get("LLAMA_SERVER", "llama-server"), "-m", tmp_path / "model.gguf", "--jinja"]
    flags = "--host {} --port {} -c 8192 -np 1 -t 1".format(*address.split(":")).split()
    with subprocess.Popen([*program, *flags]) as process:
        try:
            deadline, ready = time.monotonic() + 120, False
            while not ready:
                assert process.poll() is None and time.monotonic() < deadline, "llama-server did not start"
                time.sleep(0.5)
                with suppress(httpx.TransportError):
                    ready = httpx.get(f"http://{address}/health", trust_env=False).is_success
            yield f"http://{address}/v1"
        finally:
            process.kill()


def test_an_embedding_doesnt_depend_on_its_batch_and_no_two_seeds_are_near_duplicates():
    embed, seeds = load_embedder(EMBEDDER), [seed.text for seed in read_scenarios(SEED_LIST)]
    vectors = embed(seeds)
    assert np.allclose(embed(seeds[:1]), vectors[:1], atol=1e-4)
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-4)
    assert np.triu(vectors @ vectors.T, 1).max() < NEAR_DUPLICATE


def test_a_reworded_seed_is_dropped(out):
    script = writer(invent=f"CycleHire | transport | {REWORDED}\nKiteLoft | transport | {NEW}")
    assert generate(out, script, "--count", 1, "--category", "transport", "--single-pass")[0].exit_code == 0
    assert list(origins_of(out)) == ["KiteLoft-v0"]
    assert report_of(out)["scenarios"]["dropped"] == {"near-duplicate": 1}


def test_a_real_servers_replies_are_counted_set_aside_and_replayed(out, url):
    flags = [
        "generate",
        *KITES,
        "--out",
        out,
        "--model",
        "smol",
        "--temperature",
        0,
        "--max-tokens",
        24,
        "--repairs",
        1,
    ]
    assert "No world was admitted" in str(command(*flags, "--base-url", url).exception)
    report = report_of(out)
    assert (report["rejected"], report["stages"]["requirements"]["replies"], corpus_of(out)) == (1, 2, {})
    assert not report["tokens"]["estimated"] and 0 < report["tokens"]["output"] <= 48
    assert "No world was admitted" in str(command(*flags, "--replay").exception) and report_of(out) == report
