"""`webtown demo`"""

from pathlib import Path

import click

from webtown.cli import options
from webtown.cli.output import say, until_interrupted

_MINUTES = 24 * 60


@click.command()
@click.argument(
    "task",
    default="flights/round-trip/0",
    metavar="TASK",
    help="A task id, or a file with one task.",
)
@options.variant
@options.out
@click.option("--open/--no-open", "opening", default=True, help="Open it in your browser.")
def demo(task: str, variant: int, out: Path | None, opening: bool) -> None:
    """Do a task yourself, and watch its goals."""
    import threading
    import webbrowser

    from webtown.adapters.person import Person
    from webtown.agents.registry import PERSON
    from webtown.catalog.selectors import one_task
    from webtown.cli.results import print_episode
    from webtown.runs.use_run import UsePlan, run_tasks

    def on_ready(url: str) -> None:
        say(f"{item.generate_task_config().task}\n\nOpen {url}\nCtrl-C gives up.")
        if opening:  # in a thread, since some browsers' commands return only when they close
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    item = one_task(task, variant)
    plan = UsePlan([task], PERSON, variant=variant, minutes=_MINUTES)
    work = run_tasks(plan, out, make_agent=lambda attempt: Person(item.task_id, on_ready))
    print_episode(until_interrupted(work, lambda: "The attempt was not scored."))
