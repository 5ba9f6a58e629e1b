"""How a person does things on the forum."""

from webtown.cases import MAIN
from webtown.kit import Row
from webtown.sites.forum.app.communities import Community
from webtown.sites.forum.app.markdown import excerpt
from webtown.sites.forum.app.pages.account import auth
from webtown.tasks import AuthFlows, Flow, Target, click, fill, goto, press, select

auth_flows = AuthFlows(
    auth.paths,
    sign_in_button="Log in",
    register_button="Create my account",
    confirm_button="Confirm",
    resend_button="It never came",
    forgot_button="Mail me a code",
    password_button="Replace password",
    sign_out=(click("button", "Log out"),),
    profile_button="Save settings",
)

RESULTS, COMMENTS = Target("region", "Results"), Target("region", "Comments")
REPORTED, BANNER = Target("region", "Reported"), Target("region", "Community")
POST = MAIN.find("article")
SEND_COMMENT = Target("button", "Post comment")
NEW_POST = click(Target("navigation", "Account").find("link", "Start a post"))


def search(words: str) -> Flow:
    return [fill("Search posts and people", words), press("Enter")]


def open_post(post: Row, community: Community) -> Flow:
    card = RESULTS.find("article").with_text(post["title"], community.name)
    return [*search(post["title"]), click(card.find("link", post["title"]))]


def open_profile(handle: str) -> Flow:
    return [*search(handle), click(Target("list", "People").find("link", handle))]


def open_community(community: Community) -> Flow:
    return [click(Target("navigation", "Main").find("link", community.name))]


def tab(group: str, name: str) -> Flow:
    return [click(Target("navigation", group).find("link", name))]


def top_of(community: Community, period: str) -> Flow:
    return [*open_community(community), *tab("Order", "Top"), *tab("Period", period.title())]


def comment_at(comment: Row, within: Target = COMMENTS) -> Target:
    words = excerpt(comment["body"], 40).removesuffix("…")
    return within.find("article").with_text(comment["handle"], words)


def in_the_queue(item: Row) -> Target:
    words = excerpt(item["body"].partition("\n")[0], 40).removesuffix("…")
    return REPORTED.find("article").with_text(item["handle"], item["title"], words)


def comment(text: str) -> Flow:
    return [fill("Add a comment", text), click(SEND_COMMENT)]


def reply(to: Target, text: str) -> Flow:
    writing = [click(to.find("button", "Reply")), fill(to.find("textbox", "Your reply"), text)]
    return [*writing, click(to.find("button", "Send reply"))]


def publish(community: str, flair: str, title: str, text: str) -> Flow:
    """From the form."""
    choices = [
        select(name, value) for name, value in (("Community", community), ("Flair", flair)) if value
    ]
    return [*choices, fill("Title", title), fill("Text", text), click("button", "Publish post")]


def edit(item: Target, text: str) -> Flow:
    return [click(item.find("link", "Edit")), fill("Text", text), click("button", "Save changes")]


def delete(item: Target) -> Flow:
    return [click(item.find("button", "Delete")), click(item.find("button", "Yes, delete it"))]


def report(item: Target, reason: str) -> Flow:
    choosing = [click("radio", reason)] if reason else []
    return [click(item.find("link", "Report")), *choosing, click("button", "Send report")]


def write_to(handle: str, text: str) -> Flow:
    fields = [fill("Username", handle), fill(MAIN.find("textbox", "Message"), text)]
    return [goto("/messages"), *fields, click("button", "Send message")]


def ban(handle: str, days: int, reason: str) -> Flow:
    """From the page of bans."""
    choices = [select("Length", f"{days} days")]
    if reason:
        choices.append(select("Reason", reason))
    return [fill("Username", handle), *choices, click("button", "Ban member")]
