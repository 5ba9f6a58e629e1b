"""The site, put together."""

from dataclasses import asdict

from webtown.kit import (
    DECLINED_CARD,
    GOOD_CARDS,
    SHOP_SCHEMA,
    Application,
    Variant,
    icon,
    states,
)
from webtown.sites.superstore.app.brand import brand_of
from webtown.sites.superstore.app.catalog import DATA_FILE
from webtown.sites.superstore.app.days import each_day
from webtown.sites.superstore.app.goods import DATA, departments
from webtown.sites.superstore.app.pages import (
    account,
    browse,
    cart,
    checkout,
    guides,
    lists,
    membership,
    orders,
    partners,
    pictures,
    stores,
)
from webtown.sites.superstore.app.regulars import populate
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.screens import state_of
from webtown.sites.superstore.app.stores import o_clock

_MODULES = (
    pictures,
    browse,
    cart,
    checkout,
    orders,
    lists,
    account,
    membership,
    stores,
    guides,
    partners,
)
_SCRIPTS_ICONS = (DATA / "icons.txt").read_text(encoding="utf-8").split()


def _template_names(variant: Variant) -> dict[str, object]:
    brand, rules = brand_of(variant), rules_of(variant)
    return {
        "brand": brand,
        "rules": rules,
        "o_clock": o_clock,
        "state_of": state_of,
        "test_cards": {"good": GOOD_CARDS[0], "declined": DECLINED_CARD},
        # All that the app needs and no screen changes.
        "site": {
            "brand": asdict(brand),
            "rules": asdict(rules),
            "departments": [asdict(each) | {"url": each.url} for each in departments()],
            "states": list(states().items()),
            "icons": {name: icon(name) for name in _SCRIPTS_ICONS},
        },
    }


application = Application(
    name="superstore",
    folder=DATA.parent,
    pages=[page for module in _MODULES for page in module.pages],
    populate=populate,
    template_names=_template_names,
    schemas=[SHOP_SCHEMA],
    each_day=each_day,
    data_file=DATA_FILE,
)
