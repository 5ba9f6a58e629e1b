"""An application, from its first page to its payment."""

from starlette.responses import Response

from webtown.kit import Pages, Redirect, Row, Visit
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.answering import as_typed, check_dates, documents_in, read_answers
from webtown.sites.permits.app.forms import KINDS, Answers, Kind
from webtown.sites.permits.app.pages.account import auth
from webtown.sites.permits.app.pages.cashier import charge
from webtown.sites.permits.app.registers import new_number, parcel_numbered

pages = Pages()


@pages.form("/apply")
def begin(visit: Visit) -> Response:
    user, form = auth.member(visit), visit.form
    if visit.posted:
        kind = form.choice("kind", KINDS, "A type of application must be selected.")
        form.require("accepted", form.checked("accepted"), "The disclaimer must be accepted.")
        if form.valid:
            draft = visit.world.insert("drafts", user_id=user["id"], kind=kind, answers={})
            return visit.redirect(f"/apply/{draft}/1")
    return visit.render("apply/begin.html")


def _draft(visit: Visit, draft_id: int) -> Row:
    auth.member(visit)
    if not visit.world.find("drafts", id=draft_id):  # as after Back, or in an older tab
        visit.flash("That draft has already been filed or discarded.")
        raise Redirect("/records")
    return visit.owned("drafts", draft_id)


def _objection(visit: Visit, kind: Kind, answers: Answers) -> str:
    parcel = parcel_numbered(visit.world, answers.get("parcel", ""))
    limits = rules.rules_of(visit.world.variant)
    if not parcel or not (objection := rules.objection(limits, kind.key, parcel["zone"], answers)):
        return ""
    visit.world.emit("parcels", numbers=[parcel["number"]])  # it tells as much as the roll does
    return objection


@pages.form("/apply/{draft_id:int}/{step:int}")
def page_of(visit: Visit, draft_id: int, step: int) -> Response:
    """No page can be reached before those ahead of it are whole."""
    draft = _draft(visit, draft_id)
    kind, form = KINDS[draft["kind"]], visit.form
    if not 1 <= step <= (furthest := kind.first_open(draft["answers"])):
        notice = "Your application has changed. Complete this part first." if visit.posted else ""
        return visit.redirect(f"/apply/{draft_id}/{furthest}", notice)
    if step > len(kind.sheets):
        return _review(visit, draft, kind, step)
    fields, answers = kind.sheets[step - 1].fields, draft["answers"]
    if visit.posted:
        is_leaving = form.checked("exit")
        entered = kind.pruned(read_answers(visit, fields, answers, allows_blanks=is_leaving))
        if objection := _objection(visit, kind, entered):
            form.require("form", False, objection)
        else:
            answers = entered
            visit.world.update("drafts", draft_id, answers=answers)
        if form.valid and is_leaving:
            return visit.redirect("/records", "Your draft has been saved.")
        if form.valid:
            return visit.redirect(f"/apply/{draft_id}/{step + 1}")
    else:
        form.values = {f.name: as_typed(f, answers[f.name]) for f in fields if f.name in answers}
    return visit.render("apply/page.html", draft=draft, kind=kind, step=step, answers=answers)


def _review(visit: Visit, draft: Row, kind: Kind, step: int) -> Response:
    world, form, answers = visit.world, visit.form, draft["answers"]
    lines = rules.fees(rules.rules_of(world.variant), kind.key, answers)
    if visit.posted:
        form.unchanged(answers, "Your application has changed. Review it before paying.")
        objection = _objection(visit, kind, answers)
        form.require("form", not objection, objection)
        check_dates(visit, kind.fields, answers)
        form.require("certified", form.checked("certified"), "The certification must be checked.")
        card = charge(visit)
        if form.valid:
            number = new_number(world, "permits", "number", kind.prefix, world.today.year)
            filed = world.insert(
                "permits",
                number=number,
                user_id=draft["user_id"],
                kind=kind.key,
                parcel=answers["parcel"],
                answers=answers,
                status=rules.REVIEW,
                filed=world.today,
                paid=sum(lines.values()),
                card=card,
            )
            world.emit("filed", documents=documents_in(visit, kind.fields, answers))
            world.delete("drafts", draft["id"])
            email = auth.member(visit)["email"]
            visit.mail(email, "mail/filed.txt", permit=world.get("permits", filed))
            return visit.redirect(f"/permits/{number}", f"Application {number} has been filed.")
    return visit.render("apply/review.html", draft=draft, kind=kind, step=step, lines=lines)


@pages.post("/apply/{draft_id:int}/discard")
def discard(visit: Visit, draft_id: int) -> Response:
    visit.world.delete("drafts", _draft(visit, draft_id)["id"])
    return visit.redirect("/records", "The draft has been discarded.")
