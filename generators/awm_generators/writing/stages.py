"""Stages 2 to 5, or a single pass: ask, merge the reply into the draft, check it, and ask for repairs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from awm_envs.errors import Finding, WorldError, suggest
from awm_envs.format.source import parse_yaml
from awm_generators.run.ledger import Ledger, Reply
from awm_generators.scenarios.scenario import Scenario, camel_case, snake_case
from awm_generators.writing.draft import KEYS, SECTIONS, TABLE_ORDER, WORLD_KEYS, Draft, Key, split
from awm_generators.writing.gating import Depth, Gate
from awm_generators.writing.prompts import Prompts, join, system_message
from awm_generators.writing.replies import yaml_blocks

_FINDINGS_SHOWN = 20
_FEWEST_REQUESTS, _FEWEST_IN_CORPUS = 3, 10


class Stage(NamedTuple):
    """`name` is its prompt's too. It may write `keys`, must write `needs`, and is gated as far as `depth`."""

    name: str
    keys: tuple[str, ...]
    needs: str
    depth: Depth | None


STAGED = (
    Stage("requirements", ("name", "category", "about", "policy", "requests"), "requests", None),
    Stage("tables", WORLD_KEYS[:-2], "tables", "tables"),
    Stage("tools", WORLD_KEYS[:-1], "tools", "tools"),
    Stage("tasks", WORLD_KEYS, "tasks", "tasks"),
)
SINGLE_PASS = Stage("single_pass", WORLD_KEYS, "tasks", "tasks")
MORE_TASKS = Stage("more_tasks", ("tasks",), "tasks", "tasks")


@dataclass(frozen=True)
class Desk:
    """What the writers of one run share. `claim(key, wish)` gives a world a name that no other has."""

    ledger: Ledger
    gate: Gate
    prompts: Prompts
    repairs: int
    claim: Callable[[str, str], str]


@dataclass
class Writer:
    """One world on its way. `repairs` has an entry for each stage that was answered; `passed` names those passed."""

    desk: Desk
    key: str
    scenario: Scenario
    draft: Draft = field(default_factory=Draft)
    faults: list[str] = field(default_factory=list)
    repairs: dict[str, int] = field(default_factory=dict)
    passed: list[str] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._base = Draft(split(self.scenario.base))
        self._version = int(self._base.value("version") or 0) + 1 if self.scenario.base else 0
        self.draft = self._pin(self._base)

    @property
    def text(self) -> str:
        """The world file."""
        return self.draft.only(WORLD_KEYS).text

    async def write(self, single_pass: bool) -> bool:
        """Whether the world passed. If not, `faults` says why."""
        for stage in (MORE_TASKS,) if self.scenario.base else (SINGLE_PASS,) if single_pass else STAGED:
            for attempt in range(self.desk.repairs + 1):
                key = f"{self.key}/{stage.name}" + (f"-repair{attempt}" if attempt else "")
                reply = await self.desk.ledger.ask(stage.name, key, system_message(self.desk.prompts), self._ask(stage))
                self.replies.append(reply)
                self.repairs[stage.name] = attempt
                self.faults = self._take(reply, stage) or list(self._lacks(stage)) or await self._check(stage)
                if not self.faults:
                    self.passed.append(stage.name)
                    break
            else:
                return False
        return True

    def _ask(self, stage: Stage) -> str:
        scenario, prompts = self.scenario, self.desk.prompts
        sections = [f"## Scenario\n\n{scenario.text}"]
        if scenario.schema and stage.name in ("requirements", "tables", "single_pass"):
            sections += ["## Database", prompts["schema"], f"```sql\n{scenario.schema}\n```"]
        if requests := self.draft.only(["requests"]).text.strip():
            sections += ["## What the user asks for", f"```yaml\n{requests}\n```"]
        sections += ["## The file so far", f"```yaml\n{self.text}```", "## Your task"]
        if scenario.base:
            sections.append(f"Add {scenario.families} task families to this world.")
        if not self.faults:
            return join([*sections, prompts[stage.name], prompts["parts"] if stage in STAGED[1:] else ""])
        faults = [f"- {fault}" for fault in self.faults[:_FINDINGS_SHOWN]]
        sections += ["You were asked:", "> " + prompts[stage.name].replace("\n", "\n> ")]
        sections += ["What you wrote is merged in above, as far as it could be. Its checks found:", "\n".join(faults)]
        return join([*sections, prompts["repair"], prompts["parts"]])

    def _take(self, reply: Reply, stage: Stage) -> list[str]:
        """Merge a reply into the draft. Gives what was wrong with the reply itself."""
        patch: dict[Key, str] = {}
        faults = []
        blocks = yaml_blocks(reply.text)
        for block in blocks:
            for key, part in split(block.text).items():
                if key[0] in KEYS or key == TABLE_ORDER:
                    patch[key] = part
                elif len(homes := [known for known in self.draft.parts if known[1:] == key]) == 1:
                    patch[homes[0]] = part  # an entry that was given without its section
                elif block.fenced:
                    faults.append(f"`{key[0]}` is not a top-level key, and was left out. {suggest(key[0], stage.keys)}")
        if not patch and not faults:
            how = "was cut off before any YAML. Think less" if reply.cut_off else "held no YAML. Give a `yaml` block"
            return [f"Your reply {how}.", *(fault for fault in self.faults if not fault.startswith("Your reply"))]
        if patch and reply.cut_off and not blocks[-1].closed:
            lost = ".".join(patch.popitem()[0])
            faults.append(f"Your reply was cut off in `{lost}`, which was left out. Give it, and all that follows.")
        allowed = (*stage.keys, *(TABLE_ORDER if "tables" in stage.keys else ()))
        patch = {key: part for key, part in patch.items() if key[0] in allowed and key not in self._base.parts}
        if self.scenario.base:
            patch.pop(("tasks",), None)  # it would take the place of the families that the world has
        self.draft = self._pin(self.draft.merge(patch))
        return faults

    def _pin(self, draft: Draft) -> Draft:
        """Set the keys that are ours to decide. A model's name and category become a path, so are made valid."""
        name, category = (value if isinstance(value := draft.value(key), str) else "" for key in ("name", "category"))
        name = self.scenario.name or self.desk.claim(self.key, camel_case(name))
        category = self.scenario.category or snake_case(category)[:48]
        rest = draft.only(set(KEYS) - {"name", "category", "version"})
        return rest.given(format=1, name=name, category=category, version=self._version)

    def _lacks(self, stage: Stage) -> Iterator[str]:
        names = self.draft.names(stage.needs)
        if not names:
            yield f"`{stage.needs}` is missing, or is not a mapping from names to entries."
        elif (added := len(names) - len(self._base.names("tasks"))) < self.scenario.families:
            yield f"`tasks` has {added} new families, and needs {self.scenario.families}."
        if names and "tables" in stage.keys:
            missing = [table for table in self.scenario.tables if table not in self.draft.names("tables")]
            if missing:
                yield f"`tables` lacks these tables of the database: {', '.join(missing)}."

    async def _check(self, stage: Stage) -> list[str]:
        if stage.depth is None:
            return list(self._check_requirements())
        world = self.draft.only(WORLD_KEYS)
        return [_describe(finding, world) for finding in await self.desk.gate.check(world.text, stage.depth)]

    def _check_requirements(self) -> Iterator[str]:
        try:
            data = parse_yaml(self.draft.text, "").data
        except WorldError as error:
            yield from (_describe(finding, self.draft) for finding in error.findings)
            return
        for key in ("name", "category", "about"):
            if not isinstance(data.get(key), str):
                yield f"`{key}` is missing, or is not text."
        sentences = {text.lower() for text in data["requests"].values() if isinstance(text, str) and " " in text}
        fewest = _FEWEST_IN_CORPUS if self.desk.gate.corpus else _FEWEST_REQUESTS
        if len(sentences) < fewest:
            yield f"`requests` needs {fewest} different entries of the form `name: sentence`, and has {len(sentences)}."


def _describe(finding: Finding, draft: Draft) -> str:
    """A finding under the name of the part to replace, with its line quoted, since models count lines badly."""
    key, line = draft.locate(finding)
    part = f"In `{'.'.join(key)}`" if key and (len(key) > 1 or key[0] not in SECTIONS) else "In the file"
    return f"{part}{f', at `{line[:200]}`' if line else ''}: {finding.cause} {finding.mend}".strip()
