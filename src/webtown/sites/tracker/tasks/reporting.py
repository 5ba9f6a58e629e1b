"""What a visitor with no account does: report a bug, and follow it up."""

from webtown.kit import Dice, World, draw_person
from webtown.sites.tracker import flows
from webtown.sites.tracker.tasks.draws import PHRASES, draw_public, draw_titles
from webtown.tasks import Families, Task, added, goal, quoted

families = Families()


@families.add("visitor-report", "easy", count=10)
def visitor_report(world: World, dice: Dice) -> Task:
    project, email = draw_public(world, dice), draw_person(dice, world.today).email
    (title,), text = draw_titles(dice, project["key"], "faults"), dice.pick(PHRASES["stories"])
    words = [
        f'I have no account. Tell the makers of {project["name"]} about a bug titled "{title}",'
        f' described as "{text}". They can reach me at {email}.',
        f'Without registering, let {project["name"]} know of this fault: "{title}". Describe it'
        f' as "{text}" and give {email} as the contact.',
    ]
    goals = [
        goal(
            "filed the bug",
            added("issues", project=project["key"], type="Bug", title=quoted(title)),
            2,
        ),
        goal("described it", added("issues", description=quoted(text))),
        goal("gave the address", added("reports", email=email)),
    ]
    return Task(dice.pick(words), goals, flows.report(project["name"], title, text, email))


@families.add("follow-up", "medium", count=8)
def follow_up(world: World, dice: Dice) -> Task | None:
    report, text = dice.pick(world.all("reports")), dice.pick(PHRASES["details"])
    if not world.find("issues", key=report["issue"], closed=None):
        return None
    reference, email = report["reference"], report["email"]
    words = [
        f"I reported a bug from {email} and got the reference {reference}. Add this to it:"
        f' "{text}".',
        f'Pass on "{text}" as more information for my bug report {reference}. My address is'
        f" {email}.",
    ]
    goals = [
        goal(
            "added the details",
            added("comments", issue=report["issue"], user_id=None, body=quoted(text)),
        )
    ]
    return Task(
        dice.pick(words), goals, [*flows.find_report(reference, email), *flows.add_details(text)]
    )
