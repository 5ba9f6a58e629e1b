"""`harbor run --env webtown.adapters.harbor.sandbox:Sandbox`, for exported tasks and no Docker."""

import shlex
import shutil
import uuid
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from harbor.environments.base import BaseEnvironment, ExecResult
from harbor.environments.capabilities import EnvironmentCapabilities
from harbor.models.task.config import NetworkMode

from webtown.adapters.harbor.boxes import agents_box, verifiers_box
from webtown.adapters.harbor.job import COLLECT, EPISODE, FILE, GATEWAY, WHOLE, job_in

_LONGEST_SECONDS = 7 * 24 * 3600


class Sandbox(BaseEnvironment):  # type: ignore[misc]
    """It builds no image. `--ek allow_hosts=A,B` adds to the hosts that Harbor allows."""

    def __init__(
        self, *arguments: Any, allow_hosts: str | Sequence[str] = (), **others: Any
    ) -> None:
        self._hosts = allow_hosts.split(",") if isinstance(allow_hosts, str) else list(allow_hosts)
        self._open = AsyncExitStack()
        super().__init__(*arguments, **others)

    @staticmethod
    def type() -> str:
        return "webtown"

    @property
    def capabilities(self) -> Any:
        # The one service that an exported task's compose file has is started here too.
        return EnvironmentCapabilities(
            docker_compose=True,
            disable_internet=True,
            network_allowlist=True,
            network_allowlist_hostnames=True,
            network_allowlist_ipv4_addresses=True,
            dynamic_network_policy=True,
        )

    def _validate_definition(self) -> None:
        self._is_verifier = (self.environment_dir / FILE).exists()
        self._job = job_in(self.environment_dir / ("" if self._is_verifier else GATEWAY))

    async def start(self, force_build: bool) -> None:
        if self._is_verifier:
            self._box = await self._open.enter_async_context(verifiers_box())
            await self._box.put(self.environment_dir, "/tests")
            return
        (logs := self.trial_paths.trial_dir / "sandbox").mkdir(exist_ok=True)
        hosts = self._hosts_under(self.network_policy)
        self._box = await self._open.enter_async_context(agents_box(self._job, hosts, logs))

    def _hosts_under(self, policy: Any) -> list[str]:
        """Even a public policy, which Harbor has for an agent's set-up, opens only named hosts."""
        is_closed = policy.network_mode == NetworkMode.NO_NETWORK
        return [] if is_closed else [*self._hosts, *policy.allowed_hosts]

    async def _apply_network_policy(self, network_policy: Any) -> None:
        self._box.allow_only(self._hosts_under(network_policy))

    async def stop(self, delete: bool) -> None:
        await self._open.aclose()

    async def exec(
        self,
        command: str,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        timeout_sec: int | None = None,
        user: str | int | None = None,
    ) -> Any:
        """There is one user, who is not root. Variables cross in a file, to stay out of the log."""
        errors, variables = (f"/transfer/{uuid.uuid4().hex}" for _ in range(2))
        pairs = (shlex.quote(f"{k}={v}") for k, v in (self._merge_env(env) or {}).items())
        with (self._box.transfer / Path(variables).name).open("x", encoding="utf-8") as file:
            file.writelines(f"export {pair}\n" for pair in pairs)
        moving = f"cd {shlex.quote(cwd)} && " if cwd else ""
        script = f". {variables}; rm {variables}; exec 2>{errors}; "
        script += f"{moving}bash -c {shlex.quote(command)}"
        status, output = await self._box.run(script, timeout_sec or _LONGEST_SECONDS)
        _, complaints = await self._box.run(f"cat {errors}; rm -f {errors}", 60)
        return ExecResult(stdout=output, stderr=complaints, return_code=status)

    async def upload_file(self, source_path: Path | str, target_path: str) -> None:
        await self._box.put(Path(source_path), str(target_path))

    async def upload_dir(self, source_dir: Path | str, target_dir: str) -> None:
        await self._box.put(Path(source_dir), str(target_dir))

    async def download_file(self, source_path: str, target_path: Path | str) -> None:
        await self._box.get(str(source_path), Path(target_path), is_folder=False)

    async def download_dir(self, source_dir: str, target_dir: Path | str) -> None:
        await self._box.get(str(source_dir), Path(target_dir), is_folder=True)

    async def service_exec(self, command: str, *, service: str | None = None, **others: Any) -> Any:
        if service == GATEWAY and command == COLLECT and self._box.kept:
            (self._box.kept / WHOLE).touch()  # the gateway is this process, so it is alive
            return ExecResult(return_code=0)
        return await super().service_exec(command, service=service, **others)

    async def service_is_dir(
        self, path: str, *, service: str | None = None, user: Any = None
    ) -> bool:
        return path == EPISODE if service == GATEWAY else bool(await self.is_dir(path))

    async def service_download_dir(
        self, source_dir: str, target_dir: Path | str, *, service: str | None = None
    ) -> None:
        if service == GATEWAY and source_dir == EPISODE and self._box.kept:
            shutil.copytree(self._box.kept, target_dir, dirs_exist_ok=True)
        else:
            await super().service_download_dir(source_dir, target_dir, service=service)

    async def stop_service(self, service: str) -> None:
        """Harbor stops the agent to keep it from the gateway's files, which it never sees here."""
