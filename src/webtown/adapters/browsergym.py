"""Our tasks in BrowserGym, played on a `webtown host`.

It runs in BrowserGym's environment, so of webtown it needs only the files: `pip install --no-deps`.
"""

import json
import os
import time
import urllib.error
import urllib.request
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from browsergym.core.registration import register_task
from browsergym.core.task import AbstractBrowserTask

_SCRIPTS = Path(__file__).parent.parent / "browser" / "scripts"
_PATIENCE_SECONDS = 600  # with a quota that others are using up
_QUIET_MS = 1000  # a page that is unchanged for so long has saved its last click
_TRIES_OF_A_MOVE = 10


class HostError(Exception):
    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


def _call(method: str, path: str, body: object = None) -> Any:
    url = os.environ.get("WEBTOWN_URL", "http://127.0.0.1:8600").rstrip("/")
    key = os.environ.get("WEBTOWN_API_KEY") or "none"
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    request, deadline = (
        urllib.request.Request(f"{url}/v1{path}", data, headers, method=method),
        time.monotonic() + _PATIENCE_SECONDS,
    )
    while True:
        try:
            with urllib.request.urlopen(request, timeout=60) as reply:
                return json.loads(reply.read() or "null")
        except urllib.error.HTTPError as error:
            if error.code != 429 or time.monotonic() > deadline:
                said = error.read(500).decode(errors="replace")
                raise HostError(f"{url} answered {error.code}: {said}", error.code) from None
            time.sleep(int(error.headers.get("Retry-After", 1)))
        except OSError as error:
            fix = "Start `webtown host`, or set WEBTOWN_URL."
            raise HostError(f"{url} does not answer: {error}. {fix}") from None


class WebtownTask(AbstractBrowserTask):  # type: ignore[misc]
    """The reward is the score, given at the end. The agent's first message is its answer."""

    def __init__(self, seed: int, task_id: str, variant: int = 0) -> None:
        super().__init__(seed)
        self.slow_mo, self.locale, self.timezone_id = 0, "en-US", "UTC"
        self._wanted = {"task": task_id, "variant": variant}
        self._world: str | None = None

    def setup(self, page: Any) -> tuple[str, dict[str, Any]]:
        world = _call("POST", "/worlds", self._wanted)
        self._world = f"/worlds/{world['id']}"
        page.goto(world["url"], timeout=30_000)
        return world["task"], {"max_steps": world["max_steps"]}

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
            return 0.0, False, "", {}
        return result["score"], True, "", result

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
            _take(page, action)
            context.pages[0].wait_for_timeout(_QUIET_MS / 4)  # for a new tab to show

    def teardown(self) -> None:
        if self._world:
            world, self._world = self._world, None
            try:
                _call("DELETE", world)
            except HostError as error:
                if error.status != 404:
                    raise


def _quiet_tree(page: Any) -> str:
    from playwright.sync_api import Error

    source = "".join(
        (_SCRIPTS / name).read_text(encoding="utf-8")
        for name in ("roles.js", "tree.js", "elements.js")
    )
    tools = f"(() => {{{source}; return {{tree, point, nodeAt}}}})()"
    script = f"() => (window.webtown ??= {tools}).tree().tree"
    trees: list[str | None] = []
    while (
        len(trees) < 2
        or trees[-1] is None
        or (trees[-1] != trees[-2] and len(trees) < _TRIES_OF_A_MOVE)
    ):
        page.wait_for_timeout(_QUIET_MS * bool(trees))
        try:
            trees.append(page.evaluate(script))
        except Error:  # it is navigating
            if len(trees) >= _TRIES_OF_A_MOVE:
                raise
            trees.append(None)
    return str(trees[-1])


def _take(page: Any, action: dict[str, Any]) -> None:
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
    for name, task in names.items():
        register_task(name, WebtownTask, {"task_id": task["id"]}, {"variant": variant})
    return list(names)


ALL_TASK_IDS = register_tasks()
