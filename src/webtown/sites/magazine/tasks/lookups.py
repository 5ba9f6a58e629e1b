"""Questions whose answers are in a story, a list or an account."""

from datetime import date

from webtown.kit import Dice, World, dollars
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.prose import feature_of
from webtown.sites.magazine.app.stories import ordered, published
from webtown.sites.magazine.tasks.draws import draw_reader, draw_story
from webtown.tasks import Answered, Families, Task, contains, goal, happened, having_looked

families = Families()
_QUESTIONS = {
    "year": "in what year was the {place} founded?",
    "staff": "how many people does the {place} employ?",
    "age": "at what age did the person who runs the {place} start there?",
    "volumes": "how many volumes do the records of the {place} fill?",
}
_UNITS = {"year": "", "staff": "people", "age": "years", "volumes": "volumes"}


@families.add("fact-in-story", "easy", count=14, max_steps=15)
def fact_in_story(world: World, dice: Dice) -> Task:
    story, key = draw_story(world, dice, exclusive=False), dice.pick(list(_QUESTIONS))
    facts = feature_of(world.variant, story["subject"], story["town"]).facts
    lead = dice.pick(['According to "{}",', 'Read "{}" and tell me:']).format(story["title"])
    answer, looked = str(facts[key]), happened("read", story=story["id"])
    return Task(
        f"{lead} {_QUESTIONS[key].format(**facts)}",
        having_looked(
            "read the story",
            looked,
            "gave the number",
            Answered(kind="number", unit=_UNITS[key], right=[answer]),
        ),
        flows.open_story(story),
        answer,
    )


@families.add("price-behind-the-wall", "medium", count=10, max_steps=30)
def price_behind_the_wall(world: World, dice: Dice) -> Task:
    me, story = draw_reader(world, dice, pays=True), draw_story(world, dice, exclusive=True)
    facts = feature_of(world.variant, story["subject"], story["town"]).facts
    words = [
        "The magazine ran a piece on the {place} in {town}. What does {item} cost there?",
        "Find the story about the {place} at {town}, and tell me the price of {item}.",
    ]
    answered = Answered(kind="money", right=[facts["price"]])
    return me.task(
        [f"{each.format(**facts)}" for each in words],
        having_looked(
            "read the story", happened("read", story=story["id"]), "gave the price", answered
        ),
        flows.open_story(story),
        facts["price"],
    )


@families.add("toast-of-the-month", "medium", count=10, max_steps=20)
def toast_of_the_month(world: World, dice: Dice) -> Task:
    day = date.fromisoformat(draw_story(world, dice)["day"])
    rivals = [story for story in published(world) if story["day"].startswith(f"{day:%Y-%m}")]
    best, month = ordered(rivals, "applause")[0], f"{day:%B %Y}"
    words = [
        f"Of the stories published in {month}, who wrote the one with the most claps?",
        f"Whose story from {month} have readers applauded most?",
    ]
    answered = Answered(
        kind="name",
        called="full name",
        right=[best["writer"]],
        names={s["writer"]: [] for s in rivals},
    )
    looked = happened("shown", stories=contains(best["id"]))
    return Task(
        dice.pick(words),
        having_looked("found the story", looked, "named the writer", answered),
        [*flows.look_up("Archive", month), *flows.go("Order", "Most applauded")],
        best["writer"],
    )


@families.add("first-story", "easy", count=8, max_steps=20)
def first_story(world: World, dice: Dice) -> Task:
    first = published(world, writer_id=draw_story(world, dice)["writer_id"])[-1]
    words = [
        f"On what day did the magazine first publish a story by {first['writer']}?",
        f"When did the earliest piece by {first['writer']} appear?",
    ]
    looked = happened("shown", stories=contains(first["id"]))
    return Task(
        f"{dice.pick(words)} Include the year.",
        having_looked(
            "found the story",
            looked,
            "gave the date",
            Answered(kind="date", with_year=True, right=[first["day"]]),
        ),
        [*flows.look_up("Writers", first["writer"]), *flows.go("Order", "Oldest")],
        first["day"],
    )


@families.add("years-apart", "hard", count=10, max_steps=35, held_out=True)
def years_apart(world: World, dice: Dice) -> Task | None:
    me, pair = draw_reader(world, dice, pays=True), [draw_story(world, dice) for _ in range(2)]
    one, other = (feature_of(world.variant, s["subject"], s["town"]).facts["year"] for s in pair)
    if (gap := abs(one - other)) < 3:
        return None
    titles = " and ".join(f'"{story["title"]}"' for story in pair)
    looked = [happened("read", story=story["id"]) for story in pair]
    answered = Answered(kind="number", unit="years", right=[str(gap)])
    return me.task(
        [
            f"How many years apart were the places in {titles} founded?",
            f"{titles} each say when a place began. How many years lie between the two?",
        ],
        [
            goal("read one story", looked[0]),
            *having_looked("read the other", looked[1], "gave the gap", answered),
        ],
        [step for story in pair for step in flows.open_story(story)],
        str(gap),
    )


@families.add("paid-so-far", "easy", count=6, max_steps=25)
def paid_so_far(world: World, dice: Dice) -> Task:
    me = draw_reader(world, dice, pays=True)
    total = dollars(sum(row["cents"] for row in world.all("payments", user_id=me.id)))
    looked, answered = happened("billing", user_id=me.id), Answered(kind="money", right=[total])
    return me.task(
        [
            "How much have I paid this magazine in all?",
            "Add up all that I have been charged here.",
        ],
        having_looked("found the payments", looked, "gave the total", answered),
        flows.billing(),
        total,
    )
