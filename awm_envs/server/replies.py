"""How the server answers: JSON bodies, and refusals that all have one shape."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, Field
from starlette.responses import Response

# With ASCII escapes, because an agent's text may hold half a surrogate pair, which UTF-8 can't carry.
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Problem(BaseModel):
    """Why a request was refused. A refused request changes nothing."""

    error: str = Field(description="What was wrong, and what to do.")
    code: str = Field(description="The cause, as a word for programs to compare.", examples=["no_episode"])


def json_reply(value: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(_encode(value), status, headers, "application/json")


class Refusal(Exception):
    """A request that the server won't carry out."""

    def __init__(self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.headers = headers

    def reply(self) -> Response:
        return json_reply({"error": str(self), "code": self.code}, self.status, self.headers)
