"""The bank, put together."""

from datetime import date

from webtown.kit import Application, Variant, slug
from webtown.sites.bank.app import catalog, ledger, rules
from webtown.sites.bank.app.days import each_day
from webtown.sites.bank.app.pages import (
    accounts,
    applications,
    branches,
    calculators,
    cards,
    payees,
    payments,
    products,
    signing_in,
    transfers,
)
from webtown.sites.bank.app.populate import populate

_MODULES = (
    *(products, calculators, branches, applications),
    *(signing_in, accounts, transfers, payees, payments, cards),
)


def _day(when: date | str) -> str:
    day = date.fromisoformat(str(when))
    return f"{day:%b} {day.day}, {day.year}"


def _template_names(variant: Variant) -> dict[str, object]:
    name = application.edition(variant).look["name"]
    return {
        "domain": f"{slug(name)}.example",
        "terms": rules.rules_of(variant),
        "rules": rules,
        "products": catalog.products_of(variant),
        "groups": catalog.GROUPS,
        "articles": catalog.articles_of(variant),
        "category_icons": catalog.data("ledger")["icons"],
        "day": _day,
        "month_name": ledger.month_name,
        "percent": rules.percent,
    }


application: Application = Application(
    name="bank",
    folder=catalog.FOLDER,
    pages=[page for module in _MODULES for page in module.pages],
    populate=populate,
    template_names=_template_names,
    plantable=("transactions",),
    each_day=each_day,
)
