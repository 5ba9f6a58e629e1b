"""The portal, put together."""

from pathlib import Path

from webtown.kit import Application, EventTypes, Variant
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.answering import as_typed
from webtown.sites.permits.app.forms import KINDS, TOWN
from webtown.sites.permits.app.overnight import each_day
from webtown.sites.permits.app.pages import account, counter, guides, mine, records, wizard
from webtown.sites.permits.app.population import populate

EVENTS: EventTypes = {
    "parcel": {"number": str},
    "parcels": {"numbers": list[str]},
    "permit": {"number": str},
    "permits": {"numbers": list[str]},
    "contractors": {"licenses": list[str]},
    "fees": {},
    "filed": {"documents": dict},  # by field, a fingerprint of each upload's content
    "sign_in": {"email": str},
}


def _template_names(variant: Variant) -> dict[str, object]:
    return {
        "limits": rules.rules_of(variant),
        "rules": rules,
        "kinds": KINDS,
        "town": TOWN,
        "kind_names": [(key, kind.name) for key, kind in KINDS.items()],
        "as_typed": as_typed,
        "american": rules.american,
        "help_topics": guides.TOPICS,
        "options": lambda values, none="-- Select --": [("", none), *((v, v) for v in values)],
    }


application = Application(
    name="permits",
    folder=Path(__file__).parent,
    pages=[
        page
        for module in (guides, records, counter, wizard, mine, account)
        for page in module.pages
    ],
    populate=populate,
    template_names=_template_names,
    each_day=each_day,
)
