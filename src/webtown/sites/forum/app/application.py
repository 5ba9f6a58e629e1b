"""The forum, put together."""

from pathlib import Path

from webtown.kit import Application, EventTypes, Variant
from webtown.sites.forum.app import markdown, measures, people, rules, threads
from webtown.sites.forum.app.communities import communities
from webtown.sites.forum.app.pages import (
    account,
    feeds,
    guides,
    messages,
    moderation,
    posts,
    reactions,
)
from webtown.sites.forum.app.population import populate

EVENTS: EventTypes = {
    "shown": {"posts": list[int]},
    "opened": {"post": int},
    "profile": {"handle": str},
    "sign_in": {"email": str},
}
_MODULES = (feeds, posts, reactions, moderation, messages, guides, account)


def _template_names(variant: Variant) -> dict[str, object]:
    return {
        "limits": rules.rules_of(variant),
        "rules": rules,
        "people": people,
        "threads": threads,
        "markdown": markdown,
        "communities_of": communities,
        "help_topics": guides.TOPICS,
        "options": lambda values, none: [("", none), *((each, each) for each in values)],
        "places": lambda world, none: [
            ("", none),
            *sorted((c.slug, c.name) for c in communities(world).values()),
        ],
        "hue_of": lambda handle: sum(handle.encode()) * 37 % 360,
    }


application = Application(
    name="forum",
    folder=Path(__file__).parent,
    pages=[page for module in _MODULES for page in module.pages],
    populate=populate,
    each_day=measures.each_day,
    template_names=_template_names,
)
