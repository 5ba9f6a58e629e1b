"""The public pages that only show things: products, help and calculators."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    MAIN,
    Case,
    CaseFamilies,
    Checkpoint,
    at_both_widths,
    case,
    click,
    cookie_notice,
    fill,
    goto,
    press,
    read,
)
from webtown.kit import World
from webtown.sites.bank import flows
from webtown.sites.bank.app.catalog import GROUPS, articles_of, currencies_of, products_of
from webtown.sites.bank.app.rules import rules_of
from webtown.sites.bank.cases.scenes import PAGE

families = CaseFamilies()
_ESTIMATE = read("text", "region", "Estimate")


@families.add("public-looks", "L1")
def public_looks(world: World) -> Iterator[Case]:
    for path in (
        *("/", "/products", "/products/new-auto-loan", "/rates", "/fees", "/help", "/nowhere"),
        *("/help/visiting-a-branch", "/currency", "/branches", "/branches/1", "/applications"),
        "/apply/personal-loan",
    ):
        yield from at_both_widths(goto(path), PAGE)


@families.add("products", "L1")
def products(world: World) -> Iterator[Case]:
    yield case(goto("/"), read("text", "banner"), read("text", "contentinfo"))
    yield cookie_notice("Got it")
    for group in GROUPS.values():
        yield case(goto("/"), click(MAIN.find("link", group)), PAGE)
    for product in products_of(world.variant).values():
        yield case(goto("/rates"), click("link", product.name), PAGE)


@families.add("help", "L1")
def help_pages(world: World) -> Iterator[Case]:
    for article in articles_of(world.variant).values():
        yield case(goto("/help"), click("link", article["title"]), read("text", "article"))
    for words in ("frozen card", "FEES", "zeppelin"):
        yield case(goto("/help"), fill("Your question", words), press("Enter"), PAGE)


@families.add("calculators", "L1")
def calculators(world: World) -> Iterator[Case]:
    every = products_of(world.variant).values()
    for product, months in zip(
        (p for p in every if p.group == "loans"), (12, 36, 60, 72, 84), strict=True
    ):
        yield case(*flows.loan(product.name, product.least, months), _ESTIMATE)
    for amount, term in (("999.99", "24"), ("35000.01", "11"), ("lots", "85")):
        yield case(*flows.loan("Personal Loan", amount, term), ERRORS)
    yield from at_both_widths(*flows.loan("Personal Loan", "$35,000", 48), _ESTIMATE)
    for product, years in zip((p for p in every if p.group == "savings"), (1, 7, 20), strict=True):
        yield case(
            *flows.savings(product.name, product.least, 12_500, years), _ESTIMATE, Checkpoint()
        )
    yield from at_both_widths(*flows.savings("Rainy Day Savings", "800", "", 5), _ESTIMATE)
    yield case(*flows.savings("High Yield Savings", "100", "some", 21), ERRORS)
    yield case(
        goto("/products/used-auto-loan"), click("link", "Try your own"), read("value", "combobox")
    )


@families.add("currency", "L1")
def currency(world: World) -> Iterator[Case]:
    terms = rules_of(world.variant)
    for number, each in enumerate(list(currencies_of(world.variant).values())[::2]):
        yield case(*flows.convert(6000 + 17_350 * number, each.name), _ESTIMATE)
    for cents in (terms.free_exchange_from, terms.free_exchange_from - 1):
        yield case(*flows.convert(cents, "Euro"), _ESTIMATE, Checkpoint())
    for cents in (terms.exchange_fee, 0):
        yield case(*flows.convert(cents, "Euro"), ERRORS)
