"""Read a page of an application, field by field."""

import hashlib
import re
from collections.abc import Sequence

from webtown.kit import Visit, parse_date, parse_int
from webtown.sites.permits.app.forms import Answers, Field
from webtown.sites.permits.app.registers import parcel_numbered
from webtown.sites.permits.app.rules import FILE_TYPES, american


def read_answers(visit: Visit, fields: Sequence[Field], earlier: Answers) -> Answers:
    """The earlier answers with these fields' valid ones. A file that was sent before is kept."""
    answers = dict(earlier)
    for field in fields:
        kept = answers.pop(field.name, None)
        if not field.applies(answers):
            continue
        is_file = field.type == "file"
        text = visit.form.file_names.get(field.name, "") if is_file else visit.form.get(field.name)
        if is_file and kept and not text:
            answers[field.name] = kept
        elif not text:
            visit.form.require(field.name, False, f"{field.label} is a required field.")
        else:
            value, problem = _checked(visit, field, text)
            visit.form.require(field.name, not problem, f"{field.label} {problem}.")
            if not problem:
                answers[field.name] = value
    if parcel := parcel_numbered(visit.world, answers.get("parcel", "")):
        answers["historic"] = "Yes" if parcel["historic"] else "No"
    return answers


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


def _checked(visit: Visit, field: Field, text: str) -> tuple[object, str]:
    """The value to keep, and what is wrong with it."""
    world = visit.world
    match field.type:
        case "number":
            number = parse_int(text.removeprefix("$").replace(",", ""))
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
    if not re.fullmatch(rf"[\w .()-]+\.({'|'.join(FILE_TYPES)})", name, re.IGNORECASE):
        return f"must have a plain name that ends in one of {', '.join(FILE_TYPES)}"
    if not content:
        return "is an empty file"
    visit.world.insert("_files", user_id=visit.session.user_id, name=name, content=content)
    return ""
