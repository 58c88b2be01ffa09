"""Serve episodes over HTTP and MCP.

The public parts are the commands ``awm-envs serve`` and ``awm-envs mcp``, the routes that ``/openapi.json`` describes,
and :mod:`awm_envs.server.client`. Only the client works without the extra ``serve``.
"""

__all__: list[str] = []
