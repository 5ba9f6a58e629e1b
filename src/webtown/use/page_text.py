"""An observation as text, as MCP, Inspect and the `browse` command show it."""

from webtown.use.trajectory import Observation

ENDED = "The episode has ended."


def page_in_words(seen: Observation) -> str:
    lines = [*notes_in_words(seen), f"Page: {seen.title} ({seen.url})"]
    if len(seen.tabs) > 1:
        lines += tabs_in_words(seen)
    if seen.files:
        lines.append(f"The user's files: {', '.join(map(repr, seen.files))}")
    if seen.steps_left is not None:
        lines.append(f"Steps left: {seen.steps_left}")
    return "\n".join([*lines, "", seen.tree])


def notes_in_words(seen: Observation) -> list[str]:
    return [f"Note: {note}" for note in seen.notes]


def tabs_in_words(seen: Observation) -> list[str]:
    lines, titles = [], dict(enumerate(seen.tab_titles))
    for index, url in enumerate(seen.tabs):
        current = " (current)" if index == seen.tab_index else ""
        page = f"{titles[index]} ({url})" if titles.get(index) else url
        lines.append(f"Tab {index}{current}: {page}")
    return lines
