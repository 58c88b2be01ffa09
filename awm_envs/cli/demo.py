"""`awm-envs demo`."""

from awm_envs.cli.options import CorpusDirs, Seed, Target, resolve_task
from awm_envs.cli.terminal import print_verdict, say
from awm_envs.database.database import to_json
from awm_envs.episodes.actions import parse_action
from awm_envs.episodes.episode import Episode
from awm_envs.format.values import clip
from awm_envs.tasks.reference import Call
from awm_envs.tasks.task import Task


def demo(
    target: Target = "awm/BikeShare.reserve_fullest_ebike-v0", seed: Seed = 0, corpus_dir: CorpusDirs = None
) -> None:
    """Play a task with its reference solution, then play it wrong."""
    task = resolve_task(target, seed, "normal", corpus_dir)
    final = Episode(task).solution()[-1]
    say("Task", task.id)
    for title, calls, ending in (("The reference solution", task.calls, final), ("Done wrong", *_mistake(task, final))):
        print()
        say(title, style="bold underline")
        say("User", task.request, "bold cyan")
        episode = Episode(task)
        for call in calls:
            say("Call", f"{call.name}({to_json(call.arguments)})", "blue")
            say("Result", clip(episode.step(call._asdict()).observation, 300), "dim")
        say("Agent", parse_action(ending).text, "blue")
        print_verdict(episode, episode.step(ending).reward)


def _mistake(task: Task, final: str) -> tuple[tuple[Call, ...], str]:
    """The solution with its last write aimed at another row; failing that, with the work left undone."""
    *before, last = task.calls or [Call("", {})]
    tool = task.world.tools.get(last.name)
    refs = [name for name in last.arguments if tool and tool.statements and tool.args[name].spec.target]
    for name in refs:
        for key in range(1, 100):
            calls = (*before, Call(last.name, last.arguments | {name: key}))
            episode = Episode(task)
            results = [episode.step(call._asdict()).observation for call in calls]
            if not results[-1].startswith('{"error"') and not episode.step(final).reward:
                return calls, final
    return tuple(before), "Done."
