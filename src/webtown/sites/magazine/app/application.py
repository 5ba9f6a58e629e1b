"""The magazine, put together."""

from datetime import date
from pathlib import Path

from webtown.kit import Application, EventTypes, Variant, long_day
from webtown.sites.magazine.app import paywall, rules, stories, subscriptions
from webtown.sites.magazine.app.pages import (
    account,
    billing,
    browsing,
    desk,
    letters,
    pictures,
    reading,
)
from webtown.sites.magazine.app.population import populate

EVENTS: EventTypes = {
    "shown": {"stories": list[int]},
    "read": {"story": int},
    "billing": {"user_id": int},
    "sign_in": {"email": str},
}
_MODULES = (browsing, reading, desk, pictures, billing, letters, account)


def _template_names(variant: Variant) -> dict[str, object]:
    return {
        "limits": rules.rules_of(variant),
        "rules": rules,
        "stories": stories,
        "paywall": paywall,
        "subscriptions": subscriptions,
        "help_topics": browsing.HELP,
        "dated": lambda day: long_day(date.fromisoformat(day)),
        "month_name": lambda month: f"{date.fromisoformat(f'{month}-01'):%B %Y}",
        "section_options": [(key, key.title()) for key in rules.SECTIONS],
    }


application = Application(
    name="magazine",
    folder=Path(__file__).parent,
    pages=[page for module in _MODULES for page in module.pages],
    populate=populate,
    each_day=subscriptions.each_day,
    template_names=_template_names,
)
