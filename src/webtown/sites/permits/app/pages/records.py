"""The public records: permits, parcels and contractors."""

from collections.abc import Callable

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Sheet, Visit, parse_date, sheet_of
from webtown.sites.permits.app.registers import next_stage, parcel_numbered
from webtown.sites.permits.app.rules import PAGE_SIZE, may_renew, rules_of

pages = Pages()
_PERMITS = """SELECT permits.*, address FROM permits JOIN parcels ON parcels.number = parcel
    ORDER BY filed DESC, permits.number"""


def _found(
    visit: Visit, rows: Callable[[], list[Row]], partial: tuple[str, ...], whole: tuple[str, ...]
) -> Sheet[Row] | None:
    """Those that hold each `partial` criterion and equal each `whole` one. None before a search."""
    visit.form.values = dict(visit.query)
    if not visit.query:
        return None
    asked = {name: text.casefold() for name in (*partial, *whole) if (text := visit.form.get(name))}
    since = parse_date(visit.form.get("since"))
    visit.form.require(
        "since", since or not visit.form.get("since"), "Date must be entered as MM/DD/YYYY."
    )
    if not visit.form.valid:
        return sheet_of([], None, PAGE_SIZE)
    matching = [
        row
        for row in rows()
        if all(
            text in row[name].casefold() if name in partial else text == row[name].casefold()
            for name, text in asked.items()
        )
        and (not since or row.get("filed", "9") >= str(since))
    ]
    return sheet_of(matching, visit.query.get("page"), PAGE_SIZE)


def _listed(sheet: Sheet[Row] | None, column: str) -> list[str]:
    return [row[column] for row in sheet.things] if sheet else []


@pages.get("/permits")
def permits(visit: Visit) -> Response:
    sheet = _found(
        visit, lambda: visit.world.rows(_PERMITS), ("number", "address"), ("kind", "status")
    )
    visit.world.emit("permits", numbers=_listed(sheet, "number"))
    return visit.render("records/permits.html", status=200, sheet=sheet)


@pages.get("/permits/{number}")
def permit(visit: Visit, number: str) -> Response:
    world = visit.world
    if not (found := world.find("permits", number=number.upper())):
        raise HTTPException(404)
    world.emit("permit", number=found["number"])
    world.emit("permits", numbers=[found["number"]])
    return visit.render(
        "records/permit.html",
        permit=found,
        parcel=world.find("parcels", number=found["parcel"]),
        inspections=world.all("inspections", permit=found["number"]),
        is_own=found["user_id"] is not None and found["user_id"] == visit.session.user_id,
        stage=next_stage(world, found),
        may_renew=may_renew(rules_of(world.variant), found, world.today),
    )


@pages.get("/parcels")
def parcels(visit: Visit) -> Response:
    sheet = _found(
        visit, lambda: visit.world.all("parcels"), ("number", "address", "owner"), ("zone",)
    )
    visit.world.emit("parcels", numbers=_listed(sheet, "number"))
    return visit.render("records/parcels.html", status=200, sheet=sheet)


@pages.get("/parcels/{number}")
def parcel(visit: Visit, number: str) -> Response:
    world = visit.world
    if not (found := parcel_numbered(world, number)):
        raise HTTPException(404)
    history = sorted(world.all("permits", parcel=found["number"]), key=lambda each: each["filed"])
    world.emit("parcel", number=found["number"])
    world.emit("parcels", numbers=[found["number"]])
    world.emit("permits", numbers=[each["number"] for each in history])
    complaints = world.all("complaints", parcel=found["number"])
    return visit.render("records/parcel.html", parcel=found, history=history, complaints=complaints)


@pages.get("/contractors")
def contractors(visit: Visit) -> Response:
    def by_name() -> list[Row]:
        return visit.world.rows("SELECT * FROM contractors ORDER BY name")

    sheet = _found(visit, by_name, ("license", "name"), ("trade", "status"))
    visit.world.emit("contractors", licenses=_listed(sheet, "license"))
    return visit.render("records/contractors.html", status=200, sheet=sheet)
