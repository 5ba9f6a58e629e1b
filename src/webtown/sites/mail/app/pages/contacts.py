"""The address book."""

from starlette.responses import Response

from webtown.kit import Pages, Visit, fingerprint, parse_int
from webtown.sites.mail.app.pages.replies import done, mailbox_of, refused, shown

pages = Pages()


@pages.get("/api/people")
def contacts(visit: Visit) -> Response:
    box = mailbox_of(visit)
    visit.world.emit("address_book", mailbox=box.user["email"])
    people = sorted(box.all("contacts"), key=lambda each: each["name"].casefold())
    return shown(box, contacts=[each | {"shown": fingerprint(each)} for each in people])


@pages.post("/api/people")
def save(visit: Visit) -> Response:
    box, form = mailbox_of(visit), visit.form
    known = box.one("contacts", parse_int(form.get("id"))) if form.get("id") else None
    form.unchanged(known, "This contact has changed since you opened it. Check it, and save again.")
    phone = form.get("phone") and form.phone("phone", "A phone number has ten digits.")
    contact = {
        "name": form.text("name", "Give the contact a name."),
        "email": form.email("email", "Enter an address such as ada@example.com."),
        "phone": phone,
        "company": form.get("company"),
    }
    taken = [each["email"] for each in box.all("contacts") if each != known]
    form.require("email", contact["email"] not in taken, "Another contact has this address.")
    if not form.valid:
        return refused(visit)
    if known:
        box.change("contacts", known["id"], **contact)
    else:
        box.add("contacts", **contact)
    return done(visit, "Contact saved.")


@pages.post("/api/people/remove")
def remove(visit: Visit) -> Response:
    mailbox_of(visit).remove("contacts", parse_int(visit.form.get("id")))
    return done(visit, "Contact deleted.")
