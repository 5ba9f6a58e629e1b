"""Applying for a product, and following the application."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, age_on, parse_cents
from webtown.sites.bank.app import rules
from webtown.sites.bank.app.catalog import Product, products_of
from webtown.sites.bank.app.pages.fields import read_amount_for
from webtown.sites.bank.app.references import look_up, new_reference

pages = Pages()


def _read_application(visit: Visit, product: Product) -> Row:
    form, today = visit.form, visit.world.today
    name = form.name("name", "Enter your name, using letters.")
    email = form.email("email", "Enter an email address such as ada@example.com.")
    earlier = visit.world.all("applications", email=email, product=product.slug)
    is_first = all(each["status"] not in rules.OFFERS for each in earlier)
    form.require("email", is_first, "You already have an open application for this product.")
    born = form.day("born", "Enter your date of birth as MM/DD/YYYY.")
    is_adult = born and age_on(today, born) >= rules.ADULT
    form.require("born", is_adult, f"You must be {rules.ADULT} or older to apply.")
    income = parse_cents(form.get("income")) if product.is_credit else 0
    form.require("income", income is not None, "Enter your income for a year, in dollars.")
    cents = read_amount_for(form, product)
    form.require("agreed", form.checked("agreed"), "Confirm that your details are true.")
    return {"name": name, "email": email, "born": born, "income": income, "cents": cents}


@pages.form("/apply/{name}")
def apply(visit: Visit, name: str) -> Response:
    world = visit.world
    if not (product := products_of(world.variant).get(name)):
        raise HTTPException(404)
    if visit.posted:
        row, terms = _read_application(visit, product), rules.rules_of(world.variant)
        if visit.form.valid:
            row["status"], row["offered"] = rules.decision(
                terms, product.is_credit, row["cents"], product.least, row["income"]
            )
            reference = row["reference"] = new_reference(world, "applications", "A")
            world.insert("applications", product=name, day=world.today, **row)
            visit.mail(row["email"], "mail/application.txt", application=row, product=product)
            visit.session.unlock(reference)
            return visit.redirect(f"/applications/{reference}", "We have your application.")
    return visit.render("public/apply.html", product=product)


@pages.form("/applications")
def find_application(visit: Visit) -> Response:
    return look_up(visit, "applications")


@pages.form("/applications/{reference}")
def application(visit: Visit, reference: str) -> Response:
    world = visit.world
    found = world.find("applications", reference=reference)
    if not found or not visit.session.has_unlocked(reference):
        return visit.redirect("/applications")
    if visit.posted and found["status"] not in rules.OFFERS:
        return visit.redirect(f"/applications/{reference}", "That application is closed already.")
    if visit.posted:
        world.update("applications", found["id"], status="withdrawn")
        return visit.redirect(f"/applications/{reference}", "Your application is withdrawn.")
    world.emit("application", reference=reference)
    return visit.render("public/application.html", application=found)
