"""An episode's tools for agents that don't speak in actions: as REST routes with their own OpenAPI, and over MCP."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response

from awm_envs import Episode
from awm_envs.server.bodies import FinalMessage, StepReply
from awm_envs.server.dependencies import KEY_PARAMETER, key_of, settings_of, store_of
from awm_envs.server.live import finish_tool
from awm_envs.server.mcp_server import McpReply
from awm_envs.server.replies import Problem, json_reply

router = APIRouter(prefix="/episodes/{episode_id}", tags=["tools"])


@router.post("/tools/{name}", openapi_extra={"parameters": [KEY_PARAMETER]})
async def call_tool(
    request: Request, episode_id: str, name: str, arguments: Annotated[dict[str, Any] | None, Body()] = None
) -> Response:
    """Take a turn of one call. The reply is the tool's result, or its `{"error": …}` with status 400."""
    live = store_of(request).find(episode_id)
    turn = await live.run(live.call, name, arguments or {}, key_of(request))
    headers = {"Episode-Turns": str(turn.number), "Episode-Done": "false" if turn.step.verdict is None else "true"}
    body = turn.tool_result.encode(errors="backslashreplace")  # for half a surrogate pair, that is JSON's own escape
    return Response(body, 400 if turn.tool_failed else 200, headers, "application/json")


@router.post("/finish", response_model=StepReply, openapi_extra={"parameters": [KEY_PARAMETER]})
async def finish(request: Request, episode_id: str, body: FinalMessage) -> Response:
    """End the episode with a final message, and grade it."""
    live = store_of(request).find(episode_id)
    return json_reply(StepReply.of(await live.run(live.finish, body.message, key_of(request))))


@router.post("/mcp")
async def mcp(request: Request, episode_id: str) -> Response:
    """The episode as a streamable-HTTP MCP server."""
    return McpReply(store_of(request).find(episode_id))


@router.get("/openapi.json")
async def describe_tools(request: Request, episode_id: str) -> Response:
    """OpenAPI for an agent: this episode's tools, `finish`, and nothing else."""
    document = _document(store_of(request).find(episode_id).episode, f"{request.base_url}episodes/{episode_id}")
    if settings_of(request).token is not None:
        require_token(document)
    return json_reply(document)


def require_token(document: dict[str, Any]) -> None:
    """Say in an OpenAPI document that its routes take the bearer token."""
    document.setdefault("components", {})["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{"token": []}]


def _document(episode: Episode, url: str) -> dict[str, Any]:
    functions = [tool["function"] for tool in episode.tools]
    error = {"type": "object", "properties": {"error": {"type": "string"}}, "required": ["error"]}
    tool_replies = {
        "200": {"description": "The tool's result.", **_json({})},
        "400": {"description": "The call failed. It took a turn and changed nothing.", **_json(error)},
    }
    finish_replies = {"200": {"description": "The reward and the verdict.", **_json({"type": "object"})}}
    paths = {f"/tools/{function['name']}": _operation(function, tool_replies) for function in functions}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": episode.task.world_id,
            "version": "1",
            "description": f"{episode.system}\n\nThe user's request: {episode.request}",
        },
        "servers": [{"url": url}],
        "paths": {**paths, "/finish": _operation(finish_tool(functions), finish_replies)},
        "components": {"schemas": {"Problem": Problem.model_json_schema()}},
    }


def _operation(function: dict[str, Any], replies: dict[str, Any]) -> dict[str, Any]:
    refused = {"description": "The server refused the request.", **_json({"$ref": "#/components/schemas/Problem"})}
    return {
        "post": {
            "operationId": function["name"],
            "description": function["description"],
            "requestBody": {"required": True, **_json(function["parameters"])},
            "responses": {**replies, "4XX": refused},
        }
    }


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": schema}}}
