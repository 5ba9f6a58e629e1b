"""Read a page of an application, field by field."""

import hashlib
import re
from collections.abc import Sequence

from webtown.kit import Form, Visit, parse_cents, parse_date
from webtown.sites.permits.app.forms import Answers, Field
from webtown.sites.permits.app.registers import parcel_numbered
from webtown.sites.permits.app.rules import FILE_TYPES, LONGEST_LINE, american


def read_answers(
    visit: Visit, fields: Sequence[Field], earlier: Answers, *, allows_blanks: bool = False
) -> Answers:
    """The earlier answers with these fields' valid ones. A refused entry leaves the earlier one."""
    form, answers = visit.form, dict(earlier)
    for field in fields:
        if not field.applies(answers):
            answers.pop(field.name, None)
        elif text := _entry(form, field):
            value, problem = _checked(visit, field, text)
            form.require(field.name, not problem, f"{field.label} {problem}.")
            if field.name not in form.errors:
                answers[field.name] = value
        elif field.type == "file" and field.name in answers:
            continue  # the one that was sent before
        elif allows_blanks:
            answers.pop(field.name, None)
        else:
            form.require(field.name, False, f"{field.label} is a required field.")
    if parcel := parcel_numbered(visit.world, answers.get("parcel", "")):
        answers["historic"] = "Yes" if parcel["historic"] else "No"
    return answers


def check_dates(visit: Visit, fields: Sequence[Field], answers: Answers) -> None:
    """A date that was good when it was saved may have come too near since."""
    for field in fields:
        if field.type == "date":
            _, problem = _checked(visit, field, answers[field.name])
            visit.form.require(field.name, not problem, f"{field.label} {problem}.")


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def documents_in(visit: Visit, fields: Sequence[Field], answers: Answers) -> dict[str, str]:
    """By its field, the fingerprint of each file that the member has uploaded for these answers."""
    rows = visit.world.all("_files", user_id=visit.session.user_id)
    latest = {row["name"]: row["content"] for row in rows}
    names = {field.name: answers.get(field.name) for field in fields if field.type == "file"}
    return {field: fingerprint(latest[name]) for field, name in names.items() if name in latest}


def as_typed(field: Field, value: object) -> str:
    return american(str(value)) if field.type == "date" else str(value)


def _entry(form: Form, field: Field) -> str:
    if field.type == "file":
        return form.file_names.get(field.name, "")
    too_long = f"{field.label} may have {LONGEST_LINE} characters."
    return form.paragraph(field.name, LONGEST_LINE, too_long)


def _checked(visit: Visit, field: Field, text: str) -> tuple[object, str]:
    """The value to keep, and what is wrong with it."""
    world = visit.world
    match field.type:
        case "number":
            number = None if (cents := parse_cents(text)) is None or cents % 100 else cents // 100
            fits = number is not None and field.low <= number <= field.high
            return (
                number,
                "" if fits else f"must be a whole number from {field.low} to {field.high}",
            )
        case "date":
            day = parse_date(text)
            fits = day is not None and field.low <= (day - world.today).days <= field.high
            return str(day), "" if fits else f"must be {field.low} to {field.high} days from today"
        case "parcel":
            parcel = parcel_numbered(world, text)
            return parcel and parcel["number"], "" if parcel else "is not on the assessor's roll"
        case "license":
            firm = world.find("contractors", license=text.upper())
            status = firm["status"].lower() if firm else "not on file"
            return text.upper(), "" if status == "active" else f"is {status}"
        case "plate":
            plate = re.sub(r"[ -]", "", text.upper())
            is_plate = re.fullmatch("[A-Z0-9]{2,7}", plate)
            return plate, "" if is_plate else "must be 2 to 7 letters and digits"
        case "file":
            return text, _store(visit, text, visit.form.files[field.name])
        case "choice" | "yes-no":
            return text, "" if text in (field.options or ("Yes", "No")) else "is not on the list"
    return text, ""


def _store(visit: Visit, name: str, content: bytes) -> str:
    if not re.fullmatch(rf"[^\x00-\x1f]+\.({'|'.join(FILE_TYPES)})", name, re.IGNORECASE):
        return f"must have a name that ends in one of {', '.join(FILE_TYPES)}"
    if not content:
        return "is an empty file"
    named = {"user_id": visit.session.user_id, "name": name}
    if [row["content"] for row in visit.world.all("_files", **named)][-1:] != [content]:
        visit.world.insert("_files", **named, content=content)
    return ""
