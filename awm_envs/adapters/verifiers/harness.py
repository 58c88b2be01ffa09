"""Plays an episode inside verifiers' own process, with the task's tools as real function calls."""

from typing import Any

import verifiers.v1 as vf
from openai import AsyncOpenAI

from awm_envs import AwmError, Step
from awm_envs.adapters.chat import feedback
from awm_envs.adapters.metrics import episode_metrics
from awm_envs.adapters.tickets import Ticket


class EpisodeHarness(vf.Harness[vf.HarnessConfig]):
    """verifiers' stock harnesses start a process for every turn and take tools only from MCP servers."""

    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    async def launch(
        self,
        ctx: vf.ModelContext,
        trace: vf.Trace,
        runtime: vf.Runtime,
        endpoint: str,
        secret: str,
        mcp_urls: dict[str, str],
        data: vf.TaskData,
    ) -> vf.ProgramResult:
        episode = Ticket.load(getattr(data, "ticket", None)).open()
        system, request = self.resolve_text_prompt(data)
        messages: list[Any] = [{"role": "system", "content": system}, {"role": "user", "content": request}]
        tools: list[Any] = episode.tools
        trace.info["reward"] = 0.0  # It stands if one of verifiers' limits stops the episode.
        try:
            async with AsyncOpenAI(base_url=endpoint, api_key=secret, timeout=None) as client:
                while not episode.done:
                    completion = await client.chat.completions.create(model=ctx.model, messages=messages, tools=tools)
                    choice = completion.choices[0]
                    reply = choice.message.model_dump(exclude_none=True)
                    step = episode.step(reply)
                    if choice.finish_reason == "length":
                        # Half a reply can look like a final message. It keeps a penalty, but must not pay.
                        trace.info["reward"] = min(step.reward, 0.0)
                        break
                    trace.info["reward"] = step.reward
                    messages += [reply, *_answers(reply, step)]
        finally:
            trace.record_metrics(episode_metrics(episode))
            trace.info["verdict"] = episode.verdict.to_dict() if episode.verdict else None
        return vf.ProgramResult(exit_code=0, stdout="", stderr="")


def _answers(reply: dict[str, Any], step: Step) -> list[dict[str, str]]:
    """Servers insist on a tool message for each call id, and on none for calls that they left in the text."""
    calls = reply.get("tool_calls") or []
    told = feedback(step, tool_role=bool(calls))
    if not calls:
        return told
    if len(told) != len(calls):  # A format error: no call ran.
        told = feedback(step, tool_role=False) * len(calls)
    return [{**message, "role": "tool", "tool_call_id": call["id"]} for call, message in zip(calls, told, strict=True)]


class EpisodeEnvConfig(vf.EnvConfig):
    agent: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig())
    """Local by default, where verifiers would rent a cloud sandbox: the model runs no code here."""


class EpisodeEnv(vf.Env[EpisodeEnvConfig]):
    async def run(self, task: vf.Task, agents: vf.Agents) -> None:
        # Another harness would have no tools to offer, and could run the model's code on this machine.
        if not isinstance(agents.agent.harness, EpisodeHarness):
            raise AwmError("These tasks are played by their own harness. Leave --env.agent.harness.id unset.")
        await agents.agent.run(task)
