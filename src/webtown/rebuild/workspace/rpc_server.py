"""Where an agent's `browse` and `preflight` commands arrive."""

import asyncio
import base64
import json
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from webtown.base.errors import UserError
from webtown.base.temporary import private_folder
from webtown.browser.errors import ActionError, BrowserError, ProtocolError
from webtown.rebuild.cases.batch import InvalidRunError, Settings
from webtown.rebuild.cases.reference import Reference
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.workspace.gateway.answers import Answer
from webtown.rebuild.workspace.gateway.gateway import Copy, Gateway
from webtown.rebuild.workspace.preflight import preflight
from webtown.sandbox.endpoint import ConnectionHandler, json_endpoint
from webtown.sandbox.limits import CandidateError
from webtown.sandbox.log import Log

_MAX_REQUEST_BYTES = 10 << 20


class Call(BaseModel):
    program: Literal["browse", "preflight"]
    arguments: list[str]
    file: str = ""


CarryOut = Callable[[Call], Awaitable[Answer]]


class RpcServer:
    """Answers the agent's commands one at a time, and logs them."""

    def __init__(self, carry_out: CarryOut, log: Log, token: str | None = None) -> None:
        self.token = token or secrets.token_hex(16)
        self.calls = 0
        self.handle: ConnectionHandler = json_endpoint(self._answer, _MAX_REQUEST_BYTES)
        self._carry_out = carry_out
        self._log = log
        self._busy = asyncio.Lock()

    async def _answer(self, token: str, body: dict[str, Any]) -> tuple[int, dict[str, Any]]:
        if token != self.token:
            return 401, {"error": "This is not the token in WEBTOWN_GATEWAY."}
        async with self._busy:
            self.calls += 1
            self._log.write(
                json.dumps([body.get("program"), body.get("arguments")]).encode() + b"\n"
            )
            try:
                answer = await self._carry_out(Call.model_validate(body))
            except ValidationError as error:
                return 422, {"error": f"error: {error.errors()[0]['msg']}"}
            except (ActionError, BrowserError, CandidateError, ProtocolError) as error:
                return 422, {"error": f"error: {error}"}
        files = {name: base64.b64encode(content).decode() for name, content in answer.files.items()}
        return 200, {"text": answer.text, "files": files}


@asynccontextmanager
async def rebuilding(
    subject: Subject, workspace: Path, settings: Settings, copy: Copy
) -> AsyncIterator[CarryOut]:
    """Starts the reference and the gateway's browsers, for an agent's commands."""
    async with AsyncExitStack() as stack:
        enter, folder = stack.enter_async_context, stack.enter_context(private_folder())
        try:
            reference = await enter(await Reference(subject, folder, settings).deployment())
            await reference.refresh()
        except (CandidateError, InvalidRunError) as error:
            raise UserError(f"The reference did not start: {error}.", wrong_call=False) from error
        gateway = await enter(aclosing(Gateway(subject.hostname, reference, copy)))
        await gateway.start()

        async def carry_out(call: Call) -> Answer:
            if call.program == "browse":
                return await gateway.browse(call.arguments, call.file)
            passed, text = await preflight(workspace, settings.for_subject(subject))
            if not passed:
                raise CandidateError(f"the contract is not met.\n{text}")
            return Answer(text)

        yield carry_out
