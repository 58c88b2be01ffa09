"""The catalogue: which worlds there are, and what each is made of. Hidden columns and solutions are left out."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from awm_envs import WorldInfo, list_worlds
from awm_envs.compiler.world import Table, Tool, World
from awm_envs.corpus.catalog import load_world
from awm_envs.corpus.index import HostedInfo, Outline
from awm_envs.errors import suggest
from awm_envs.server.replies import Refusal

router = APIRouter(prefix="/worlds", tags=["worlds"])


class WorldSummary(BaseModel):
    id: str
    name: str
    category: str
    about: str
    split: str
    families: list[str]
    table_count: int
    tool_count: int


class ColumnDetail(BaseModel):
    name: str
    type: str
    optional: bool
    choices: list[str] = Field(description="An enum's values.")
    ref: str | None = Field(description="The table that a foreign key refers to.")


class TableDetail(BaseModel):
    name: str
    description: str
    is_user: bool = Field(description="Whether its first row is the signed-in user.")
    owned: bool = Field(description="Whether each row belongs to one user.")
    columns: list[ColumnDetail]


class ToolDetail(BaseModel):
    name: str
    description: str
    parameters: dict[str, Any] = Field(description="A JSON Schema.")
    business: bool = Field(description="False for a tool that is derived from a table.")
    writes: bool


class WorldDetail(WorldSummary):
    env_ids: dict[str, str] = Field(description="Each task family's `env_id`.")
    policy: dict[str, str]
    tables: list[TableDetail]
    tools: list[ToolDetail]


# These two are not async, so FastAPI runs them in a thread while they read and compile files.
@router.get("")
def get_worlds() -> list[WorldSummary]:
    """Every world that this server can start an episode of."""
    return [_summary(info) for info in list_worlds(namespace=None)]


@router.get("/{namespace}/{name}")
def get_world(namespace: str, name: str) -> WorldDetail:
    """One world by its id, as in `/worlds/awm/BikeShare-v0`."""
    known = {info.id: info for info in list_worlds(namespace=None)}
    world_id = f"{namespace}/{name}"
    if (info := known.get(world_id)) is None:
        raise Refusal(404, "no_world", f"There is no world {world_id[:100]}. {suggest(world_id, known)}")
    common = _summary(info).model_dump()
    common["env_ids"] = {family: info.env_id(family) for family in info.families}
    if isinstance(info, HostedInfo):
        return _hosted(info.outline(), common)
    world = load_world(info.id)
    return WorldDetail(
        **common,
        policy=dict(world.policy),
        tables=[_table(table, world) for table in world.tables.values()],
        tools=[_tool(tool, world) for tool in world.tools.values()],
    )


def _hosted(outline: Outline, common: dict[str, Any]) -> WorldDetail:
    tables = [
        TableDetail(
            name=table,
            description="",
            is_user=table == "users",
            owned=False,
            columns=[
                ColumnDetail(
                    name=name, type=kind, optional=optional, choices=[], ref=ref if ref in outline.tables else None
                )
                for name, kind, optional, ref in columns
            ],
        )
        for table, columns in outline.tables.items()
    ]
    functions = [tool["function"] for tool in outline.tools]
    tools = [
        ToolDetail(**function, business=True, writes=function["name"] in outline.writers) for function in functions
    ]
    return WorldDetail(**common, policy={}, tables=tables, tools=tools)


def _summary(info: WorldInfo) -> WorldSummary:
    return WorldSummary(
        id=info.id,
        name=info.name,
        category=info.category,
        about=info.about,
        split=info.split,
        families=list(info.families),
        table_count=info.tables,
        tool_count=info.tools,
    )


def _table(table: Table, world: World) -> TableDetail:
    columns = [
        ColumnDetail(
            name=name,
            type=spec.type,
            optional=spec.optional or bool(spec.condition),
            choices=list(spec.choices),
            ref=spec.target or None,
        )
        for name, spec in table.specs.items()
        if not spec.hidden
    ]
    is_user, owned = table.name == world.me, table.owner is not None
    return TableDetail(name=table.name, description=table.about, is_user=is_user, owned=owned, columns=columns)


def _tool(tool: Tool, world: World) -> ToolDetail:
    return ToolDetail(**world.schemas[tool.name]["function"], business=not tool.verb, writes=bool(tool.statements))
