"""What a member does with a permit of their own."""

from datetime import date, timedelta

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, dollars, parse_int, share
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.pages.account import auth
from webtown.sites.permits.app.pages.cashier import charge
from webtown.sites.permits.app.pages.guides import download
from webtown.sites.permits.app.registers import free_windows, next_stage

pages = Pages()


def _own(visit: Visit, number: str, *statuses: str) -> Row:
    permit = visit.world.find("permits", number=number, user_id=auth.member(visit)["id"])
    if not permit:
        raise HTTPException(404)
    if permit["status"] not in statuses:
        raise HTTPException(409)
    return permit


@pages.get("/records")
def records(visit: Visit) -> Response:
    world, user_id = visit.world, auth.member(visit)["id"]
    permits = sorted(world.all("permits", user_id=user_id), key=lambda each: each["filed"])[::-1]
    world.emit("permits", numbers=[each["number"] for each in permits])
    drafts, files = (world.all(table, user_id=user_id) for table in ("drafts", "_files"))
    return visit.render("mine/records.html", permits=permits, drafts=drafts, files=files)


@pages.get("/records/files/{file_id:int}")
def file(visit: Visit, file_id: int) -> Response:
    auth.member(visit)
    found = visit.owned("_files", file_id)
    return download(found["name"], found["content"])


@pages.form("/permits/{number}/inspection")
def inspection(visit: Visit, number: str) -> Response:
    world, form, permit = visit.world, visit.form, _own(visit, number, rules.ISSUED)
    if form.checked("cancel"):
        return _cancel_inspection(visit, number)
    if not (stage := next_stage(world, permit)):
        raise HTTPException(409)
    free = {
        f"{rules.american(day)} {window}": (day, window)
        for day, window in free_windows(world)
        if str(day) <= permit["expires"]
    }
    if visit.posted:
        form.unchanged(stage, f"The next stage is now {stage}.")
        slot = form.text("slot", "Date and window is a required field.")
        form.require("slot", slot in free, "That window has just been filled.")
        if form.valid:
            day, window = free[slot]
            world.insert("inspections", permit=number, stage=stage, day=day, window=window)
            return visit.redirect(f"/permits/{number}", "The inspection has been scheduled.")
    return visit.render("mine/inspection.html", permit=permit, stage=stage, slots=free)


def _cancel_inspection(visit: Visit, number: str) -> Response:
    waiting = {"id": parse_int(visit.form.get("cancel")), "permit": number, "result": "Scheduled"}
    if not (scheduled := visit.world.find("inspections", **waiting)):
        return visit.redirect(f"/permits/{number}", "That inspection is no longer pending.")
    visit.world.delete("inspections", scheduled["id"])
    return visit.redirect(f"/permits/{number}", "The inspection has been canceled.")


@pages.form("/permits/{number}/renewal")
def renewal(visit: Visit, number: str) -> Response:
    world, permit = visit.world, _own(visit, number, rules.ISSUED)
    limits = rules.rules_of(world.variant)
    if not rules.may_renew(limits, permit, world.today):
        raise HTTPException(409)
    lines = rules.fees(limits, permit["kind"], permit["answers"] | {"passes": 0})
    if visit.posted and (card := charge(visit)) and visit.form.valid:
        expires = date.fromisoformat(permit["expires"]) + timedelta(days=365)
        paid = permit["paid"] + sum(lines.values())
        world.update("permits", permit["id"], expires=expires, paid=paid, card=card)
        return visit.redirect(f"/permits/{number}", "The permit has been renewed.")
    return visit.render("mine/renewal.html", permit=permit, lines=lines)


@pages.form("/permits/{number}/withdrawal")
def withdrawal(visit: Visit, number: str) -> Response:
    permit = _own(visit, number, rules.REVIEW, rules.CORRECTIONS)
    refund = share(permit["paid"], rules.rules_of(visit.world.variant).refund_percent)
    if visit.posted:
        paid = permit["paid"] - refund
        visit.world.update("permits", permit["id"], status=rules.WITHDRAWN, paid=paid)
        return visit.redirect(
            f"/permits/{number}", f"Withdrawn. {dollars(refund)} will be refunded."
        )
    return visit.render("mine/withdrawal.html", permit=permit, refund=refund)


@pages.form("/permits/{number}/corrections")
def corrections(visit: Visit, number: str) -> Response:
    form, permit = visit.form, _own(visit, number, rules.CORRECTIONS)
    if visit.posted:
        too_long = f"Response may have {rules.LONGEST_NOTE} characters."
        response = form.paragraph("response", rules.LONGEST_NOTE, too_long)
        form.require("response", response, "Response is a required field.")
        if form.valid:
            visit.world.update("permits", permit["id"], status=rules.REVIEW, response=response)
            return visit.redirect(f"/permits/{number}", "The application is under review again.")
    return visit.render("mine/corrections.html", permit=permit)
