"""The references by which a visitor with no account opens an appointment or an application."""

from starlette.responses import Response

from webtown.kit import Visit, World


def new_reference(world: World, table: str, prefix: str) -> str:
    return world.unused(
        table, "reference", lambda: f"{prefix}-{world.dice(table).between(100_000, 999_999)}"
    )


def look_up(visit: Visit, table: str) -> Response:
    """The form that asks for a reference and its email."""
    form = visit.form
    if visit.posted:
        reference = form.text("reference", "Enter the reference from our email.").upper()
        email = form.email("email", "Enter an email address such as ada@example.com.")
        if form.valid and visit.world.find(table, reference=reference, email=email):
            visit.session.unlock(reference)
            return visit.redirect(f"/{table}/{reference}")
        form.require("reference", not form.valid, "Nothing matches that reference and email.")
    return visit.render("public/lookup.html", table=table)
