"""Why a request has no completion. The class says who can mend it."""

from awm_envs.errors import AwmError


class EndpointError(AwmError):
    """No request can succeed: the server is down, or the key or the model's name is wrong. Stop the run."""


class RequestFailed(AwmError):
    """This request was refused, or failed on every try. Others may still succeed."""


class ContextOverflow(RequestFailed):
    """The prompt doesn't fit the model's context."""


class Pending(AwmError):
    """The request is written to a batch file, and its answer isn't there yet."""
