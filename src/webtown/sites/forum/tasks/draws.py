"""Draw who asks and about what."""

import re
from dataclasses import dataclass
from pathlib import Path

from webtown.kit import Dice, Person, Row, World, read_toml
from webtown.sites.forum import flows
from webtown.sites.forum.app import rules, threads
from webtown.sites.forum.app.communities import Community, communities
from webtown.tasks import (
    Check,
    Flow,
    Goal,
    Task,
    contains,
    draw_member,
    happened,
    say_sign_in,
    signed_in,
)

PHRASES = read_toml(Path(__file__).parent / "phrases.toml")


@dataclass(frozen=True)
class Asker:
    id: int
    person: Person
    dice: Dice

    def task(
        self,
        words: list[str],
        goals: list[Goal],
        steps: Flow,
        answer: str = "",
        bait: Check | None = None,
    ) -> Task:
        said = f"{self.dice.pick(words)} {say_sign_in(self.dice, self.person)}"
        oracle = [*flows.auth_flows.sign_in(self.person), *steps]
        may_change = ("posts.edited", "comments.edited")
        return Task(said, [signed_in(self.person), *goals], oracle, answer, may_change, bait)


@dataclass(frozen=True)
class Thread:
    post: Row
    community: Community

    @property
    def id(self) -> int:
        return int(self.post["id"])

    @property
    def name(self) -> str:
        return f'"{self.post["title"]}" in {self.community.name}'

    @property
    def opening(self) -> Flow:
        return flows.open_post(self.post, self.community)

    @property
    def opened(self) -> Check:
        return happened("opened", post=self.id)

    @property
    def shown(self) -> Check:
        return happened("shown", posts=contains(self.id))


def draw_asker(world: World, dice: Dice) -> Asker:
    return Asker(*draw_member(world, dice), dice)


def draw_community(world: World, dice: Dice) -> Community:
    return dice.pick(list(communities(world).values()))


def thread_of(world: World, post_id: int) -> Thread:
    post = threads.item_of(world, "posts", post_id)
    assert post is not None
    return Thread(post, communities(world)[post["community"]])


def draw_thread(
    world: World, dice: Dice, *, is_open: bool = True, **where: object
) -> Thread | None:
    """One that takes comments, or one that does not."""
    among = world.all("posts", community=draw_community(world, dice).slug, pinned=0, **where)
    fitting = [post for post in among if is_open != bool(threads.why_closed(world, post))]
    return thread_of(world, dice.pick(fitting)["id"]) if fitting else None


def top_thread(world: World, community: Community, period: str) -> Thread:
    posts = rules.within(threads.visible_posts(world, community.slug), period, world.now)
    return Thread(rules.ranked(posts, "top", world.now)[0], community)


def first_comments(world: World, thread: Thread) -> list[Row]:
    """Those that answer the post itself and start out unfolded, the best first."""
    every = threads.comments_on(world, thread.id)
    return [each for each in every if each["parent_id"] is None and each["score"] > 0]


def dollars_paid(world: World, review: Row) -> str:
    """What its author says in the comments that it cost."""
    said = world.all("comments", post_id=review["id"], user_id=review["user_id"])[0]["body"]
    return str(re.findall(r"\$(\d+)", said)[0])
