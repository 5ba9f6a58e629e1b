"""The calendar, put together."""

from pathlib import Path

from webtown.kit import Application, Variant, edition_of, replaced, slug
from webtown.sites.calendar.app import board, rules, series, times
from webtown.sites.calendar.app.days import each_day
from webtown.sites.calendar.app.pages import (
    account,
    booking,
    calendars,
    community,
    converter,
    events,
    guides,
    references,
    scheduling,
    views,
)
from webtown.sites.calendar.app.seeding import COMMUNITIES, populate

_FOLDER = Path(__file__).parent
_MODULES = (
    community,
    views,
    events,
    calendars,
    scheduling,
    booking,
    references,
    converter,
    guides,
    account,
)


def _template_names(variant: Variant) -> dict[str, object]:
    return {
        "domain": f"{slug(edition_of(_FOLDER, variant).look['name'])}.example",
        "limits": rules.rules_of(variant),
        "rules": rules,
        "times": times,
        "zones": times.ZONES,
        "layout": board,
        "say_repeat": series.say_repeat,
        "replaced": replaced,
        "organizers": COMMUNITIES,
        "help_topics": guides.HELP_TOPICS,
    }


application = Application(
    name="calendar",
    folder=_FOLDER,
    pages=[page for module in _MODULES for page in module.pages],
    populate=populate,
    each_day=each_day,
    template_names=_template_names,
    plantable=("events",),
)
