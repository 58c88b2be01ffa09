"""Creating, stepping, inspecting and closing episodes."""

from collections.abc import Callable, Coroutine
from importlib.metadata import version
from typing import Any

from anyio import to_thread
from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute

from awm_envs import Episode
from awm_envs.server.bodies import EpisodeReply, NewEpisode, SolutionReply, StateReply, Status, StepReply, StepRequest
from awm_envs.server.dependencies import KEY_PARAMETER, key_of, settings_of, store_of
from awm_envs.server.replies import Refusal, json_reply

router = APIRouter(tags=["episodes"])
_VERSION = version("awm-envs")
_Tables = dict[str, list[dict[str, Any]]]


class _StepRoute(APIRoute):
    """Sends a well-formed step past FastAPI's handling of parameters, which costs more than the step itself."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        explain = super().get_route_handler()

        async def handle(request: Request) -> Response:
            try:
                body = StepRequest.model_validate(await request.json())
            except (ValueError, RecursionError):
                return await explain(request)
            return await step(request, request.path_params["episode_id"], body)

        return handle


async def step(request: Request, episode_id: str, body: StepRequest) -> Response:
    """Take a turn. A bad action is no HTTP error: it takes the turn, and the observation says what was wrong."""
    live = store_of(request).find(episode_id)
    return json_reply(StepReply.of(await live.run(live.step, body.action, key_of(request))))


router.add_api_route(
    "/episodes/{episode_id}/step",
    step,
    methods=["POST"],
    response_model=StepReply,
    openapi_extra={"parameters": [KEY_PARAMETER]},
    route_class_override=_StepRoute,
)


@router.post("/episodes", response_model=EpisodeReply, status_code=201)
async def create_episode(request: Request, body: NewEpisode) -> Response:
    """Start an episode, of a task given by id or drawn from an environment."""
    # A draw takes from milliseconds to seconds, so it runs in a thread while other episodes go on stepping.
    episode_id, live = await store_of(request).open(lambda: to_thread.run_sync(body.start))
    return json_reply(EpisodeReply.of(episode_id, live), 201, {"Location": f"/episodes/{episode_id}"})


@router.get("/episodes/{episode_id}", response_model=EpisodeReply)
async def get_episode(request: Request, episode_id: str) -> Response:
    """The episode as it stands, with its reward and verdict once it is over."""
    return json_reply(EpisodeReply.of(episode_id, store_of(request).find(episode_id)))


@router.delete("/episodes/{episode_id}", status_code=204)
async def close_episode(request: Request, episode_id: str) -> None:
    """Free the episode's place. Closing it again is no error."""
    store_of(request).close(episode_id)


@router.get("/episodes/{episode_id}/state", response_model=StateReply)
async def get_state(request: Request, episode_id: str, hidden: bool = False) -> Response:
    """The rows that the user may see, and their net changes. `hidden=true` gives all, and needs `--solutions`."""
    live = store_of(request).find(episode_id)
    if hidden:
        _require_solutions(request, "Hidden rows and columns")
    return await live.run(_state, live.episode, hidden)


def _state(episode: Episode, hidden: bool) -> Response:
    if hidden:
        return json_reply({"tables": episode.state(), "changes": episode.changes()})
    tables = episode.state(visible=True)
    return json_reply({"tables": tables, "changes": _visible_changes(episode, tables)})


@router.get("/episodes/{episode_id}/solution", response_model=SolutionReply)
async def get_solution(request: Request, episode_id: str) -> Response:
    """The reference solution. It needs `--solutions`."""
    episode = store_of(request).find(episode_id).episode
    _require_solutions(request, "Solutions")
    calls = [{"name": call.name, "arguments": call.arguments} for call in episode.task.calls]
    return json_reply({"actions": episode.solution(), "calls": calls})


@router.get("/status")
async def get_status(request: Request) -> Status:
    """The server's version, load and limits."""
    settings = settings_of(request)
    return Status(
        version=_VERSION,
        episodes=len(store_of(request)),
        max_episodes=settings.max_episodes,
        idle_seconds=settings.idle_seconds,
        max_body_bytes=settings.max_body_bytes,
        solutions=settings.solutions,
    )


def _require_solutions(request: Request, what: str) -> None:
    if not settings_of(request).solutions:
        raise Refusal(403, "no_solutions", f"{what} are served only by a server started with --solutions.")


def _visible_changes(episode: Episode, now: _Tables) -> list[dict[str, Any]]:
    """The difference between two visible states, which unlike `Episode.changes` can't show anything hidden."""
    if not episode.changes():
        return []
    changes = []
    for table, rows in Episode(episode.task).state(visible=True).items():
        before, after = ({row["id"]: row for row in side} for side in (rows, now[table]))
        changes += [
            {"table": table, "id": key, "before": before.get(key), "after": after.get(key)}
            for key in before | after
            if before.get(key) != after.get(key)
        ]
    return changes
