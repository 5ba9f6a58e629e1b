"""Fill a new world with writers, stories and what its members have done."""

from datetime import timedelta

from webtown.kit import CARD_EXPIRY, Dice, Row, World, create_member, draw_person, members
from webtown.sites.magazine.app.markup import cleaned
from webtown.sites.magazine.app.prose import PROSE, SUBJECTS, feature_of
from webtown.sites.magazine.app.rules import LETTERS, PLANS, SECTIONS, months_after, rules_of
from webtown.sites.magazine.app.stories import byline_of, free_slug, switch, tag_counts
from webtown.sites.magazine.app.subscriptions import keep_card

# Staff writers, readers who only respond, staff stories, and days between two of them.
_SIZES = {"full": (22, 70, 324, 2), "small": (4, 5, 24, 5)}


def is_subscriber(user_id: int) -> bool:
    """At the start."""
    return user_id % 2 == 1


def populate(world: World) -> None:
    dice, (staff, readers, count, gap) = world.variant.dice("magazine"), _SIZES[world.size]
    users = [create_member(world, person) for person in members(world)]
    names = [byline_of(world, user)["name"] for user in users]
    others: list[int] = []
    while len(others) < staff + readers:
        if (name := draw_person(dice, world.today).name) not in names:
            names.append(name)
            bio = dice.pick(PROSE["bios"]).format(town=dice.pick(PROSE["towns"]))
            row = {"name": name, "slug": free_slug(world, "_writers", name)}
            others.append(world.insert("_writers", **row, bio=bio if len(others) < staff else ""))
    towns = {key: dice.shuffled(PROSE["towns"]) for key in SUBJECTS}
    keys, claps = dice.shuffled(SUBJECTS), dice.sample(range(40, 990), count)
    for number in range(count):
        turn, place = divmod(number, len(keys))
        story = {
            "subject": keys[place],
            "town": towns[keys[place]][turn],
            "writer_id": others[number] if number < staff else dice.pick(others[:staff]),
            "day": world.today - timedelta(days=1 + gap * number + dice.below(gap)),
            "exclusive": number % 4 == 2 if number < len(keys) else dice.chance(25),
            "early_claps": claps[number],
        }
        _add_feature(world, dice, story, number + turn, others[staff:])
    essays = dice.shuffled((essay, town) for essay in PROSE["essays"] for town in PROSE["towns"])
    tags = list(tag_counts(world))
    for user in users:
        for status in ("published", "draft", "draft"):
            _add_essay(world, dice, user, status, *essays.pop())
        for story_id in dice.sample(range(1, count + 1), dice.between(4, 7)):
            switch(world, "bookmarks", True, user_id=user["id"], story_id=story_id)
        for writer_id in dice.sample(others[:staff], 2):
            switch(world, "follows", True, user_id=user["id"], writer_id=writer_id)
        switch(world, "interests", True, user_id=user["id"], tag=dice.pick(tags))
        for letter in dice.sample(LETTERS, 2):
            switch(world, "mailings", True, email=user["email"], letter=letter)
        if is_subscriber(user["id"]):
            _add_subscription(world, dice, user["id"])


def _add_feature(world: World, dice: Dice, story: Row, turn: int, readers: list[int]) -> None:
    subject = SUBJECTS[story["subject"]]
    feature = feature_of(world.variant, story["subject"], story["town"])
    title = subject["titles"][turn % 3].format(**feature.facts)
    story_id = world.insert(
        "stories",
        **story,
        status="published",
        title=title,
        slug=free_slug(world, "stories", title),
        subtitle=subject["decks"][turn % 4].format(**feature.facts),
        section=subject["section"],
        tags=sorted(dice.sample(subject["tags"], 2)),
        minutes=rules_of(world.variant).minutes(feature.words),
    )
    first_text, first_reader = dice.below(1000), dice.below(1000)
    for step in range(dice.between(1, 5)):
        text = PROSE["responses"][(first_text + 7 * step) % len(PROSE["responses"])]
        world.insert(
            "responses",
            story_id=story_id,
            writer_id=readers[(first_reader + 3 * step) % len(readers)],
            text=text.format(**feature.facts),
            day=min(world.today, story["day"] + timedelta(days=step)),
        )


def _add_essay(
    world: World, dice: Dice, user: Row, status: str, essay: list[str], town: str
) -> None:
    title, subtitle, *paragraphs = (part.format(town=town) for part in essay)
    is_out = status == "published"
    world.insert(
        "stories",
        **vars(cleaned("".join(f"<p>{each}</p>" for each in paragraphs))),
        writer_id=byline_of(world, user)["id"],
        status=status,
        slug=free_slug(world, "stories", title) if is_out else None,
        day=world.today - timedelta(days=dice.between(60, 110)) if is_out else None,
        title=title,
        subtitle=subtitle,
        section=dice.pick(list(SECTIONS)),
        tags=["First Person"],
        minutes=1,
        early_claps=dice.between(2, 30) * is_out,
    )


def _add_subscription(world: World, dice: Dice, user_id: int) -> None:
    plan, ending = dice.pick(list(PLANS)), dice.pick(["4242", "4444", "1111"])
    paid = world.today - timedelta(days=dice.between(4, 25 * PLANS[plan]))
    until, cents = months_after(paid, PLANS[plan]), rules_of(world.variant).total(plan)
    world.insert("subscriptions", user_id=user_id, plan=plan, status="active", paid_until=until)
    keep_card(world, user_id, ending, CARD_EXPIRY)
    for ago in reversed(range(dice.between(2, 5))):
        day = months_after(paid, -ago * PLANS[plan])
        world.insert("payments", user_id=user_id, plan=plan, cents=cents, ending=ending, day=day)
