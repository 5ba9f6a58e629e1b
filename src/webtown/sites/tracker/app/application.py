"""The issue tracker, put together."""

from datetime import date

from webtown.kit import Application, Variant
from webtown.sites.tracker.app import access, rules
from webtown.sites.tracker.app.content import FOLDER
from webtown.sites.tracker.app.days import each_day
from webtown.sites.tracker.app.pages import (
    account,
    admin,
    feedback,
    front,
    issue,
    lists,
    project,
    settings,
)
from webtown.sites.tracker.app.populate import populate

_MODULES = (front, account, project, lists, issue, settings, admin, feedback)


def _dated(text: str) -> str:
    day = date.fromisoformat(text)
    return f"{day:%b} {day.day}, {day.year}"


def _template_names(variant: Variant) -> dict[str, object]:
    return {
        "limits": rules.rules_of(variant),
        "rules": rules,
        "access": access,
        "dated": _dated,
        "help_topics": front.HELP_TOPICS,
    }


application = Application(
    name="tracker",
    folder=FOLDER,
    pages=[*access.auth.pages, *(page for module in _MODULES for page in module.pages)],
    populate=populate,
    each_day=each_day,
    template_names=_template_names,
)
