"""`webtown doctor`"""

from dataclasses import asdict

import click

from webtown.base.errors import UserError
from webtown.cli import options
from webtown.cli.output import print_listing, say


@click.command()
@options.as_json
def doctor(as_json: bool) -> None:
    """Check the browser, fonts, sandbox, cache and keys, and say how to mend what fails."""
    from webtown.audit.doctor import checks

    found = []
    for check in checks():
        found.append(check)
        if not as_json:
            say(f"{check.status:9}{check.name:17}{check.detail}", one_line=True)
            if check.fix:
                say(f"{'':26}{check.fix}", one_line=True)
    if as_json:
        print_listing([*map(asdict, found)], (), as_json=True)
    if failed := [check.name for check in found if check.status == "failed"]:
        raise UserError(f"These checks failed: {', '.join(failed)}.", wrong_call=False)
