"""The project's one model client: chat completions from a live server or through batch files.

async with open_client("my-model", base_url="http://localhost:8000/v1") as client:
    completion = await client.complete(ChatRequest("greeting", [{"role": "user", "content": "Hello"}]))
"""

from pathlib import Path
from typing import Any

from awm_agents.client.batch import BatchClient
from awm_agents.client.chat import ChatRequest, Client, Completion, ToolCall, Usage
from awm_agents.client.errors import ContextOverflow, EndpointError, Pending, RequestFailed
from awm_agents.client.live import LiveClient
from awm_agents.client.local import LocalClient

__all__ = [
    "BatchClient",
    "ChatRequest",
    "Client",
    "Completion",
    "ContextOverflow",
    "EndpointError",
    "LiveClient",
    "LocalClient",
    "Pending",
    "RequestFailed",
    "ToolCall",
    "Usage",
    "open_client",
]


def open_client(model: str, *, batch_dir: str | Path | None = None, **live: Any) -> Client:
    """A `BatchClient` if `batch_dir` is given, else a `LiveClient` with the other settings."""
    return BatchClient(model, batch_dir) if batch_dir else LiveClient(model, **live)
