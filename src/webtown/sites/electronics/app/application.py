"""The site, put together."""

from pathlib import Path

from webtown.kit import (
    SHOP_SCHEMA,
    Application,
    Variant,
    parse_cents,
    replaced,
    states,
    tax_rates,
    toggled,
)
from webtown.sites.electronics.app import orders, pictures, rules
from webtown.sites.electronics.app.brand import brand_of
from webtown.sites.electronics.app.catalog import FEW
from webtown.sites.electronics.app.customers import populate
from webtown.sites.electronics.app.data_file import DATA_FILE
from webtown.sites.electronics.app.days import each_day
from webtown.sites.electronics.app.floor import floor_of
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
        "packing_days": rules.PACKING_DAYS,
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
        "parse_cents": parse_cents,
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
    each_day=each_day,
    data_file=DATA_FILE,
)
