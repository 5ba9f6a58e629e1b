"""`webtown walks`"""

import json

import click

from webtown.base.errors import UserError
from webtown.cli import options
from webtown.cli.output import harmless, until_interrupted
from webtown.cli.progress import showing_progress
from webtown.cli.site_files import checked_sites


@click.command()
@click.argument("site", help="A site, or a site file.")
@click.argument("numbers", default="0-9", type=options.numbers, help="Such as 7, or 200-249.")
@click.option("--steps", "with_steps", is_flag=True, help="Print every step too.")
@options.variant
@options.workers
@options.sandbox_kind
@options.as_json
def walks(
    site: str,
    numbers: range,
    with_steps: bool,
    variant: int,
    workers: int | None,
    sandbox: str,
    as_json: bool,
) -> None:
    """Take walks on the reference, and check its laws."""
    from webtown.base.variant import Variant
    from webtown.catalog.lookup import any_site
    from webtown.rebuild.cases.batch import InvalidRunError, Settings
    from webtown.rebuild.walks.drawn import drawn_walks
    from webtown.rebuild.walks.telling import told
    from webtown.sandbox.sandbox import sandbox_named

    box = sandbox_named(sandbox)
    checked_sites([site], box)
    subject = any_site(site).subject(Variant.named(variant))
    with showing_progress() as progress:
        settings = Settings(box, workers=workers, progress=progress)
        work = drawn_walks(subject, subject.walks(numbers), settings)
        try:
            drawn = until_interrupted(work, lambda: "The walks that were drawn are kept.")
        except InvalidRunError as error:
            raise UserError(f"{error}.", wrong_call=False) from error
    if as_json:
        rows = [{"id": id_, "moves": told(w.case), "faults": w.faults} for id_, w in drawn.items()]
        print(json.dumps(rows, indent=2))
    for walk in () if as_json else drawn.values():
        moves = told(walk.case)
        lines = [f"{walk.case.id}: {', '.join(move['operation'] for move in moves)}"]
        for move in moves if with_steps else ():
            lines += [
                f"  {move['actor']}: {move['operation']}",
                *(f"    {s}" for s in move["steps"]),
            ]
        print(harmless("\n".join([*lines, *(f"  FAULT in {fault}" for fault in walk.faults)])))
    if faulty := sum(bool(walk.faults) for walk in drawn.values()):
        raise UserError(f"{faulty} of {len(drawn)} walks met a fault.", wrong_call=False)
