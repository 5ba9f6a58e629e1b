"""Errands that send mail, or leave it as a draft."""

from webtown.kit import Dice, World
from webtown.sites.mail import flows
from webtown.sites.mail.tasks.owner import WORDS, Owner, draw_owner
from webtown.tasks import Families, Goal, Pattern, Removed, Task, added, click, goal, quoted

families = Families()


def sent(owner: Owner, to: str, cc: str = "", **columns: Pattern) -> list[Goal]:
    people = added("sent", user_id=owner.id, recipients=[to], cc=[cc] if cc else [], bcc=[])
    return [
        goal("sent it to the right people", people, 2),
        *(goal(f"the right {key}", added("sent", **{key: v})) for key, v in columns.items()),
    ]


@families.add("write-to-a-contact", "medium", count=10, max_steps=35)
def write_to_a_contact(world: World, dice: Dice) -> Task:
    owner, (subject, body) = draw_owner(world, dice), dice.pick(WORDS["notes"])
    to, other = dice.sample(owner.box.all("contacts"), 2)
    cc = other["email"] if dice.chance(50) else ""
    who = f"{to['name']}, with a copy (cc) to {other['name']}" if cc else to["name"]
    words = [
        f"Email my contact {who}. The subject is “{subject}” and the text is “{body}”",
        f"Send “{body}” under the subject “{subject}” to {who}. Use my address book.",
    ]
    goals = sent(owner, to["email"], cc, kind="new", subject=quoted(subject), body=quoted(body))
    return owner.task(words, goals, [flows.CONTACTS, *flows.send(to["email"], subject, body, cc)])


@families.add("reply", "easy", count=8, max_steps=35)
def reply(world: World, dice: Dice) -> Task | None:
    owner, body = draw_owner(world, dice), dice.pick(WORDS["replies"])
    thread = dice.pick(owner.threads())
    first, subject = thread["messages"][0], thread["subject"]
    if not world.find("contacts", user_id=owner.id, email=first["sender"]):
        return None
    words = [
        f"Answer {first['name']} within the conversation “{subject}”, saying “{body}”",
        f"{first['name']} wrote to me about “{subject}”. Respond in that thread with “{body}”",
    ]
    goals = sent(owner, first["sender"], kind="reply", conversation=thread["id"], body=quoted(body))
    return owner.task(words, goals, [*flows.open_conversation(subject), *flows.reply(body)])


@families.add("forward-the-latest", "hard", count=8, max_steps=35)
def forward_the_latest(world: World, dice: Dice) -> Task | None:
    owner = draw_owner(world, dice)
    story, what = dice.pick(
        [("bank", "card statement"), ("hotel", "hotel reservation"), ("budget", "project budget")]
    )
    found = [thread for thread in owner.threads() if thread["facts"]["story"] == story]
    if len(found) < 2:
        return None
    thread, to = found[0], dice.pick(owner.box.all("contacts"))
    words = [
        f"Forward the latest {what} I got, with its file, to my contact {to['name']}.",
        f"{to['name']}, who is in my address book, needs the last {what} that was mailed to me."
        " Forward it, attachment included.",
    ]
    files = [file["name"] for file in thread["messages"][0]["files"]]
    goals = sent(owner, to["email"], kind="forward", conversation=thread["id"], files=files)
    steps = [*flows.open_conversation(thread["subject"]), *flows.forward(to["email"])]
    return owner.task(words, goals, steps)


@families.add("send-a-draft", "easy", count=6, max_steps=25)
def send_a_draft(world: World, dice: Dice) -> Task:
    owner = draw_owner(world, dice)
    draft = dice.pick(owner.box.all("drafts"))
    subject = draft["subject"]
    words = [
        f"I started a mail called “{subject}” and never sent it. Send it as it is.",
        f"My unsent message “{subject}” is ready to go. Send it unchanged.",
    ]
    goals = [
        *sent(owner, draft["recipients"][0], subject=quoted(subject), body=quoted(draft["body"])),
        goal("left no draft behind", Removed(table="drafts", id=draft["id"])),
    ]
    return owner.task(words, goals, [flows.folder("Drafts"), click("link", subject), flows.SEND])
