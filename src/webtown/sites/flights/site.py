"""The record under which the registry finds this site."""

from webtown.cases import notes_beside
from webtown.kit import CABINS, timetable_of
from webtown.sites.flights import cases, tasks
from webtown.sites.flights.app.application import application
from webtown.sites.flights.app.events import EVENTS
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.cases.walks import walks
from webtown.sites.flights.flows import auth_flows
from webtown.sites.flights.tasks.shorthand import IRREVERSIBLE, MAY_CHANGE, FlightBooking
from webtown.tasks import Site

site = Site(
    title="Flight search and booking",
    version=1,
    application=application,
    application_path="webtown.sites.flights.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    events=EVENTS,
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(
        cases,
        timetable=timetable_of,
        rules=lambda world: rules_of(world.variant),
        cabins=lambda _: CABINS,
    ),
    walks=walks,
    irreversible=IRREVERSIBLE,
    may_change=MAY_CHANGE,
    evaluators={"FlightBookingEvaluator": FlightBooking},
    aliases=("noodleflights.com", "flights.halluminate.ai"),
)
