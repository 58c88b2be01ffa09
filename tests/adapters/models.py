"""Real tokenizers for the tests that work in tokens."""

from importlib.metadata import distribution


def tokenizer_with(template=None):
    """SmolLM2's tokenizer, with its own chat template or with TRL's copy of another model's."""
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct", pad_token="<|endoftext|>")
    if template:
        tokenizer.chat_template = distribution("trl").locate_file(f"trl/chat_templates/{template}.jinja").read_text()
    return tokenizer


def sampled(tokenizer, text):
    """The ids of a model that says `text` and stops."""
    return [*tokenizer.encode(text, add_special_tokens=False), tokenizer.eos_token_id]


def trained_text(tokenizer, ids, mask):
    return tokenizer.decode([int(id_) for id_, trained in zip(ids, mask, strict=True) if trained])


def said(actions):
    """What `trained_text` gives when exactly these actions are trained on."""
    return "".join(f"{action}<|im_end|>" for action in actions)
