"""All that was written in a community before a world begins."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise

from webtown.kit import Dice, World, short_dollars
from webtown.sites.forum.app.communities import Community, read_data

# How many posts of each flair a community has.
_COUNTS = {
    "full": {"Question": 20, "Showcase": 10, "Review": 10, "Guide": 8},
    "small": {"Question": 5, "Showcase": 3, "Review": 3, "Guide": 2},
}


@dataclass
class Said:
    text: str
    is_by_poster: bool = False
    replies: list["Said"] = field(default_factory=list)


@dataclass(frozen=True)
class Draft:
    title: str
    body: str
    comments: list[Said]
    picture: str = ""


class Historian:
    def __init__(self, world: World, community: Community, writers: list[int]) -> None:
        self._world = world
        self._community = community
        self._writers = writers
        self._dice: Dice = world.variant.dice("history", community.slug)

    def write(self, moderator: int) -> None:
        dice, counts = self._dice, _COUNTS[self._world.size]
        kinds = {
            "Question": self._questions(),
            "Showcase": self._showcases(),
            "Review": self._reviews(),
            "Guide": self._guides(),
        }
        drafts = [(f, d) for f, every in kinds.items() for d in dice.sample(every, counts[f])]
        welcome = Draft(
            f"New to {self._community.name}? Start here", read_data("phrases")["welcome"], []
        )
        self._post("Discussion", welcome, moderator, days=340, points=60, locked=1, pinned=1)
        scores = dice.sample(range(3, 900), len(drafts))
        for place, (flair, draft) in enumerate(dice.shuffled(drafts)):
            # Clear of each period's edge and of every variant's age for the archive.
            low, high = ((1, 5), (9, 27), (9, 27), (35, 110), (1, 5), (190, 330))[place % 6]
            author, days = dice.pick(self._writers), dice.between(low, high)
            self._post(flair, draft, author, days, points=scores[place], locked=place % 12 == 2)

    def _post(self, flair: str, draft: Draft, author: int, days: int, **columns: int) -> None:
        at = self._world.now - timedelta(days=days, minutes=self._dice.between(1, 1400))
        words = {"title": draft.title, "body": draft.body, "flair": flair, "picture": draft.picture}
        post = self._world.insert(
            "posts", community=self._community.slug, user_id=author, at=at, **words, **columns
        )
        others = iter(self._dice.shuffled(w for w in self._writers if w != author))

        def comment(said: Said, parent: int | None, after: datetime, most: int) -> None:
            when = after + timedelta(minutes=self._dice.between(4, 200))
            points = self._dice.between(1, most)
            own = self._world.insert(
                "comments",
                post_id=post,
                parent_id=parent,
                user_id=author if said.is_by_poster else next(others),
                body=said.text,
                at=when,
                points=points,
            )
            for reply in said.replies:
                comment(reply, own, when, points)

        for said in draft.comments:
            comment(said, None, at, columns["points"] // 3 + 2)

    def _say(self, key: str, **values: object) -> str:
        return self._filled(self._dice.pick(read_data("phrases")[key]), **values)

    def _filled(self, text: str, **values: object) -> str:
        return text.format(**{"span": self._dice.pick(read_data("phrases")["spans"]), **values})

    def _several(self, key: str, low: int, high: int) -> list[Said]:
        texts = self._dice.sample(read_data("phrases")[key], self._dice.between(low, high))
        return [Said(text) for text in texts]

    def _questions(self) -> Iterator[Draft]:
        for title, body, *answers in self._community.snags:
            for thing in self._community.things:
                said = [Said(text) for text in self._dice.sample(answers, self._dice.between(2, 3))]
                chain = [
                    said[0],
                    Said(self._say("thanks"), is_by_poster=True),
                    *self._several("follow_ups", 0, 4),
                ]
                for parent, reply in pairwise(chain):
                    parent.replies.append(reply)
                text = f"{self._say('openers')} {self._filled(body)}"
                yield Draft(title.format(thing=thing), text, said)

    def _showcases(self) -> Iterator[Draft]:
        for title in read_data("phrases")["show_titles"]:
            for drawing, thing in self._community.shows.items():
                named, body = self._filled(title, thing=thing), self._say("show_bodies")
                yield Draft(named, body, self._several("praise", 2, 5), drawing)

    def _reviews(self) -> Iterator[Draft]:
        for title in read_data("phrases")["review_titles"]:
            for thing in self._community.goods:
                paid = self._dice.between(18, 140)
                price, listed, other = (short_dollars(100 * (paid + n)) for n in (0, 25, 12))
                answer = Said(
                    self._say("price_answers", price=price, other=listed), is_by_poster=True
                )
                asked = Said(self._say("price_questions"), replies=[answer])
                opinion = {"good": self._say("goods"), "bad": self._say("bads")}
                body = self._say("review_bodies", times=self._dice.between(4, 25), **opinion)
                aside = Said(self._say("price_asides", other=other))
                yield Draft(self._filled(title, thing=thing), body, [asked, aside])

    def _guides(self) -> Iterator[Draft]:
        for title in read_data("phrases")["guide_titles"]:
            for thing in self._community.things:
                # A snag's third answer often leans on its question, and the first two seldom do.
                tips = (
                    f"### {s[0].format(thing=thing)}\n\n{self._dice.pick(s[2:4])}"
                    for s in self._community.snags
                )
                body = "\n\n".join([self._say("guide_openings"), *tips])
                yield Draft(title.format(thing=thing), body, self._several("guide_replies", 1, 4))
