"""`webtown explain`"""

from typing import Annotated

from typer import Argument

from webtown.cli.options import VariantSeed
from webtown.cli.output import say


def explain(
    task: Annotated[str, Argument(help="A task id or a task file.")], variant: VariantSeed = 0
) -> None:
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
