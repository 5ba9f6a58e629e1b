"""The site, put together."""

from datetime import timedelta
from pathlib import Path

from webtown.kit import SHOP_SCHEMA, Application, Variant, replaced, states, tax_rates, toggled
from webtown.sites.electronics.app import orders, pictures, rules
from webtown.sites.electronics.app.brand import brand_of
from webtown.sites.electronics.app.customers import populate
from webtown.sites.electronics.app.floor import FEW, floor_of
from webtown.sites.electronics.app.pages import (
    account,
    api,
    card_frame,
    cart,
    checkout,
    compare,
    home,
    lists,
    product,
    purchases,
    stores,
    support,
)

_MODULES = (
    home,
    support,
    lists,
    product,
    compare,
    stores,
    cart,
    checkout,
    card_frame,
    purchases,
    account,
    api,
)


def _template_names(variant: Variant) -> dict[str, object]:
    return {
        "brand": brand_of(variant),
        "rules": rules.rules_of(variant),
        "methods": rules.METHODS,
        "few": FEW,
        "states": states(),
        "tax_rates": tax_rates(variant),
        "finishes": pictures.finishes(),
        "topics": support.TOPICS,
        "floor_of": floor_of,
        "cart_count": cart.count_of,
        "compared": compare.compared,
        "stage_of": orders.stage_of,
        "day_of": orders.day_of,
        "timedelta": timedelta,
        "replaced": replaced,
        "toggled": toggled,
    }


application = Application(
    name="electronics",
    folder=Path(__file__).parent,
    pages=[page for module in _MODULES for page in module.pages],
    populate=populate,
    template_names=_template_names,
    schemas=[SHOP_SCHEMA],
)
