"""The marketplace, put together."""

from functools import partial
from pathlib import Path

from webtown.kit import SHOP_SCHEMA, Application, Cart, Variant, states, tax_rates
from webtown.sites.market.app import orders, rules, search
from webtown.sites.market.app.brand import brand_of
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.data_file import DATA_FILE
from webtown.sites.market.app.days import each_day
from webtown.sites.market.app.goods import COLORS
from webtown.sites.market.app.members import populate
from webtown.sites.market.app.pages import (
    account,
    api,
    cart,
    checkout,
    guides,
    lists,
    opinions,
    product,
    storefront,
)
from webtown.sites.market.app.pages import orders as order_pages
from webtown.sites.market.app.purchases import alone

_MODULES = (storefront, guides, product, opinions, cart, checkout, order_pages, lists, account, api)


def _template_names(variant: Variant) -> dict[str, object]:
    return {
        "brand": brand_of(variant),
        "rules": rules.rules_of(variant),
        "tax_rates": tax_rates(variant),
        "alone": partial(alone, variant),
        "states": states(),
        "colors": COLORS,
        "help_topics": guides.HELP_TOPICS,
        "drop_offs": rules.DROP_OFFS,
        "return_reasons": rules.RETURN_REASONS,
        "return_methods": rules.RETURN_METHODS,
        "stages": orders.STAGES,
        "address_messages": account.ADDRESS_MESSAGES,
        "catalog_of": catalog_of,
        "cart_of": Cart,
        "search": search,
        "zip": zip,
    }


application = Application(
    name="market",
    folder=Path(__file__).parent,
    pages=[page for module in _MODULES for page in module.pages],
    populate=populate,
    template_names=_template_names,
    schemas=[SHOP_SCHEMA],
    each_day=each_day,
    data_file=DATA_FILE,
)
