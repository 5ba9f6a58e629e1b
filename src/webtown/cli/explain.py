"""`webtown explain`"""

import click

from webtown.cli import options
from webtown.cli.output import say


@click.command()
@click.argument("task", help="A task id or a task file.")
@options.variant
def explain(task: str, variant: int) -> None:
    """Print a task's goals and how each is checked."""
    from webtown.catalog.registry import instantiate
    from webtown.catalog.selectors import load_tasks

    for item in load_tasks(task, variant=variant):
        config = item.generate_task_config()
        say(f"{item.task_id}\n{config.task}\n")
        if item.adapted:
            say(f"Adapted from Westworld's row: {', '.join(item.adapted)}.")
        say(f"Starts at {config.start_url}, with up to {config.max_steps} steps.\n")
        say(f"{instantiate(config.evaluator).describe()}\n")
