"""The help center, and requests to the support team."""

from datetime import datetime, timedelta

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Row, Visit, World, found_by, refusal
from webtown.sites.mail.app.content import articles, data
from webtown.sites.mail.app.rules import rules_of

pages = Pages()
SHORTEST, LONGEST = 20, 1000


@pages.get("/help")
def help_center(visit: Visit) -> Response:
    query, every = visit.query.get("q", "").strip(), articles(visit.world.variant).values()
    found = found_by(query, every, lambda each: " ".join([each["title"], *each["text"]]))
    return visit.render("site/help.html", query=query, articles=found)


@pages.form("/help/{slug}")
def article(visit: Visit, slug: str) -> Response:
    world, every = visit.world, articles(visit.world.variant)
    if slug not in every:
        raise HTTPException(404)
    rated = visit.session.data.setdefault("rated", [])
    if visit.posted:
        if slug not in rated:
            rated.append(slug)
            world.insert("feedback", article=slug, helpful=visit.form.get("helpful") == "yes")
        return visit.redirect(f"/help/{slug}", "Thanks for telling us.")
    world.emit("article", article=slug)
    return visit.render(
        "site/article.html",
        article=every[slug],
        related=[a for a in every.values() if a["topic"] == every[slug]["topic"]],
        votes=[row["helpful"] for row in world.all("feedback", article=slug)],
        rated=slug in rated,
    )


def _open_ticket(visit: Visit) -> Row | None:
    world, form = visit.world, visit.form
    ticket = {
        "name": form.text("name", "Tell us your name."),
        "email": form.email("email", "Enter an address such as ada@example.com."),
        "topic": form.choice("topic", data("product")["topics"], "Choose a topic."),
        "message": form.lines("message", LONGEST, f"Keep it within {LONGEST:,} characters."),
    }
    is_enough = len(ticket["message"]) >= SHORTEST
    form.require("message", is_enough, f"Tell us more: {SHORTEST} characters at least.")
    if not form.valid:
        return None
    ticket["reference"] = world.unused(
        "tickets", "reference", lambda: f"T-{world.dice('ticket').between(100_000, 999_999)}"
    )
    world.insert("tickets", **ticket, opened_at=world.now)
    visit.mail(ticket["email"], "mail/ticket.txt", ticket=ticket)
    return ticket


@pages.form("/support")
def contact(visit: Visit) -> Response:
    if visit.posted and (ticket := _open_ticket(visit)):
        visit.session.data["ticket"] = ticket["reference"]
        return visit.redirect("/support/request", f"Your reference is {ticket['reference']}.")
    return visit.render("site/contact.html")


def _answer_to(world: World, ticket: Row) -> str | None:
    waited = world.now - datetime.fromisoformat(ticket["opened_at"])
    is_due = waited >= timedelta(hours=rules_of(world.variant).reply_hours)
    return data("product")["answers"][ticket["topic"]] if is_due else None


@pages.form("/support/request")
def request(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    if visit.posted:
        email, reference = form.get("email").lower(), form.get("reference").upper()
        ticket = world.find("tickets", email=email, reference=reference)
        form.require("reference", ticket, "No request has that reference and address.")
    else:
        ticket = world.find("tickets", reference=visit.session.data.get("ticket"))
    return visit.render(
        "site/request.html", ticket=ticket, answer=ticket and _answer_to(world, ticket)
    )


@pages.api("/api/tickets")
def ticket_for_programs(visit: Visit) -> Response:
    request_id = visit.form.text("request_id", "It is needed.")
    if earlier := visit.world.find("_receipts", request_id=request_id):
        return JSONResponse(earlier["receipt"])
    if not (ticket := _open_ticket(visit)):
        return refusal(422, "invalid")
    receipt = {"position": len(visit.world.all("tickets")), "topic": ticket["topic"]}
    visit.world.insert("_receipts", request_id=request_id, receipt=receipt)
    return JSONResponse(receipt, 201)
