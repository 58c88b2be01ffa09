"""Running the application on a socket."""

import socket

import uvicorn
from starlette.types import ASGIApp

from awm_envs import AwmError


def listen(host: str, port: int) -> tuple[socket.socket, str]:
    """A listening socket, and its URL. Port 0 takes any free one."""
    address = "127.0.0.1" if host.lower() == "localhost" else host  # whatever the resolver would make of the name
    is_ipv6 = ":" in address
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if is_ipv6 else socket.AF_INET)
    except OSError as error:
        raise AwmError(f"Can't listen on {host} port {port}: {error.strerror}. Try another --port or --host.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(address, f"[{address}]" if is_ipv6 else address)
    return listener, f"http://{shown}:{listener.getsockname()[1]}"


def http_server(app: ASGIApp) -> uvicorn.Server:
    """Uvicorn without an access log, which would be slow and would hold episode ids."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="none",
        timeout_keep_alive=120,  # a model may think for a long time between two steps
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)
