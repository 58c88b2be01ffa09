"""Sentence embeddings on the CPU, from a model in ONNX form."""

from collections.abc import Callable, Sequence
from itertools import compress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from awm_envs.errors import AwmError

Vectors = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Vectors]
"""Gives one row of length 1 for each text, so that a dot product is a cosine."""

NEAR_DUPLICATE = 0.85
_BATCH, _LONGEST = 32, 256


def load_embedder(name: str) -> Embed:
    """A model that is pooled by the mean: a folder or hub repository with `tokenizer.json` and `onnx/model.onnx`."""
    try:
        from onnxruntime import InferenceSession
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(_find(name, "tokenizer.json"))
        session = InferenceSession(_find(name, "onnx/model.onnx"), providers=["CPUExecutionProvider"])
    except ImportError as error:
        raise AwmError(f"Comparing scenarios needs {error.name}: install awm-envs with the extra [generate].") from None
    except Exception as error:  # each of the three libraries has errors of its own, and one raises plain Exception
        cause = str(error).strip().partition("\n")[0]
        advice = "Give --embedder a hub name or a folder with tokenizer.json and onnx/model.onnx."
        raise AwmError(f"The embedding model {name} cannot be loaded ({cause}). {advice}") from None
    encoder = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer  # a step that tokenizers 1.0 added

    def embed_batch(texts: Sequence[str]) -> Vectors:
        # A tokenizer's file may ask for any padding or none, so it is taken off and done again.
        rows = [list(compress(text.ids, text.attention_mask))[:_LONGEST] for text in map(encoder.encode, texts)]
        ids, mask = np.zeros((2, len(rows), max(map(len, rows))), dtype=np.int64)
        for at, row in enumerate(rows):
            ids[at, : len(row)], mask[at, : len(row)] = row, 1
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        tokens = session.run(None, {wanted.name: inputs[wanted.name] for wanted in session.get_inputs()})[0]
        sums = (tokens * mask[:, :, None]).sum(axis=1)
        return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True), dtype=np.float32)

    return lambda texts: np.concatenate([embed_batch(texts[at : at + _BATCH]) for at in range(0, len(texts), _BATCH)])


def _find(name: str, file: str) -> str:
    if Path(name).is_dir():
        return str(Path(name) / file)
    from huggingface_hub import hf_hub_download

    return str(hf_hub_download(name, file))
