"""The FastAPI application: its routes behind the guards, and one shape for every error."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from awm_envs import NoSolution, TaskError, WorldError
from awm_envs.server import episode_routes, explorer_routes, tool_routes, world_routes
from awm_envs.server.guards import Guards
from awm_envs.server.replies import Problem, Refusal
from awm_envs.server.settings import Settings
from awm_envs.server.store import EpisodeStore


def create_app(settings: Settings, store: EpisodeStore | None = None) -> FastAPI:
    """A server for the worlds of every corpus that this process has registered."""
    app = FastAPI(
        title="awm-envs",
        version=version("awm-envs"),
        summary="Create, step and close episodes of tool-use worlds.",
        docs_url=None,  # Both of FastAPI's pages load their scripts from elsewhere.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.settings = settings
    app.state.store = EpisodeStore(settings) if store is None else store
    refused: dict[int | str, dict[str, Any]] = {"4XX": {"model": Problem, "description": "The request was refused."}}
    for routes in (episode_routes, tool_routes, world_routes, explorer_routes):
        app.include_router(routes.router, responses=refused)
    for kind in (Refusal, RequestValidationError, HTTPException, NoSolution, TaskError, WorldError, Exception):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(Guards, settings=settings, open_paths=explorer_routes.PATHS)
    if settings.token is not None:
        tool_routes.require_token(app.openapi())
    return app


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            refusal = error
        case RequestValidationError():
            refusal = Refusal(422, "bad_request", "; ".join(_describe(fault) for fault in error.errors()[:5]))
        case HTTPException(status_code=404 | 405):
            message = f"There is no route {request.method} {request.url.path[:200]}. /openapi.json lists the routes."
            refusal = Refusal(error.status_code, "no_route", message, error.headers)
        case HTTPException():
            refusal = Refusal(422, "bad_request", "The body can't be read as JSON: it is not UTF-8, or is too deep.")
        case NoSolution():
            refusal = Refusal(404, "no_reference", str(error))
        case TaskError():
            refusal = Refusal(422, "bad_task", str(error))
        case WorldError():
            refusal = Refusal(500, "bad_world", str(error))
        case _:  # Starlette raises it again afterwards, so the traceback is logged.
            refusal = Refusal(500, "server_fault", f"The server failed with {type(error).__name__}. Its log says more.")
    return refusal.reply()


def _describe(fault: dict[str, Any]) -> str:
    if fault["type"] == "json_invalid":
        return f"The body is not JSON: {fault['ctx']['error']} at character {fault['loc'][-1]}"
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    place = ".".join(str(part)[:80] for part in fault["loc"][1:]) or fault["loc"][0]
    return f"{place}: {fault['msg']}"
