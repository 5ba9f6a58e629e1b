"""Errands in the editor."""

from webtown.kit import Dice, World
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.rules import SECTIONS
from webtown.sites.magazine.tasks.draws import PHRASES, draw_reader, draw_story, has_kept
from webtown.tasks import Families, Task, added, any_order, changed, fill, goal, quoted

families = Families()


def _phrases(dice: Dice, *kinds: str) -> list[str]:
    return [dice.pick(PHRASES[kind]) for kind in kinds]


@families.add("draft", "medium", count=8, max_steps=35)
def draft(world: World, dice: Dice) -> Task:
    me, (title, text) = draw_reader(world, dice), _phrases(dice, "titles", "texts")
    return me.task(
        [
            f'Begin a story called "{title}" with the text "{text}". Keep it unpublished.',
            f'I need an unpublished draft titled "{title}". All it should say is "{text}".',
        ],
        [
            goal("kept a draft", added("stories", writer_id=me.id, status="draft")),
            goal("gave the title", added("stories", title=quoted(title))),
            goal("wrote the text", added("stories", text=quoted(text))),
        ],
        [*flows.write(title, text), flows.SAVE],
    )


@families.add("publish-draft", "medium", count=8, max_steps=35)
def publish_draft(world: World, dice: Dice) -> Task | None:
    me, section = draw_reader(world, dice), dice.pick(list(SECTIONS))
    story = dice.pick(world.all("stories", writer_id=me.id, status="draft"))
    tags = dice.sample(PHRASES["tags"], 2)
    if story["section"] == section:
        return None
    how = f"in the {section.title()} section, with {tags[0]} and {tags[1]} as its only tags"
    return me.task(
        [
            f'Publish my draft "{story["title"]}" {how}.',
            f'"{story["title"]}" is ready to go out. Run it {how}.',
        ],
        [
            goal("published it", changed("stories", story["id"], status="published"), 2),
            goal("in the section", changed("stories", story["id"], section=section)),
            goal("with the tags", changed("stories", story["id"], tags=any_order(tags))),
        ],
        [
            *flows.at_desk(story["title"], "link", "Edit"),
            *flows.file_under(section, ", ".join(tags)),
            flows.PUBLISH,
        ],
    )


@families.add("answer-in-print", "hard", count=8, max_steps=85)
def answer_in_print(world: World, dice: Dice) -> Task | None:
    me, source = draw_reader(world, dice), draw_story(world, dice)
    title, subtitle, *passages = _phrases(
        dice, "titles", "subtitles", "texts", "headings", "endings", "quotes"
    )
    (text, heading, ending, quote), tag = passages, dice.pick(PHRASES["tags"])
    followed = {"user_id": me.id, "writer_id": source["writer_id"]}
    if has_kept(world, me, source) or world.find("follows", **followed):
        return None
    piece = (
        f'"{title}", subtitled "{subtitle}" and tagged {tag}. Its body is the paragraph "{text}",'
        f' the subheading "{heading}", the paragraph "{ending}" and'
        f' last, set off as a quotation, "{quote}".'
    )
    marks = {"h2": [quoted(heading)], "blockquote": [quoted(quote)]}
    return me.task(
        [
            f'Bookmark "{source["title"]}" and follow its author. Then publish a story'
            f" of mine in the same section: {piece}",
            f'"{source["title"]}" has inspired me. Save it, follow the person who wrote it,'
            f" and publish this in its section: {piece}",
        ],
        [
            goal("kept the story", added("bookmarks", user_id=me.id, story_id=source["id"])),
            goal("followed its writer", added("follows", **followed)),
            goal(
                "published", added("stories", writer_id=me.id, status="published", exclusive=0), 2
            ),
            goal(
                "gave the titles", added("stories", title=quoted(title), subtitle=quoted(subtitle))
            ),
            goal("filed it", added("stories", section=source["section"], tags=[tag])),
            goal("wrote the text", added("stories", text=quoted(" ".join(passages)))),
            goal("formatted it", added("stories", marks=marks), 2),
        ],
        [
            *flows.open_story(source),
            flows.BOOKMARK,
            flows.FOLLOW,
            *flows.open_editor(),
            fill(flows.BODY, text),
            *flows.add_line(heading, "Subheading"),
            *flows.add_line(ending),
            *flows.add_line(quote, "Pull quote"),
            fill("Headline", title),
            fill("Subtitle", subtitle),
            *flows.file_under(source["section"], tag),
            flows.PUBLISH,
        ],
    )
