"""Messages between a worker and its parent: JSON and opaque bytes, so that reading one can run no code."""

import json
import struct
from typing import IO, Any

MAX_BYTES = 64 * 2**20
OUT_OF_MEMORY = 3  # a worker's exit status

_SIZES = struct.Struct("<II")


def send(pipe: IO[bytes], message: Any, state: bytes = b"") -> None:
    text = json.dumps(message).encode()
    rest = memoryview(_SIZES.pack(len(text), len(state)) + text + state)
    while rest:
        rest = rest[pipe.write(rest) :]


def receive(pipe: IO[bytes]) -> tuple[Any, bytes]:
    """Raises EOFError once the other side has gone, and ValueError on anything but a message."""
    text_size, state_size = _SIZES.unpack(_read(pipe, _SIZES.size))
    if text_size + state_size > MAX_BYTES:
        raise ValueError("The message is too large.")
    data = _read(pipe, text_size + state_size)
    return json.loads(data[:text_size]), data[text_size:]


def _read(pipe: IO[bytes], size: int) -> bytes:
    # The pipes are unbuffered, as a buffer's lock and content would be copied into a forked process.
    parts = []
    while size:
        if not (part := pipe.read(size)):
            raise EOFError
        parts.append(part)
        size -= len(part)
    return b"".join(parts)
