"""All that a site's pages and rules are made with. See docs/site-api.md."""

from webtown.base.dice import Dice
from webtown.base.errors import nearest
from webtown.base.files import read_table, read_toml
from webtown.base.variant import PUBLIC, Variant
from webtown.kit.domains.accounts import issue_code, redeem_code, user_with_email
from webtown.kit.domains.addresses import (
    Address,
    Town,
    address_in,
    draw_address,
    draw_street,
    one_line,
    read_address,
    sales_tax,
    states,
    tax_rates,
    town_named,
    towns,
)
from webtown.kit.domains.air.airlines import Airline
from webtown.kit.domains.air.cabins import CABINS, Bags
from webtown.kit.domains.air.itineraries import Itinerary, Leg, base_fare, itineraries, itinerary_of
from webtown.kit.domains.air.places import Place, places, stored_place
from webtown.kit.domains.air.timetable import Flight, Service, Timetable, timetable_of
from webtown.kit.domains.geography import Spot, time_zone
from webtown.kit.domains.members import create_member, members
from webtown.kit.domains.money import dollars, share, short_dollars
from webtown.kit.domains.payments import (
    CARD_CODE,
    CARD_EXPIRY,
    DECLINED_CARD,
    GOOD_CARDS,
    is_unexpired,
    read_card,
)
from webtown.kit.domains.people import Person, age_on, draw_person
from webtown.kit.domains.stock import Claim, SoldOutError, Stock
from webtown.kit.shop import SHOP_SCHEMA
from webtown.kit.shop.carts import Cart, Item, Line, adopt_guest_cart
from webtown.kit.shop.households import card_to_charge, home_address, home_town, keep_cards
from webtown.kit.shop.orders import Orders, own_order
from webtown.kit.ui.drawings import drawing
from webtown.kit.ui.forms import Form, fingerprint, parse_cents, parse_date, parse_int
from webtown.kit.ui.icons import icon
from webtown.kit.ui.listing import (
    Facet,
    Sheet,
    completions,
    counts,
    found_by,
    narrowed,
    relevance,
    replaced,
    sheet_of,
    slug,
    terms,
    toggled,
)
from webtown.kit.variants.caches import per_variant
from webtown.kit.variants.edition import edition_of
from webtown.kit.web.application import Application
from webtown.kit.web.auth_pages import AuthPages
from webtown.kit.web.days import Day
from webtown.kit.web.pages import Pages
from webtown.kit.web.partners import refusal, sell_once
from webtown.kit.web.spanning import Spanning, SpanningWorld
from webtown.kit.web.templating import clock_time, counted, long_day, short_day
from webtown.kit.web.visit import Redirect, Visit
from webtown.kit.world.clock import EPOCH
from webtown.kit.world.data_file import DataFile
from webtown.kit.world.events import EventTypes
from webtown.kit.world.mail import Mail, send_mail
from webtown.kit.world.planting import blend_in
from webtown.kit.world.world import Row, Size, World

__all__ = [
    "CABINS",
    "CARD_CODE",
    "CARD_EXPIRY",
    "DECLINED_CARD",
    "EPOCH",
    "GOOD_CARDS",
    "PUBLIC",
    "SHOP_SCHEMA",
    "Address",
    "Airline",
    "Application",
    "AuthPages",
    "Bags",
    "Cart",
    "Claim",
    "DataFile",
    "Day",
    "Dice",
    "EventTypes",
    "Facet",
    "Flight",
    "Form",
    "Item",
    "Itinerary",
    "Leg",
    "Line",
    "Mail",
    "Orders",
    "Pages",
    "Person",
    "Place",
    "Redirect",
    "Row",
    "Service",
    "Sheet",
    "Size",
    "SoldOutError",
    "Spanning",
    "SpanningWorld",
    "Spot",
    "Stock",
    "Timetable",
    "Town",
    "Variant",
    "Visit",
    "World",
    "address_in",
    "adopt_guest_cart",
    "age_on",
    "base_fare",
    "blend_in",
    "card_to_charge",
    "clock_time",
    "completions",
    "counted",
    "counts",
    "create_member",
    "dollars",
    "draw_address",
    "draw_person",
    "draw_street",
    "drawing",
    "edition_of",
    "fingerprint",
    "found_by",
    "home_address",
    "home_town",
    "icon",
    "is_unexpired",
    "issue_code",
    "itineraries",
    "itinerary_of",
    "keep_cards",
    "long_day",
    "members",
    "narrowed",
    "nearest",
    "one_line",
    "own_order",
    "parse_cents",
    "parse_date",
    "parse_int",
    "per_variant",
    "places",
    "read_address",
    "read_card",
    "read_table",
    "read_toml",
    "redeem_code",
    "refusal",
    "relevance",
    "replaced",
    "sales_tax",
    "sell_once",
    "send_mail",
    "share",
    "sheet_of",
    "short_day",
    "short_dollars",
    "slug",
    "states",
    "stored_place",
    "tax_rates",
    "terms",
    "time_zone",
    "timetable_of",
    "toggled",
    "town_named",
    "towns",
    "user_with_email",
]
