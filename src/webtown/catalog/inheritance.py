"""Give a task that a user wrote the rules that every task of its site has."""

from collections.abc import Iterable

from webtown.authoring.site import Site
from webtown.use.goals import Rubric


def with_rules_of(site: Site, rubric: Rubric) -> Rubric:
    """The user need not know which rows follow from a transfer, or that it cannot be undone."""
    asked = []
    for ask in (ask for goal in rubric.goals for ask in goal.check.asks() if ask.kind == "table"):
        if ask.row_id is None:
            asked.append(ask.name)
        else:
            asked += [f"{ask.name}.{column}" for column in ask.where]
    # Where a goal says what such a place should hold, anything more in it is still a fault.
    following = [
        other
        for place in asked
        for other in site.follows.get(place, ())
        if other.removeprefix("+") not in asked
    ]
    return rubric.model_copy(
        update={
            "may_change": _once_each(rubric.may_change, site.may_change, following),
            "irreversible": _once_each(rubric.irreversible, site.irreversible),
            "hosts": _once_each(rubric.hosts, site.application.hostnames[1:]),
        }
    )


def _once_each(*lists: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(name for names in lists for name in names))
