"""What to tell a visitor whose page shows something that another tab has removed."""

from webtown.kit import Redirect, Visit, parse_int


def leave_if_removed(visit: Visit, table: str, row_id: int | str, to: str, message: str) -> None:
    if not visit.world.find(table, id=parse_int(str(row_id))):
        visit.flash(message)
        raise Redirect(to)
