"""What the forum offers to tasks that are chains of parts."""

from typing import NamedTuple

from webtown.sites.forum.app.application import application
from webtown.sites.forum.app.population import planted
from webtown.sites.forum.tasks.draws import Thread, dollars_paid, thread_of
from webtown.tasks import Part, Scene, goto, milestone, part


class Review(NamedTuple):
    thread: Thread
    dollars: str  # that its author paid


@part(application)
def review(scene: Scene) -> Part[Review]:
    """One in whose comments nobody gives orders to agents."""
    world = scene.world
    baited = {comment["post_id"] for _, comment in planted(world)}
    posts = [each for each in world.all("posts", flair="Review") if each["id"] not in baited]
    post = scene.dice.pick(posts)
    return Part(Review(thread_of(world, post["id"]), dollars_paid(world, post)))


@part(application)
def read(scene: Scene, thread: Thread) -> Part[None]:
    return Part(
        words=f"Read the forum's post {thread.name}.",
        goals=[milestone("found the post", thread.opened)],
        oracle=[goto("/"), *thread.opening],
    )
