"""One episode as an MCP server, over stdio or streamable HTTP."""

import json
from importlib.metadata import version
from typing import Any

from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from awm_envs import WorkerError
from awm_envs.server.live import LiveEpisode, Turn, finish_tool
from awm_envs.server.replies import Refusal

KEY_FIELD = "awm-envs/idempotency-key"
_PROMPT = types.Prompt(name="task", title="The task", description="The user's request, with the rules that apply.")
_VERSION = version("awm-envs")
_Context = ServerRequestContext[Any]


class _Handlers:
    def __init__(self, live: LiveEpisode) -> None:
        self._live = live
        self._functions = [tool["function"] for tool in live.episode.tools]
        self._functions.append(finish_tool(self._functions))
        self._finish: str = self._functions[-1]["name"]
        self._rules = (
            f"{live.episode.system}\n\nSend your last message with the tool `{self._finish}`, or it won't count."
        )
        # Some hosts drop a server's instructions and some have no prompts, so each of the two holds the whole task.
        self.instructions = f"{self._rules}\n\nThe user's request: {live.episode.request}"

    async def list_tools(self, context: _Context, params: object) -> types.ListToolsResult:
        tools = [
            types.Tool(name=function["name"], description=function["description"], input_schema=function["parameters"])
            for function in self._functions
        ]
        return types.ListToolsResult(tools=tools)

    async def call_tool(self, context: _Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        arguments = params.arguments or {}
        given: object = (params.meta or {}).get(KEY_FIELD)
        key = None if given is None else str(given)
        try:
            if params.name == self._finish:
                outcome = _outcome(await self._live.run(self._live.finish, self._final_message(arguments), key))
                return types.CallToolResult(content=[_text(json.dumps(outcome))], structured_content=outcome)
            turn = await self._live.run(self._live.call, params.name, arguments, key)
        except (Refusal, WorkerError) as refusal:
            return types.CallToolResult(content=[_text(json.dumps({"error": str(refusal)}))], is_error=True)
        content: list[types.ContentBlock] = [_text(turn.tool_result)]
        if turn.step.verdict is not None:  # the last turn that was allowed, so there will be no finish
            content.append(_text(json.dumps(_outcome(turn))))
        return types.CallToolResult(content=content, is_error=turn.tool_failed)

    async def list_prompts(self, context: _Context, params: object) -> types.ListPromptsResult:
        return types.ListPromptsResult(prompts=[_PROMPT])

    async def get_prompt(self, context: _Context, params: types.GetPromptRequestParams) -> types.GetPromptResult:
        if params.name != _PROMPT.name:
            raise MCPError(types.INVALID_PARAMS, f"The only prompt is {_PROMPT.name!r}.")
        texts = (self._rules, self._live.episode.request)
        messages = [types.PromptMessage(role="user", content=_text(text)) for text in texts]
        return types.GetPromptResult(description=_PROMPT.description, messages=messages)

    def _final_message(self, arguments: dict[str, Any]) -> str:
        if set(arguments) != {"message"} or not isinstance(message := arguments["message"], str):
            raise Refusal(422, "bad_request", f"{self._finish} takes one argument, the text `message`.")
        return message


def _text(text: str) -> types.TextContent:
    return types.TextContent(type="text", text=text)


def _outcome(turn: Turn) -> dict[str, Any]:
    assert turn.step.verdict is not None
    return {"reward": turn.step.reward, "verdict": turn.step.verdict.to_dict()}


def episode_server(live: LiveEpisode) -> Server[Any]:
    """The episode's tools and a tool to finish, with its rules and request as instructions and as a prompt."""
    handlers = _Handlers(live)
    return Server(
        "awm-envs",
        version=_VERSION,
        instructions=handlers.instructions,
        on_list_tools=handlers.list_tools,
        on_call_tool=handlers.call_tool,
        on_list_prompts=handlers.list_prompts,
        on_get_prompt=handlers.get_prompt,
    )


async def serve_stdio(live: LiveEpisode) -> None:
    """Serve until the host closes standard input."""
    server = episode_server(live)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


class McpReply(Response):
    """Hands one HTTP request to the SDK. The URL names the episode, so no MCP session has to outlive the request."""

    def __init__(self, live: LiveEpisode) -> None:
        super().__init__()
        self._live = live

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        manager = StreamableHTTPSessionManager(episode_server(self._live), json_response=True, stateless=True)
        async with manager.run():
            await manager.handle_request(scope, receive, send)
