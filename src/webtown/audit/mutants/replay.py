"""Send the cases' requests to a packaged site, with no browser, and say where its replies differ.

It is run as a script, on the libraries of that site alone:

    replay.py TREE MODULE:NAME SEED SHARED_FOLDER original|mutant
"""

import asyncio
import hashlib
import json
import re
import resource
import sys
from collections import Counter, defaultdict
from datetime import datetime
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import unquote

Json = dict[str, Any]  # it runs before any webtown is on its path
_MEMORY_BYTES = 2 << 30
_MOST_WORDS = 400


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+(?:[.,]\d+)*", text.casefold())


def forms_of(token: str) -> tuple[str, str]:
    """A session's token as a cookie has it, and as a form does."""
    return token, hashlib.sha256(f"csrf {token}".encode()).hexdigest()[:32]


def token_in(set_cookie: str) -> str:
    return found[1] if (found := re.match(r"session=(\w{32})", set_cookie)) else ""


class Replay:
    def __init__(
        self, application: Any, nodes: list[Json], original: dict[str, str] | None
    ) -> None:
        self.replies: dict[str, str] = {}
        self.differences: dict[str, list[Json]] = defaultdict(list)  # by case, or by asset
        self._application = application
        self._nodes = nodes
        self._original = original

    async def walk(self, world: Any, node: Json, tokens: dict[str, str]) -> None:
        """Cases that begin alike share a node, and each branch gets a copy of the world."""
        for number, index in enumerate(node["children"].values(), start=1):
            child = self._nodes[index]
            with world.fork() if number < len(node["children"]) else world as own:
                given = dict(tokens)
                self._note(child, await self._send(own, child, given))
                await self.walk(own, child, given)

    def _note(self, node: Json, reply: str) -> None:
        self.replies[node["id"]] = reply
        if self._original is None or (before := self._original[node["id"]]) == reply:
            return
        old, new = words_in(before), words_in(reply)
        gone, added = Counter(old) - Counter(new), Counter(new) - Counter(old)
        moved = [a for a, b in zip(old, new, strict=False) if a != b and not gone and not added]
        words = {"gone": [*gone, *dict.fromkeys(moved)], "added": [*added]}
        for case, is_last in node["cases"].items():
            few = {name: sorted(each, key=len)[::-1][:_MOST_WORDS] for name, each in words.items()}
            self.differences[case].append({**few, "is_last": is_last})

    async def _send(self, world: Any, node: Json, tokens: dict[str, str]) -> str:
        def filled(text: str) -> bytes:
            return re.sub(r"<\d+>", lambda mark: tokens.get(mark[0], ""), text).encode("latin-1")

        async def receive() -> Json:
            return {"type": "http.request", "body": filled(node["body"])}

        async def send(message: Json) -> None:
            messages.append(message)

        messages: list[Json] = []
        (path, _, query), mails = node["target"].partition("?"), len(world.all("_mail"))
        if node["now"] and (now := datetime.fromisoformat(node["now"])) > world.now:
            self._application.bring_forward(world, now)
        scope = {
            "type": "http",
            "asgi": {"spec_version": "2.4"},
            "method": node["method"],
            "path": unquote(path),
            "raw_path": path.encode(),
            "query_string": query.encode(),
            "headers": [(k.encode(), filled(v)) for k, v in node["headers"].items()],
        }
        await self._application.serve(world, scope, receive, send)
        headers = {k.decode(): v.decode("latin-1") for k, v in messages[0]["headers"]}
        if token := token_in(headers.get("set-cookie", "")):
            tokens.update(zip(node["issues"], forms_of(token), strict=False))
        body = b"".join(message.get("body", b"") for message in messages[1:])
        mail = [f"{each['subject']} {each['text']}" for each in world.all("_mail")[mails:]]
        head = [messages[0]["status"], *map(headers.get, ("location", "content-disposition"))]
        text = f"{head} {body.decode(errors='replace')} {' '.join(mail)}"
        for each in tokens.values():
            text = text.replace(each, "")
        return text


def main(tree: str, path: str, shared: str, role: str) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
    sys.setrecursionlimit(5000)  # a call for each request of a walk
    sys.path.insert(0, f"{tree}/lib")
    from jinja2 import FileSystemBytecodeCache

    from webtown.base.variant import Variant

    class SharedTemplates(FileSystemBytecodeCache):
        def get_cache_key(self, name: str, filename: str | None = None) -> str:
            return super().get_cache_key(name)

        def dump_bytecode(self, bucket: Any) -> None:
            if role == "original":
                super().dump_bytecode(bucket)

    def choose(variant: Variant, name: str, *options: object) -> object:
        if any(each != options[0] for each in options):
            choices.add(name)
        return usual(variant, name, *options)

    choices, usual, kept = set[str](), Variant.choose, Path(shared, "original.json")
    setattr(Variant, "choose", choose)  # noqa: B010 - a type checker refuses the assignment
    (module, _, name), (number, _, key) = path.partition(":"), sys.stdin.read().partition(" ")
    variant = Variant(int(number), key)
    application = getattr(import_module(module), name)
    application.templates(variant).bytecode_cache = SharedTemplates(shared)
    nodes = json.loads(Path(shared, "requests.json").read_bytes())
    replay = Replay(application, nodes, json.loads(kept.read_bytes()) if role == "mutant" else None)
    asyncio.run(replay.walk(application.new_world(variant, "small"), nodes[0], {}))
    if nodes[1]["children"]:
        asyncio.run(replay.walk(application.unseen_world(variant), nodes[1], {}))
    if role == "original":
        kept.write_text(json.dumps(replay.replies), encoding="utf-8")
    print(json.dumps({"choices": sorted(choices), "differences": replay.differences}))


if __name__ == "__main__":
    main(*sys.argv[1:])
