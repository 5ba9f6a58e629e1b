"""Our tasks in BrowserGym, played on a `webtown host`.

It runs in BrowserGym's environment, so of webtown it needs only the files: `pip install --no-deps`.
"""

import base64
import json
import os
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any
from urllib.parse import quote, urljoin

import gymnasium
from browsergym.core.registration import register_task
from browsergym.core.task import AbstractBrowserTask
from gymnasium.envs.registration import WrapperSpec

from webtown.browser.page_scripts import for_looking

_PATIENCE_SECONDS = 600  # with a quota that others are using up
_QUIET_MS = 1000  # a page that is unchanged for so long has saved its last click
_TRIES_OF_A_MOVE = 10
_MAX_DOWNLOAD_BYTES = 750_000  # in base64, it must fit in one call to the host


class HostError(Exception):
    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


def _call(method: str, path: str, body: object = None) -> Any:
    return json.loads(_fetch(method, path, body) or "null")


def _fetch(method: str, path: str, body: object = None) -> bytes:
    url = os.environ.get("WEBTOWN_URL", "http://127.0.0.1:8600").rstrip("/")
    key = os.environ.get("WEBTOWN_API_KEY") or "none"
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"{url}/v1{path}", data, headers, method=method)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            with urllib.request.urlopen(request, timeout=60) as reply:
                return bytes(reply.read())
        except urllib.error.HTTPError as error:
            if error.code != 429 or time.monotonic() > deadline:
                said = error.read(500).decode(errors="replace")
                raise HostError(f"{url} answered {error.code}: {said}", error.code) from None
            time.sleep(int(error.headers.get("Retry-After", 1)))
        except OSError as error:
            fix = "Start `webtown host`, or set WEBTOWN_URL."
            raise HostError(f"{url} does not answer: {error}. {fix}") from None


class _Folder:
    """A copy here of the world's files, since BrowserGym uploads by path. The host shows them."""

    def __init__(self, world: dict[str, Any], page: Any) -> None:
        self._temporary = tempfile.TemporaryDirectory(prefix="webtown-files-")
        self.path = Path(self._temporary.name)
        self._route, self._url = f"/worlds/{world['id']}/files", world["files_url"]
        self._downloads: list[Any] = []
        for file in _call("GET", self._route):
            content = _fetch("GET", f"{self._route}/{quote(file['name'])}")
            (self.path / Path(file["name"]).name).write_bytes(content)
        self._watch(page)
        page.context.on("page", self._watch)

    def _watch(self, page: Any) -> None:
        page.on("download", lambda download: self._downloads.append(download))

    def in_words(self) -> str:
        paths = "".join(f"\n{path}" for path in sorted(self.path.iterdir()))
        return paths and f"\n\nMy files, which you can read at {self._url} and upload:{paths}"

    def take_downloads(self) -> str:
        """Returns a note for the agent, or nothing."""
        downloads, self._downloads = self._downloads, []
        return "\n".join(map(self._take, downloads))

    def _take(self, download: Any) -> str:
        name = download.suggested_filename
        if failure := download.failure():
            return f"The download of {name} failed: {failure}."
        content = Path(download.path()).read_bytes()
        if len(content) > _MAX_DOWNLOAD_BYTES:
            return f"{name} was not kept: it is over {_MAX_DOWNLOAD_BYTES:,} bytes."
        try:
            file = {"name": name, "base64": base64.b64encode(content).decode()}
            name = Path(_call("POST", self._route, file)["name"]).name
        except HostError as error:
            if error.status not in (413, 422):
                raise
            return f"{name} was not kept: {error}"
        (self.path / name).write_bytes(content)
        return f"Downloaded {self.path / name}. You can read it at {self._url}{quote(name)}?page=1"

    def remove(self) -> None:
        self._temporary.cleanup()


class WebtownTask(AbstractBrowserTask):  # type: ignore[misc]
    """The reward is the score, given at the end. The agent's first message is its answer."""

    def __init__(self, seed: int, task_id: str, variant: int = 0) -> None:
        super().__init__(seed)
        self.slow_mo, self.locale, self.timezone_id = 0, "en-US", "UTC"
        self._wanted = {"task": task_id, "variant": variant}
        self._world: str | None = None
        self._folder: _Folder | None = None

    def setup(self, page: Any) -> tuple[str, dict[str, Any]]:
        world = _call("POST", "/worlds", self._wanted)
        self._world = f"/worlds/{world['id']}"
        self._folder = _Folder(world, page)
        page.goto(world["url"], timeout=30_000)
        info = {"max_steps": world["max_steps"], "files": str(self._folder.path)}
        return world["task"] + self._folder.in_words(), info

    def validate(
        self, page: Any, chat_messages: list[dict[str, str]]
    ) -> tuple[float, bool, str, dict[str, Any]]:
        # What stands before the errand is the chat's own greeting.
        asked = next((i for i, each in enumerate(chat_messages) if each["role"] == "user"), -1)
        said = [m for m in chat_messages[asked + 1 :] if m["role"] in ("assistant", "infeasible")]
        if said:
            page.wait_for_timeout(_QUIET_MS)
            answer = {
                "answer": said[0]["message"][:10_000],
                "impossible": said[0]["role"] == "infeasible",
            }
            result = _call("POST", f"{self._world}/answer", answer)
        else:
            result = _call("GET", f"{self._world}/score")
        if result["status"] == "running":
            return 0.0, False, self._folder.take_downloads() if self._folder else "", {}
        return result["score"], True, "", result

    def cut_off(self, page: Any) -> dict[str, Any]:
        """The result of an episode that the harness has ended, with what it had earned."""
        page.wait_for_timeout(_QUIET_MS)
        return dict(_call("GET", f"{self._world}/score"))

    def cheat(self, page: Any, chat_messages: list[dict[str, str]]) -> None:
        """The whole solution. The host finds each element in the tree that our scripts make."""
        context, progress, tries = page.context, dict[str, Any](), 0
        while True:
            page = context.pages[-1]  # a tab that a page opens becomes the current one
            try:
                move = _call(
                    "POST", f"{self._world}/oracle", {"tree": _quiet_tree(page), **progress}
                )
            except HostError as error:
                if error.status != 409 or (tries := tries + 1) == _TRIES_OF_A_MOVE:
                    raise
                continue
            action, progress, tries = move.pop("action"), move, 0
            if action["type"] == "finish":
                role = "infeasible" if action["impossible"] else "assistant"
                return chat_messages.append({"role": role, "message": action["answer"]})
            assert self._folder, "the task has not been set up"
            _take(page, action, self._folder.path)
            context.pages[0].wait_for_timeout(_QUIET_MS / 4)  # for a new tab to show

    def teardown(self) -> None:
        if self._folder:
            self._folder.remove()
        if self._world:
            world, self._world = self._world, None
            try:
                _call("DELETE", world)
            except HostError as error:
                if error.status != 404:
                    raise


class ScoringWhenCutOff(gymnasium.Wrapper[Any, Any, Any, Any]):
    """It stands outside the wrapper of `max_episode_steps`, of which a task hears nothing."""

    def step(self, action: Any) -> tuple[Any, Any, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        if truncated and not terminated:
            inner: Any = self.unwrapped
            info["task_info"] = inner.task.cut_off(inner.page)
            reward = info["task_info"]["score"]
        return observation, reward, terminated, truncated, info


def _quiet_tree(page: Any) -> str:
    from playwright.sync_api import Error

    tools = f"(() => {{{for_looking()}; return {{tree, point, nodeAt}}}})()"
    script = f"() => (window.webtown ??= {tools}).tree().tree"
    trees: list[str | None] = []
    while (
        len(trees) < 2
        or trees[-1] is None
        or (trees[-1] != trees[-2] and len(trees) < _TRIES_OF_A_MOVE)
    ):
        page.wait_for_timeout(_QUIET_MS if trees else 0)
        try:
            trees.append(page.evaluate(script))
        except Error:  # it is navigating
            if len(trees) >= _TRIES_OF_A_MOVE:
                raise
            trees.append(None)
    return str(trees[-1])


def _take(page: Any, action: dict[str, Any], folder: Path) -> None:
    def element() -> Any:
        return page.evaluate_handle("ref => webtown.nodeAt(ref)", action["ref"]).as_element()

    match action["type"]:
        case "click" | "hover":
            point = page.evaluate("ref => webtown.point(ref)", action["ref"])
            (page.mouse.click if action["type"] == "click" else page.mouse.move)(
                point["x"], point["y"]
            )
        case "fill":
            element().fill(action["text"])
        case "select":
            element().select_option(label=action["option"])
        case "upload":
            element().set_input_files(folder / action["name"])
        case "type":
            page.keyboard.type(action["text"])
        case "press":
            page.keyboard.press(action["key"])
        case "scroll":
            page.mouse.wheel(action["dx"], action["dy"])
        case "goto":
            page.goto(urljoin(page.url, action["url"]))
        case "back" | "reload" | "close_tab" as kind:
            {"back": page.go_back, "reload": page.reload, "close_tab": page.close}[kind]()
        case other:
            raise NotImplementedError(f"the cheat cannot take the action {other!r}")


def register_tasks(variant: int = 0) -> list[str]:
    """Each of the host's tasks becomes `browsergym/webtown.SITE.FAMILY.N`. Returns those names."""
    names = {f"webtown.{task['id'].replace('/', '.')}": task for task in _call("GET", "/tasks")}
    wrappers = (WrapperSpec("ScoringWhenCutOff", f"{__name__}:ScoringWhenCutOff", {}),)
    for name, task in names.items():
        given = {"task_id": task["id"]}, {"variant": variant}
        register_task(name, WebtownTask, *given, additional_wrappers=wrappers)
    return list(names)


ALL_TASK_IDS = register_tasks()
