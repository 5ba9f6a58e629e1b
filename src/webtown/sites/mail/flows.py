"""How a person does things here. Those on mail start from any page of an open mailbox."""

from collections.abc import Sequence

from webtown.cases import MAIN
from webtown.sites.mail.app.pages.shell import auth
from webtown.tasks import AuthFlows, Flow, Step, Target, Upload, click, fill, goto, press, select

auth_flows = AuthFlows(auth.paths)
LIST, TOOLS = Target("list", "Conversations"), Target("toolbar", "Actions")
OPEN_DEMO: Flow = [goto("/demo"), click("button", "Open the demo")]
SEND, SAVE = click("button", "Send now"), click("button", "Save changes")
SELECT_ALL = click("checkbox", "Select all")
CONTACTS = click(Target("navigation", "Account").find("link", "Contacts"))


def search(query: str) -> Flow:
    return [fill("Search mail", query), press("Enter")]


def open_listed(subject: str) -> Step:
    return click(LIST.find("link", subject))


def open_conversation(subject: str) -> Flow:
    """The latest whose subject is, or else has, these words; not in spam or the trash."""
    words = subject.replace('"', '" subject:"')
    return [*search(f'subject:"{words}"'), open_listed(subject)]


def folder(name: str) -> Step:
    return click(Target("navigation", "Folders").find("link", name))


def tick(subject: str) -> Step:
    return click(LIST.find("checkbox", subject))


def tool(name: str) -> Step:
    return click(TOOLS.find("button", name))


def apply_label(name: str) -> Step:
    return select("Apply label", name)


def fill_in(fields: dict[str, str]) -> Flow:
    """Those that have a text."""
    return [fill(MAIN.find("textbox", name), text) for name, text in fields.items() if text]


def compose(to: str, subject: str, body: str, cc: str = "", bcc: str = "") -> Flow:
    fields = {"To": to, "Cc": cc, "Bcc": bcc, "Subject": subject, "Message": body}
    return [click("link", "New message"), *fill_in(fields)]


def send(to: str, subject: str, body: str, cc: str = "", bcc: str = "") -> Flow:
    return [*compose(to, subject, body, cc, bcc), SEND]


def attach(name: str, content: bytes) -> Step:
    return Upload(Target("button", "Attach a file"), name, content)


def reply(body: str) -> Flow:
    """From an open conversation."""
    return [click(MAIN.find("link", "Reply")), *fill_in({"Message": body}), SEND]


def forward(to: str, note: str = "") -> Flow:
    """From an open conversation."""
    return [click(MAIN.find("link", "Forward")), *fill_in({"To": to, "Message": note}), SEND]


def settings(section: str) -> Flow:
    opening = click(Target("navigation", "Account").find("link", "Settings"))
    return [opening, click(Target("navigation", "Sections").find("link", section))]


def save_label(name: str, color: str = "") -> Flow:
    coloring = [select("Color", color)] if color else []
    return [fill("Label name", name), *coloring, click("button", "Save label")]


def add_filter(
    sender: str = "", subject: str = "", place: str = "", label: str = "", ticks: Sequence[str] = ()
) -> Flow:
    menus = {"Where it goes": place, "Label to add": label}
    return [
        *fill_in({"Sender contains": sender, "Subject contains": subject}),
        *(select(name, option) for name, option in menus.items() if option),
        *(click("checkbox", name) for name in ticks),
        click("button", "Create filter"),
    ]


def set_away(text: str, until: str = "") -> Flow:
    fields = fill_in({"What to say": text, "Last day": until})
    return [*settings("Auto-reply"), click("checkbox", "Reply automatically"), *fields, SAVE]


def set_forwarding(address: str, copy: str = "Keep in the inbox") -> Flow:
    fields = [fill("Forward arriving mail to", address), select("Your own copy", copy)]
    return [*settings("Forwarding"), *fields, SAVE]


def add_contact(name: str, email: str, phone: str = "", company: str = "") -> Flow:
    fields = fill_in({"Name": name, "Email": email, "Phone": phone, "Company": company})
    return [CONTACTS, click("link", "Add contact"), *fields, click("button", "Save contact")]


def price(plan: str, seats: object, blocks: object, billing: str) -> Flow:
    """From any public page, as are those below."""
    return [
        click("link", "Price calculator"),
        select("Plan", plan),
        *fill_in({"Mailboxes": str(seats), "Extra storage blocks": str(blocks)}),
        select("Billing", billing),
        click("button", "Work out the price"),
    ]


def ask_support(name: str, email: str, topic: str, message: str) -> Flow:
    return [
        click("link", "Contact us"),
        *fill_in({"Your name": name, "Email": email, "How can we help?": message}),
        *([select("Topic", topic)] if topic else []),
        click("button", "Send request"),
    ]


def subscribe(email: str, service: str) -> Flow:
    fields = [fill("Email", email), select("Service", service)]
    return [click("link", "Status"), *fields, click("button", "Get updates")]


def incidents_of(service: str) -> Flow:
    return [click("link", "Past incidents"), select("Service", service), click("button", "Show")]
