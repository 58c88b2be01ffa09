"""Score a served checkpoint with the official BFCL harness: `python benchmarks/bfcl.py CHECKPOINT --out DIR`.

Run it in a virtual environment of its own, with `pip install bfcl-eval soundfile`; it needs nothing of ours. Serve
the checkpoint under its absolute path, as `vllm serve "$(realpath CHECKPOINT)"` does. Prompts, parsing and scoring
are all the harness's. Running it again on the same folder asks only for the cases that have no answer yet.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.request import Request, urlopen

FAILED = "Error during inference"


def choose_cases(categories: list[str], limit: int | None) -> dict[str, list[str]]:
    from bfcl_eval.utils import load_dataset_entry, parse_test_category_argument

    try:
        names = parse_test_category_argument(categories)
    except Exception as error:  # the harness raises nothing narrower
        raise SystemExit(f"{error}. `bfcl test-categories` lists them.") from None
    return {name: [entry["id"] for entry in load_dataset_entry(name)[:limit]] for name in names}


def check_server(url: str) -> None:
    """The harness would wait for ever on a server that isn't there."""
    key = os.environ.get("REMOTE_OPENAI_API_KEY", "EMPTY")
    try:
        urlopen(Request(f"{url}/models", headers={"Authorization": f"Bearer {key}"}), timeout=60).close()
    except (OSError, ValueError) as error:
        raise SystemExit(f"No model server answers at {url}: {error}") from None


def drop_failed_requests(out: Path) -> list[str]:
    """The harness scores a request that failed as a wrong answer. Take those out, so that they are asked again."""
    failures = []
    for path in out.glob("result/**/*_result.json"):
        lines = {line: json.loads(line)["result"] for line in path.read_text(encoding="utf-8").splitlines()}
        failed = {line: result for line, result in lines.items() if str(result).startswith(FAILED)}
        if failed:
            path.write_text("".join(f"{line}\n" for line in lines if line not in failed), encoding="utf-8")
        failures += failed.values()
    return failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--url", default="http://127.0.0.1:8000/v1")
    parser.add_argument("--handler", default="Qwen/Qwen3-8B-FC", help="the harness's name for this kind of model")
    parser.add_argument("--categories", nargs="+", default=["single_turn", "multi_turn"])
    parser.add_argument("--limit", type=int, help="only the first cases of each category")
    parser.add_argument("--threads", type=int, default=32)
    options = parser.parse_args()
    checkpoint, out, url = options.checkpoint.resolve(), options.out.resolve(), options.url.rstrip("/")
    if not (checkpoint / "config.json").is_file():
        raise SystemExit(f"{checkpoint} has no config.json. Give a run's model folder, or one of its checkpoints.")
    check_server(url)

    out.mkdir(parents=True, exist_ok=True)
    owner, this = out / "checkpoint.txt", f"{checkpoint}\n{options.handler}\n"
    if owner.exists() and owner.read_text() != this:
        raise SystemExit(f"{out} holds the answers of another checkpoint or handler. Give another --out.")
    owner.write_text(this)
    os.environ |= {"BFCL_PROJECT_ROOT": str(out), "REMOTE_OPENAI_BASE_URL": url}
    cases = choose_cases(options.categories, options.limit)
    (out / "test_case_ids_to_generate.json").write_text(json.dumps(cases))

    def harness(command: str, *arguments: object) -> None:
        line = [sys.executable, "-m", "bfcl_eval", command, "--model", options.handler, *map(str, arguments)]
        if subprocess.run(line, stdout=sys.stderr).returncode:
            raise SystemExit(f"`bfcl {command}` failed.")

    served = ["--skip-server-setup", "--local-model-path", checkpoint, "--num-threads", options.threads]
    harness("generate", "--run-ids", *served)
    if failures := drop_failed_requests(out):
        raise SystemExit(f"{len(failures)} requests failed, so nothing was scored. Run it again. {failures[0]}")
    harness("evaluate", "--test-category", ",".join(cases), "--partial-eval")
    for category in cases:
        for path in out.glob(f"score/**/BFCL_v?_{category}_score.json"):
            score = json.loads(path.read_text(encoding="utf-8").partition("\n")[0])
            print(f"{category}: {score['correct_count']} of {score['total_count']} ({score['accuracy']:.1%})")


if __name__ == "__main__":
    main()
