"""How a person does things on the portal."""

from collections.abc import Sequence
from datetime import date

from webtown.cases import MAIN
from webtown.kit import CARD_CODE, CARD_EXPIRY, GOOD_CARDS, Person
from webtown.sites.permits.app.answering import as_typed
from webtown.sites.permits.app.forms import Answers, Field, Kind
from webtown.sites.permits.app.pages.account import auth
from webtown.sites.permits.app.rules import american
from webtown.tasks import AuthFlows, Flow, Step, Target, Upload, click, fill, select

auth_flows = AuthFlows(
    auth.paths,
    sign_in_button="Log On",
    register_button="Submit Enrollment",
    confirm_button="Activate",
    resend_button="Reissue",
    forgot_button="Issue Code",
    password_button="Update Password",
    sign_out=(click("button", "Log Off"),),
    profile_button="Update Profile",
)
NEXT, SAVE, FILE = (
    click("button", name) for name in ("Next Step", "Save and Exit", "Pay and File")
)
RESERVE, CERTIFY = click("button", "Reserve Time"), click("checkbox", "I certify")
_MENUS = ("Type", "Status", "Zone", "Trade")


def menu(name: str) -> Step:
    return click(Target("navigation", "Main").find("link", name))


def look_up(page: str, criteria: dict[str, str]) -> Flow:
    entering = [
        (select if label in _MENUS else fill)(label, text) for label, text in criteria.items()
    ]
    return [menu(page), *entering, click("button", "Run Search")]


def find_parcel(address: str) -> Flow:
    return look_up("Parcel Lookup", {"Street address": address})


def open_own(number: str) -> Flow:
    return [menu("My Records"), click("link", number)]


def begin(kind: Kind) -> Flow:
    accepting = [click("radio", kind.name), click("checkbox", "I have read")]
    return [menu("New Application"), *accepting, click("button", "Begin Application")]


def resume(kind: Kind) -> Flow:
    row = Target("table", "Saved Drafts").find("row").with_text(kind.name)
    return [menu("My Records"), click(row.find("link", "Resume"))]


def answer(fields: Sequence[Field], answers: Answers, *, own_files: bool = False) -> Flow:
    """With `own_files`, a file comes from the user's folder. A case has none, and makes one up."""
    content = None if own_files else b"See the attached.\n"
    return [_answer(f, answers[f.name], content) for f in fields if f.name in answers]


def _answer(field: Field, value: object, content: bytes | None) -> Step:
    match field.type:
        case "choice":
            return select(field.label, str(value))
        case "yes-no":
            return click(Target("group", field.label).find("radio", str(value)))
        case "file":
            return Upload(Target("button", field.label), str(value), content)
    return fill(field.label, as_typed(field, value))


def fill_in(
    kind: Kind,
    answers: Answers,
    first: int = 1,
    last: int | None = None,
    *,
    own_files: bool = False,
) -> Flow:
    """These pages of an application, counted from 1."""
    sheets = kind.sheets[first - 1 : last]
    pages = [answer(sheet.fields, answers, own_files=own_files) for sheet in sheets]
    return [step for page in pages for step in (*page, NEXT)]


def card(number: str = GOOD_CARDS[0]) -> Flow:
    fields = {"Card number": number, "Expiration": CARD_EXPIRY, "Security code": CARD_CODE}
    return [fill(label, text) for label, text in fields.items()]


def pay(number: str = GOOD_CARDS[0]) -> Flow:
    return [*card(number), CERTIFY, FILE]


def estimate(kind: Kind, answers: Answers) -> Flow:
    opening = [menu("Fee Estimator"), click(MAIN.find("link", kind.name))]
    return [*opening, *answer(kind.priced_fields, answers), click("button", "Calculate Fees")]


def openings(desk: str, day: date) -> Flow:
    choosing = [select("Desk", desk), select("Date", american(day))]
    return [menu("Counter Appointments"), *choosing, click("button", "Show Openings")]


def reserve(time: str, person: Person) -> Flow:
    choosing = [click(Target("group", "Open times").find("radio", time))] if time else []
    return [*choosing, fill("Full name", person.name), fill("Email", person.email), RESERVE]


def locate(reference: str, email: str) -> Flow:
    fields = [fill("Confirmation number", reference), fill("Email", email)]
    opening = [menu("Counter Appointments"), click("link", "View or cancel it")]
    return [*opening, *fields, click("button", "Locate")]


def complain(parcel: str, category: str, details: str) -> Flow:
    choosing = [select("Category", category)] if category else []
    fields = [fill("Parcel number", parcel), *choosing, fill("Details", details)]
    return [menu("Report a Violation"), *fields, click("button", "Submit Complaint")]


def schedule(day: date, window: str) -> Flow:
    choosing = select("Date and window", f"{american(day)} {window}")
    return [
        click("link", "Schedule an inspection"),
        choosing,
        click("button", "Request Inspection"),
    ]


def renew(number: str = GOOD_CARDS[0]) -> Flow:
    return [click(MAIN.find("link", "Renew")), *card(number), click("button", "Pay and Renew")]


def respond(text: str) -> Flow:
    return [
        click("link", "Answer the reviewer"),
        fill("Response", text),
        click("button", "Send Response"),
    ]


WITHDRAW: Flow = [click("link", "Withdraw"), click("button", "Confirm Withdrawal")]
