"""The home page, fees, blank forms and help."""

import re

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Visit, refusal
from webtown.sites.permits.app.answering import read_answers
from webtown.sites.permits.app.forms import KINDS, Kind
from webtown.sites.permits.app.registers import parcel_numbered
from webtown.sites.permits.app.rules import fees, rules_of

pages = Pages()
TOPICS = {
    "applying": "How to Apply",
    "zoning": "Zoning Summary",
    "inspections": "About Inspections",
    "after": "Renewals and Withdrawals",
    "enforcement": "Code Enforcement",
}


def _kind_named(key: str) -> Kind:
    if key not in KINDS:
        raise HTTPException(404)
    return KINDS[key]


@pages.get("/")
def home(visit: Visit) -> Response:
    return visit.render("home.html")


@pages.get("/fees")
def schedule(visit: Visit) -> Response:
    visit.world.emit("fees")
    return visit.render("services/schedule.html")


@pages.form("/fees/{key}")
def estimate(visit: Visit, key: str) -> Response:
    kind, lines = _kind_named(key), None
    visit.world.emit("fees")
    if visit.posted:
        answers = read_answers(visit, kind.priced_fields, {})
        lines = fees(rules_of(visit.world.variant), key, answers) if visit.form.valid else None
    return visit.render("services/estimate.html", kind=kind, lines=lines)


@pages.get("/forms")
def blank_forms(visit: Visit) -> Response:
    return visit.render("services/forms.html")


@pages.get("/forms/{key}.txt")
def blank_form(visit: Visit, key: str) -> Response:
    kind = _kind_named(key)
    return download(f"{kind.form}.txt", visit.fill("services/blank.txt", kind=kind).encode())


def download(name: str, content: bytes) -> Response:
    plain = re.sub(r'[^ -~]|["\\]', "_", name)
    headers = {"Content-Disposition": f'attachment; filename="{plain}"'}
    return Response(content, headers=headers, media_type="application/octet-stream")


@pages.get("/help/{topic}")
def topic(visit: Visit, topic: str) -> Response:
    if topic not in TOPICS:
        raise HTTPException(404)
    return visit.render("services/help.html", topic=topic)


@pages.get("/api/parcels/{number}")
def parcel_for_programs(visit: Visit, number: str) -> Response:
    if not (parcel := parcel_numbered(visit.world, number)):
        return refusal(404, "unknown")
    visit.world.emit("parcels", numbers=[parcel["number"]])
    permits = sorted(each["number"] for each in visit.world.all("permits", parcel=parcel["number"]))
    return JSONResponse({"address": parcel["address"], "zone": parcel["zone"], "permits": permits})
