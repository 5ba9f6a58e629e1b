"""`python -m webtown.adapters.harbor ROLE FOLDER`, as the exported images run it."""

import asyncio
import socket
import sys
from contextlib import suppress
from pathlib import Path

from webtown.adapters.harbor.job import EPISODE, GATEWAY, SOCKET, Job, job_in
from webtown.adapters.harbor.services import gateway_for, verify
from webtown.base.errors import UserError
from webtown.base.http_messages import Streams
from webtown.base.temporary import private_folder
from webtown.catalog.lookup import external_site
from webtown.rebuild.candidate.build import TREE
from webtown.rebuild.workspace.gateway.gateway import Copy
from webtown.rebuild.workspace.rpc_server import RpcServer
from webtown.sandbox.endpoint import accepting
from webtown.sandbox.log import Log

# Under a network policy, Harbor's Docker puts `main` at this service's address.
_FILTER = "harbor-docker-egress-control-sidecar"


async def _connect_to_copy(port: int) -> Streams:
    with suppress(socket.gaierror):
        return await asyncio.open_connection(_FILTER, port)
    return await asyncio.open_connection("main", port)


def _listen() -> socket.socket:
    listener = socket.create_server(str(SOCKET), family=socket.AF_UNIX)
    Path(SOCKET).chmod(0o666)  # the agent may be any user
    return listener


async def _serve(job: Job) -> None:
    gateway = gateway_for(job, Path(TREE), Path(EPISODE), Copy(_connect_to_copy))
    with private_folder() as folder:
        async with gateway as carry_out:
            rpc = RpcServer(carry_out, Log(folder / "commands.jsonl", 16), GATEWAY)
            async with accepting(_listen(), rpc.handle):
                await asyncio.Event().wait()


def main(role: str, folder: str) -> None:
    job = job_in(Path(folder))
    if role == GATEWAY:
        asyncio.run(_serve(job))
    elif role == "install":
        external_site(job.site).installation.install()
    else:
        print(asyncio.run(verify(job, Path(TREE), Path(EPISODE), Path("/logs/verifier"))))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except UserError as error:
        sys.exit(f"webtown: {error}")
