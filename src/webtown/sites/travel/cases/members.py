"""What signing in changes: prices, the checkout, saved hotels, the wallet and the profile."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    TOAST,
    AccountCases,
    Actor,
    Case,
    CaseFamilies,
    Restart,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
)
from webtown.kit import DECLINED_CARD, World, members
from webtown.sites.travel import flows
from webtown.sites.travel.app.search import Party
from webtown.sites.travel.cases import scenes
from webtown.sites.travel.flows import auth_flows

families = CaseFamilies(AccountCases(auth_flows).families)
_SAVED, _CARDS = entries_of("Saved hotels"), entries_of("Your cards")


@families.add("member-prices", "L2")
def member_prices(world: World) -> Iterator[Case]:
    member = members(world)[0]
    deal = scenes.offer(world, scenes.stay(world), lambda each: each.hotel.member_deal)
    checkout = scenes.checkout_of(deal)
    yield case(*auth_flows.signed_in_at(member, deal.search.url()), scenes.CARDS)
    yield case(*auth_flows.signed_in_at(member, scenes.rooms_page(deal)), scenes.ROOMS)
    yield case(*auth_flows.signed_in_at(member, "/deals"), entries_of("Deals"))
    invited = click("link", "Sign in for the member price")
    yield case(goto(checkout), invited, *auth_flows.enter_credentials(member), scenes.PRICES)
    package = scenes.basket(world, scenes.flying(world, "package", Party(2)))
    yield case(*auth_flows.signed_in_at(member, package.url), scenes.PRICES)
    inside, manage = auth_flows.signed_in_at(member, checkout), click("link", "Manage this trip")
    yield case(*inside, flows.COMPLETE, manage, scenes.GUEST, scenes.PAYMENTS)
    other_card = [
        click("radio", "A different card"),
        *flows.enter_card(member, "6011 1111 1111 1117"),
    ]
    yield case(*inside, *other_card, flows.COMPLETE, manage, scenes.PAYMENTS)
    listed = entries_of("Upcoming trips")
    yield case(*inside, flows.COMPLETE, scenes.KEEP_NUMBER, goto("/trips"), listed)


@families.add("saved-hotels", "L3")
def saved_hotels(world: World) -> Iterator[Case]:
    first, second = members(world)
    kept = [row["hotel"] for row in world.all("saved_hotels", user_id=1)]
    old = scenes.hotel(world, lambda h: h.id in kept)
    new = scenes.hotel(world, lambda h: h.id not in kept)
    saving = [*auth_flows.signed_in_at(first, new.url), click("button", f"Save {new.name}")]
    yield case(*saving, TOAST, Restart(), goto("/saved"), _SAVED)
    yield case(*saving, Actor("second"), *auth_flows.signed_in_at(second, "/saved"), _SAVED)
    heart = read("checked", "button", f"Save {new.name}")
    yield case(*saving, goto(scenes.stay(world).url(name=new.word)), heart)
    page = auth_flows.signed_in_at(first, "/saved")
    yield case(*page, click("button", f"Save {old.name}"), TOAST, goto("/saved"), _SAVED)
    yield from at_both_widths(*page)


@families.add("wallet-and-profile", "L3")
def wallet_and_profile(world: World) -> Iterator[Case]:
    member, add = members(world)[1], click("button", "Add to wallet")
    wallet = auth_flows.signed_in_at(member, "/members/wallet")
    yield case(*wallet, *flows.enter_card(member, "6011 1111 1111 1117"), add, TOAST, _CARDS)
    yield case(*wallet, *flows.enter_card(member, DECLINED_CARD), add, ERRORS)
    yield case(*wallet, click("button", "Remove the card"), TOAST, _CARDS)
    yield from at_both_widths(*wallet)
    profile = auth_flows.signed_in_at(member, auth_flows.paths.account)
    save = click("button", "Save profile")
    phone = read("value", "textbox", "Mobile number")
    checkout = goto(scenes.basket(world, scenes.stay(world)).url)
    yield case(*profile, fill("Mobile number", "(503) 555 0142"), save, TOAST, checkout, phone)
    yield case(*profile, fill("Mobile number", "12"), fill("Last name", "N0body"), save, ERRORS)
    yield from at_both_widths(*profile, flows.OPEN_MENU)
