"""A member's shopping lists."""

from webtown.kit import Row, Visit
from webtown.sites.superstore.app import basket, views
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.pricing import Pick, subtotal
from webtown.sites.superstore.app.screens import Screens, found, member
from webtown.sites.superstore.app.views import Json

pages = Screens()
LONGEST_NAME = 40


@pages.screen("/lists", "lists")
def overview(visit: Visit) -> Json:
    rows = visit.world.all("lists", user_id=member(visit)["id"])
    return {"title": "Your lists", "lists": [_view(visit, row) for row in rows]}


@pages.screen("/lists/{list_id}", "list")
def one_list(visit: Visit, list_id: str) -> Json:
    return _view(visit, _own_list(visit, list_id))


@pages.action("/lists")
def create(visit: Visit) -> str | None:
    user_id, name = member(visit)["id"], _read_name(visit)
    if not visit.form.valid:
        return None
    visit.flash(f"Created {name}.")
    return f"/lists/{visit.world.insert('lists', user_id=user_id, name=name)}"


@pages.action("/lists/{list_id}/rename")
def rename(visit: Visit, list_id: str) -> None:
    row = _own_list(visit, list_id)
    name = _read_name(visit, row["id"])
    if visit.form.valid:
        visit.world.update("lists", row["id"], name=name)
        visit.flash(f"Renamed to {name}.")


@pages.action("/lists/{list_id}/delete")
def delete(visit: Visit, list_id: str) -> str:
    row = _own_list(visit, list_id)
    visit.world.delete("lists", row["id"])
    visit.flash(f"Deleted {row['name']}.")
    return "/lists"


@pages.action("/lists/{list_id}/items")
def set_item(visit: Visit, list_id: str) -> None:
    """Without a quantity it saves one, unless the product is on the list already."""
    world, form, row = visit.world, visit.form, _own_list(visit, list_id)
    product = found(catalog(world).get(form.get("sku")))
    item = world.find("list_items", list_id=row["id"], sku=product.sku)
    if "quantity" in form.values:
        quantity = basket.read_quantity(world, form, product)
    else:
        quantity = item["quantity"] if item else 1
        visit.flash(f"{'Already on' if item else 'Saved to'} {row['name']}.")
    if not form.valid:
        return
    if item and quantity:
        world.update("list_items", item["id"], quantity=quantity)
    elif item:
        world.delete("list_items", item["id"])
    elif quantity:
        named = {"sku": product.sku, "name": product.title}
        world.insert("list_items", list_id=row["id"], quantity=quantity, **named)


@pages.action("/lists/{list_id}/cart")
def add_to_cart(visit: Visit, list_id: str) -> str:
    visit.flash(basket.add_all(visit, _picks(visit, _own_list(visit, list_id))))
    return "/cart"


def _own_list(visit: Visit, list_id: str) -> Row:
    member(visit)
    return visit.owned("lists", list_id)


def _picks(visit: Visit, row: Row) -> list[Pick]:
    return basket.picks_from(visit.world, visit.world.all("list_items", list_id=row["id"]))


def _view(visit: Visit, row: Row) -> Json:
    picks = _picks(visit, row)
    lines = [views.line(visit.world, pick) for pick in picks]
    return {"id": row["id"], "title": row["name"], "lines": lines, "subtotal": subtotal(picks)}


def _read_name(visit: Visit, own_id: int | None = None) -> str:
    form, rows = visit.form, visit.world.all("lists", user_id=visit.session.user_id)
    form.text("name", "Give the list a name.")
    name = form.paragraph("name", LONGEST_NAME, f"Keep it to {LONGEST_NAME} characters or fewer.")
    taken = [row["name"].casefold() for row in rows if row["id"] != own_id]
    form.require("name", name.casefold() not in taken, "You already have a list with that name.")
    return name
