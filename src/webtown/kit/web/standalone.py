"""Run one application under the candidate contract, with its world in `DATA_DIR`."""

import asyncio
import hashlib
import json
import logging
import os
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

import uvicorn
from jinja2 import FileSystemBytecodeCache
from starlette.types import Message, Receive, Scope, Send

from webtown.base.variant import Variant
from webtown.kit.web.application import Application
from webtown.kit.world.mail import Mail, mailbox
from webtown.kit.world.world import World, connect

_WORLD = "world.sqlite"
_SERVING: dict[str, Any] = {
    "lifespan": "off",
    "ws": "none",
    "access_log": False,
    "timeout_graceful_shutdown": 5,
}


def run(application: Application, variant: Variant, prepared: Path | None = None) -> None:
    """`prepared` is a folder that `prepare` has filled."""
    if prepared:
        application.templates(variant).bytecode_cache = FileSystemBytecodeCache(str(prepared))
    world = _open_world(application, variant, prepared)
    if now := os.environ.get("WEBTOWN_NOW"):
        _catch_up(application, world, datetime.fromisoformat(now))
    uvicorn.run(
        _Server(application, world),
        host=os.environ.get("HOST", "127.0.0.1"),
        port=int(os.environ["PORT"]),
        **_SERVING,
    )


def prepare(application: Application, variant: Variant, folder: Path) -> None:
    """Do once, at build time, what each of a verifier's hundreds of starts would do again."""
    folder.mkdir(exist_ok=True)
    with application.new_world(variant, "small") as world:
        _ready_made(folder, world.data_file).write_bytes(world.snapshot())
        uvicorn.Config(_Server(application, world), **_SERVING).load()  # compiles its modules
    if application.data_file:
        with application.unseen_world(variant) as world:
            _ready_made(folder, world.data_file).write_bytes(world.snapshot())
    templates = application.templates(variant)
    templates.bytecode_cache = FileSystemBytecodeCache(str(folder))
    for name in templates.list_templates():
        templates.get_template(name)


def copy_of_world(data_folder: Path, variant: Variant) -> World:
    """What a running application has stored there."""
    with closing(connect(data_folder / _WORLD)) as db:
        return World.restore(db.serialize(), variant, "small")


def _ready_made(prepared: Path, data_file: str) -> Path:
    """The world for just that text. Any other file takes longer to start on."""
    return prepared / f"{hashlib.sha256(data_file.encode()).hexdigest()[:20]}.sqlite"


def _given_text(application: Application) -> str:
    return Path(os.environ["WEBTOWN_DATA"]).read_bytes().decode() if application.data_file else ""


def _open_world(application: Application, variant: Variant, prepared: Path | None) -> World:
    path = Path(os.environ["DATA_DIR"]) / _WORLD
    if not path.exists():
        text, partial = _given_text(application), path.with_suffix(".partial")
        if prepared and (made := _ready_made(prepared, text)).exists():
            partial.write_bytes(made.read_bytes())
        else:
            with application.world_from(text, variant) as new:
                partial.write_bytes(new.snapshot())
        partial.replace(path)
    db = connect(path)
    db.execute("PRAGMA synchronous = OFF")  # the contract restarts the process, not the machine
    return World(db, variant, "small")


def _catch_up(application: Application, world: World, now: datetime) -> None:
    """Before the port opens, so that the mail of those days is out when `/healthz` answers."""
    if now != world.now:
        delivered = len(mailbox(world))
        application.bring_forward(world, now)
        for mail in mailbox(world, skip=delivered):
            _deliver(mail)


class _Server:
    """Hands each new mail to the contract's endpoint before the reply that speaks of it."""

    def __init__(self, application: Application, world: World) -> None:
        self._application = application
        self._world = world
        self._delivered = len(mailbox(world))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_after_mail(message: Message) -> None:
            new = mailbox(self._world, skip=self._delivered)
            self._delivered += len(new)
            for mail in new:
                await asyncio.to_thread(_deliver, mail)
            await send(message)

        await self._application.serve(self._world, scope, receive, send_after_mail)


def _deliver(mail: Mail) -> None:
    import urllib.request  # most starts send no mail

    url = os.environ.get("WEBSITEBENCH_MAIL_API_URL")
    if not url:
        return
    body = {
        "from": os.environ.get("WEBSITEBENCH_MAIL_FROM", mail.sender),
        "to": mail.recipient,
        "subject": mail.subject,
        "text": mail.text,
    }
    headers = {
        "Authorization": f"Bearer {os.environ.get('WEBSITEBENCH_MAIL_API_TOKEN', '')}",
        "Content-Type": "application/json",
    }
    request = urllib.request.Request(url, json.dumps(body).encode(), headers)
    try:
        urllib.request.urlopen(request, timeout=5).close()
    except OSError as error:
        logging.warning("Mail to %s was not delivered: %s", mail.recipient, error)
