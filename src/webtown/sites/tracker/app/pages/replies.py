"""Ways to answer that several pages share."""

from collections.abc import Iterable

from starlette.responses import Response

from webtown.kit import Row, Visit


def refuse(visit: Visit, location: str, reason: str) -> Response:
    """Go there, and show the reason as an error."""
    visit.session.data["refusal"] = reason
    return visit.redirect(location)


def show(visit: Visit, issues: Iterable[Row]) -> None:
    """Note for evaluators which issues a page lists, and whose they are."""
    owners = {issue["key"]: issue["assignee_id"] for issue in issues}
    visit.world.emit("shown", issues=[*owners], assignees=sorted({*owners.values()} - {None}))
