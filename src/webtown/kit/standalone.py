"""Run one application under the candidate contract, with its world in `DATA_DIR`."""

import asyncio
import json
import logging
import os
import urllib.request
from datetime import datetime
from pathlib import Path

import uvicorn
from starlette.types import Message, Receive, Scope, Send

from webtown.kit.application import Application
from webtown.kit.clock import EPOCH
from webtown.kit.mail import Mail, mailbox
from webtown.kit.variant import Variant
from webtown.kit.world import World, connect


def run(application: Application, variant: Variant) -> None:
    server = _Server(application, _open_world(application, variant))
    uvicorn.run(
        server,
        host=os.environ.get("HOST", "127.0.0.1"),
        port=int(os.environ["PORT"]),
        lifespan="off",
        ws="none",
        access_log=False,
        timeout_graceful_shutdown=5,
    )


def _open_world(application: Application, variant: Variant) -> World:
    path = Path(os.environ["DATA_DIR"]) / "world.sqlite"
    if not path.exists():
        now = datetime.fromisoformat(os.environ.get("WEBTOWN_NOW", EPOCH.isoformat()))
        partial = path.with_suffix(".partial")
        with application.new_world(variant, "small", now) as new:
            partial.write_bytes(new.snapshot())
        partial.replace(path)
    db = connect(path)
    db.execute("PRAGMA synchronous = OFF")  # the contract restarts the process, not the machine
    return World(db, variant, "small")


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
