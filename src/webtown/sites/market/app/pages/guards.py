"""For a form about something that another tab may have removed."""

from webtown.kit import Redirect, Visit


def still_there(visit: Visit, table: str, row_id: int | None, page: str) -> None:
    """Else back to the page, with a notice."""
    if not visit.world.find(table, id=row_id):
        visit.flash("That has already been removed.")
        raise Redirect(page)
