"""The `browse` command of a use task, for `webtown run` and for Harbor, and its brief."""

import asyncio
import json
import re
import sys
from functools import cache
from pathlib import Path, PurePosixPath

from pydantic import TypeAdapter

from webtown.browser.actions import Finish, Screenshot
from webtown.browser.dialects import read_actions
from webtown.browser.errors import ActionError
from webtown.browser.steps import Capture, Step, interpret
from webtown.browser.tree import parse_tree
from webtown.kit.web.templating import environment
from webtown.rebuild.workspace.gateway.answers import Answer
from webtown.rebuild.workspace.rpc_server import Call
from webtown.use.episode import USUAL_SENSES, Episode, Senses
from webtown.use.page_text import ENDED, notes_in_words, page_in_words
from webtown.use.tasks import TaskConfig

_USAGE = """browse state
browse "ACTION", with one of those that your instructions list
browse screenshot FILE
browse zoom X0 Y0 X1 Y1 FILE
browse files
browse read NAME [PAGE]
browse save NAME [FILE]
browse upload NUMBER FILE"""
_COMMANDS = re.findall(r"browse ([a-z]+)", _USAGE)
_SEARCH = """import json, re, signal, sys
signal.alarm(2)
json.dump(re.search(*json.load(sys.stdin))[1], sys.stdout)"""


@cache
def step_format() -> TypeAdapter[Step]:
    return TypeAdapter(Step)


def write_brief(
    config: TaskConfig, senses: Senses = USUAL_SENSES, minutes: float | None = None
) -> str:
    """With no `minutes` another harness runs the agent, and does not read its last words."""
    template = environment(Path(__file__).parent, {}).get_template("browse.md")
    return template.render(config=config, senses=senses, minutes=minutes).rstrip() + "\n"


class Browse:
    """Raises ActionError for what the agent did wrong. Any other error is a fault of ours."""

    def __init__(self, episode: Episode) -> None:
        self._episode = episode
        self._captured: dict[str, str] = {}
        self._pictures = 0

    async def carry_out(self, call: Call) -> Answer:
        episode = self._episode
        if call.program != "browse":
            raise ActionError(f"this task has no {call.program}")
        if episode.ending:
            raise ActionError(ENDED)
        page = episode.trajectory[-1][0].for_agent()
        match call.arguments:
            case [] | ["state"]:
                return Answer(page_in_words(page))
            case ["help" | "-h" | "--help", *_]:
                return Answer(_USAGE)
            case ["screenshot", file]:
                if not page.screenshot:
                    raise ActionError("this episode is run without screenshots")
                return Answer(f"Saved {file}", {file: page.screenshot})
            case ["zoom", x0, y0, x1, y1, file]:
                region = {"x0": x0, "y0": y0, "x1": x1, "y1": y1}
                return await self._take({"type": "zoom", **region}, file)
            case ["files"]:
                return await self._take({"type": "list_files"})
            case ["read", name] | ["read", name, _]:
                number = call.arguments[2] if call.arguments[2:] else 1
                return await self._take({"type": "read_file", "name": name, "page": number})
            case ["save", name] | ["save", name, _]:
                name = episode.files.find(name)
                # The name of a download is the site's to choose, so it is never a path.
                file = call.arguments[2] if call.arguments[2:] else PurePosixPath(name).name
                return Answer(f"Saved {file}", {file: episode.files.read(name)})
            case ["upload", ref, file]:
                new = {"name": PurePosixPath(file).name, "base64": call.file}
                return await self._take({"type": "upload", "ref": ref, **new})
            case ["--step", text]:
                return await self._take_step(text, page.tree)
            case [command, *_] if command in (*_COMMANDS, "--step"):
                raise ActionError(f"that is not how to call it. It takes:\n{_USAGE}")
        return await self._take(" ".join(call.arguments))

    async def _take(self, action: object, file: str = "") -> Answer:
        """A look is answered with its notes alone, and its picture goes into a file."""
        episode, steps = self._episode, self._episode.steps
        seen = await episode.step(action)
        if episode.ending:
            return Answer(ENDED)
        is_new_page = episode.steps > steps and not isinstance(episode.trajectory[-1][1], Finish)
        text = page_in_words(seen) if is_new_page else "\n".join(notes_in_words(seen))
        is_asked_for = file or isinstance(read_actions(action)[-1], Screenshot)
        is_new = seen.screenshot != episode.trajectory[-1][0].screenshot
        if seen.failed or not seen.screenshot or not (is_asked_for or is_new):
            return Answer(text)
        if not file:
            self._pictures += 1
            file = f"picture-{self._pictures}.png"
        return Answer(f"{text}\nSaved {file}".lstrip(), {file: seen.screenshot})

    async def _take_step(self, text: str, tree: str) -> Answer:
        """As a solution finds its elements: by role and name, in the tree that the agent has."""
        page = parse_tree(tree)
        try:
            step = step_format().validate_json(text)
            if isinstance(step, Capture):
                found = await _first_group(step.pattern, step.target.one_in(page).text)
                self._captured[step.name] = found
                return Answer(found)
            action = interpret(step, page, self._captured)
        except (ValueError, IndexError, RecursionError):
            raise ActionError("that is not a step") from None
        return await self._take(action) if action else Answer("It is there.")


async def _first_group(pattern: str, text: str) -> str:
    """In a process of its own, since an agent's pattern can take for ever."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-S", "-c", _SEARCH),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
    )
    printed, _ = await process.communicate(json.dumps([pattern, text]).encode())
    if process.returncode:
        raise ActionError(f"nothing like /{pattern[:200]}/ was found there")
    return str(json.loads(printed) or "")
