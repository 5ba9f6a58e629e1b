"""What one member's act does to another's, and to a page that was open before it."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    case,
    click,
    close_tab,
    double_click,
    fill,
    goto,
    new_tab,
    read,
    reload,
)
from webtown.kit import World
from webtown.sites.forum import flows
from webtown.sites.forum.app.people import handle_of
from webtown.sites.forum.app.threads import queue_of, url_of
from webtown.sites.forum.cases import scenes
from webtown.sites.forum.cases.scenes import (
    COMMENTS,
    MODERATOR,
    NEWCOMER,
    NOTE,
    POST,
    QUEUE,
    TABLE,
    inside,
)

families = CaseFamilies()
_MINE = "A word of my own"
_MY_COMMENT = flows.COMMENTS.find("article").with_text(_MINE)
_EDIT, _SAVE = click(_MY_COMMENT.find("link", "Edit")), click("button", "Save changes")
_LOCK = click(flows.POST.find("button", "Lock"))


def _by(world: World, user_id: int, path: str, *steps: CaseStep) -> list[CaseStep]:
    """Somebody else acts, while the first visitor's page stays open."""
    return [Actor("second"), *inside(world, user_id, path), *steps, Actor("first")]


def _in_another_tab(path: str, *steps: CaseStep) -> list[CaseStep]:
    return [new_tab(), goto(path), *steps, close_tab()]


@families.add("stopped-edits", "L3")
def stopped_edits(world: World) -> Iterator[Case]:
    thread, home = url_of(scenes.open_posts(world)[0]), scenes.places(world)[0]
    said = [*inside(world, NEWCOMER, thread), *flows.comment(_MINE)]
    banning = flows.ban(handle_of(world, NEWCOMER), 7, "Spam")
    for stop in (
        _by(world, MODERATOR, thread, _LOCK),
        _by(world, MODERATOR, f"/moderation/{home.slug}/bans", *banning),
    ):
        yield case(*said, *stop, _EDIT, NOTE, goto(thread), *flows.delete(_MY_COMMENT), TOAST)
        yield case(*said, _EDIT, *stop, fill("Text", "No"), _SAVE, ERRORS, goto(thread), COMMENTS)
    other_edit = _in_another_tab(thread, *flows.edit(_MY_COMMENT, "From the other tab"))
    yield case(*said, _EDIT, *other_edit, fill("Text", "Last"), _SAVE, ERRORS, _SAVE, COMMENTS)
    saving = click("button", "Save settings")
    yield case(
        *inside(world, NEWCOMER, "/settings"),
        *_in_another_tab("/settings", fill("Bio", "Newer"), saving),
        saving,
        ERRORS,
        goto("/settings"),
        read("value", "textbox", "Bio"),
    )


@families.add("gone-meanwhile", "L3")
def gone_meanwhile(world: World) -> Iterator[Case]:
    post = scenes.open_posts(world)[0]
    best = scenes.best_comment(world, post)
    thread, comment = url_of(post), flows.comment_at(best)
    there, removing = inside(world, NEWCOMER, thread), click(comment.find("button", "Take down"))
    removed = _by(world, MODERATOR, thread, removing)
    kept = read("value", "textbox", "Add a comment")
    yield case(*there, *removed, *flows.reply(comment, _MINE), ERRORS, kept)
    yield case(*there, *removed, click(comment.find("button", "Upvote")), ERRORS)
    yield case(*there, *removed, click(comment.find("link", "Report")), TOAST, COMMENTS)
    said, deleting = [*there, *flows.comment(_MINE)], flows.delete(_MY_COMMENT)
    yield case(*said, *_in_another_tab(thread, *deleting), *deleting, TOAST, POST)
    moderating, log = inside(world, MODERATOR, thread), goto(f"/c/{post['community']}/log")
    for step in (removing, _LOCK):
        yield case(*moderating, *_in_another_tab(thread, step), step, TOAST, log, TABLE)
    last = world.all("comments", post_id=post["id"])[-1]  # so nobody has answered it
    for how in (click, double_click):
        taking_down = how(flows.COMMENTS.find("button", "Take down"))
        yield case(
            *inside(world, MODERATOR, url_of(last)), taking_down, TOAST, COMMENTS, log, TABLE
        )
    bans, lifting = f"/moderation/{post['community']}/bans", click("button", "Lift ban")
    yield case(
        *inside(world, MODERATOR, bans),
        *flows.ban(handle_of(world, NEWCOMER), 3, "Spam"),
        *_in_another_tab(bans, lifting),
        lifting,
        TOAST,
        TABLE,
    )


@families.add("reported-again", "L3")
def reported_again(world: World) -> Iterator[Case]:
    home = scenes.places(world)[0]
    item = next(each for each in queue_of(world, home.slug) if each["kind"] == "posts")
    path = f"/moderation/{home.slug}"
    queue = inside(world, MODERATOR, path)
    approving = click(flows.in_the_queue(item).find("button", "Let it stand"))
    reported = _by(world, NEWCOMER, url_of(item), *flows.report(flows.POST, "Spam"))
    yield case(*queue, approving, QUEUE, *reported, reload(), QUEUE, approving, TOAST, QUEUE)
    yield case(*queue, *reported, approving, TOAST, QUEUE)
    yield case(*queue, *_in_another_tab(path, approving), approving, TOAST, QUEUE)
