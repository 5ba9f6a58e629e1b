"""What members and visitors do in a walk, and what must hold whatever they do."""

from datetime import timedelta

from webtown.cases import Walks
from webtown.sites.calendar.cases.scenes import REFERENCE
from webtown.sites.calendar.cases.walks import diaries, events, laws, visitors
from webtown.sites.calendar.flows import auth_flows

walks = Walks(
    [*events.operations, *diaries.operations, *visitors.operations],
    auth_flows,
    waits=[
        *(timedelta(hours=hours) for hours in (6, 12, 24, 36)),
        *(timedelta(days=days) for days in (2, 3, 5, 7, 11, 13, 31, 66)),
    ],
    generated=[REFERENCE],
    laws=[laws.seats_suffice, laws.meetings_never_overlap, laws.events_are_whole],
)
