"""`webtown tasks`"""

from webtown.cli.options import AsJson, Selectors, VariantSeed
from webtown.cli.output import print_listing


def tasks(selectors: Selectors = None, variant: VariantSeed = 0, as_json: AsJson = False) -> None:
    """List tasks."""
    from webtown.sites.selectors import load_tasks

    rows = [
        {
            "id": item.task_id,
            "site": item.domain,
            "family": item.l2_category,
            "task": item.generate_task_config().task,
            "difficulty": item.suggested_difficulty,
            "split": item.suggested_split,
        }
        for item in load_tasks(*selectors or [], variant=variant)
    ]
    print_listing(rows, ("id", "difficulty", "split", "task"), as_json=as_json)
