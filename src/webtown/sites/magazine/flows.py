"""How a person does things at the magazine."""

from webtown.cases import MAIN
from webtown.kit import CARD_CODE, CARD_EXPIRY, Row
from webtown.sites.magazine.app.pages.account import auth
from webtown.tasks import AuthFlows, Flow, Target, click, fill, press, select, type_text

auth_flows = AuthFlows(
    auth.paths,
    register_button="Open my account",
    confirm_button="Confirm address",
    resend_button="Send another",
    forgot_button="Mail a code",
    password_button="Set password",
)

STORIES, BODY = Target("region", "Stories"), Target("textbox", "Body")
OWN_STORIES = Target("list", "Your stories")
APPLAUD, BOOKMARK = click("button", "Applaud"), click("button", "Bookmark this")
SAVE, PUBLISH = click("button", "Save draft"), click("button", "Publish story")
FOLLOW = click("button", "Follow writer")


def go(group: str, name: str) -> Flow:
    return [click(Target("navigation", group).find("link", name))]


def search(words: str) -> Flow:
    return [fill("Search the magazine", words), press("Enter")]


def pick(story: Row) -> Flow:
    return [click(STORIES.find("link", story["title"]))]


def open_story(story: Row) -> Flow:
    return [*search(story["title"]), *pick(story)]


def look_up(index: str, name: str) -> Flow:
    """Under Topics, Writers or Archive."""
    return [*go("Sections", index), click(Target("list", "Index").find("link", name))]


def narrow(section: str, access: str) -> Flow:
    choices = [select("Section", section), select("Access", access)]
    return [*choices, click("button", "Apply filters")]


def respond(text: str) -> Flow:
    return [fill("Your response", text), click("button", "Post response")]


def billing() -> Flow:
    return [*go("Member", "Account"), *go("Settings", "Billing")]


def _enter_card(holder: str, card: str, expiry: str = CARD_EXPIRY, code: str = CARD_CODE) -> Flow:
    fields = {"Name on card": holder, "Card number": card, "Expiry": expiry, "Security code": code}
    return [fill(name, text) for name, text in fields.items()]


def pay(*typed: str) -> Flow:
    """The holder and the number, and then the expiry and the code if they are not the usual."""
    return [*_enter_card(*typed), click("button", "Pay and subscribe")]


def change_card(*typed: str) -> Flow:
    return [*_enter_card(*typed), click("button", "Use this card")]


def subscribe(plan: str, holder: str, card: str) -> Flow:
    return [*go("Member", "Subscribe"), click("link", f"Choose {plan}"), *pay(holder, card)]


def cancel(reason: str) -> Flow:
    """From the page of billing."""
    why = [click("radio", reason)] if reason else []
    return [click("link", "Cancel subscription"), *why, click("button", "Confirm cancellation")]


def ask_for_letters(email: str, *letters: str) -> Flow:
    """From their page. It switches each of these on, or off."""
    address = [fill(MAIN.find("textbox", "Email"), email)] if email else []
    return [
        *(click("checkbox", each) for each in letters),
        *address,
        click("button", "Save my letters"),
    ]


def at_desk(title: str, role: str, name: str) -> Flow:
    row = OWN_STORIES.find("listitem").with_text(title)
    return [*go("Member", "Your desk"), click(row.find(role, name))]


def open_editor() -> Flow:
    return [*go("Member", "Your desk"), click("link", "Start a story")]


def write(title: str, text: str) -> Flow:
    return [*open_editor(), fill("Headline", title), fill(BODY, text)]


def add_line(text: str, tool: str = "") -> Flow:
    """With the caret at the end of the body."""
    formatting = [click("button", tool)] if tool else []
    return [press("Enter"), *formatting, type_text(text)]


def file_under(section: str, tags: str) -> Flow:
    return [select("Section", section.title()), fill("Tags", tags)]
