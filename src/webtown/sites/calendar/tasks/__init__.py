"""The calendar's families of errands."""

from dataclasses import replace

from webtown.kit import Dice, World
from webtown.sites.calendar.flows import auth_flows
from webtown.sites.calendar.tasks import changes, lookups, planning, visitors
from webtown.tasks import Task, registering, resetting_a_password

_REGISTERING = registering(auth_flows)


def _register(world: World, dice: Dice) -> Task | None:
    """A new account comes with a profile and a main calendar."""
    task = _REGISTERING.draw(world, dice)
    return task and replace(task, may_change=("profiles", "calendars"))


families = [
    *lookups.families,
    *planning.families,
    *changes.families,
    *visitors.families,
    replace(_REGISTERING, draw=_register),
    resetting_a_password(auth_flows),
]
