"""Turn a command line or a preset into a program for the sandbox, in either benchmark."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from webtown.agents.command_line import with_its_files
from webtown.agents.presets import Preset
from webtown.base.errors import UserError
from webtown.base.variant import PHRASE_VARIABLE
from webtown.rebuild.workspace.workspace import Program
from webtown.sandbox.answers import answers_in
from webtown.sandbox.egress import allowed_addresses
from webtown.sandbox.sandbox import Sandbox
from webtown.sandbox.shell import SERVING


@dataclass(frozen=True)
class Access:
    """What the user lets a program have from outside its sandbox."""

    allow_hosts: Sequence[str] = ()
    pass_env: Sequence[str] = ()  # names alone, never values
    mounts: Sequence[str] = ()


def program_for(
    command: str | Preset,
    model: str | None,
    minutes: float,
    access: Access,
    sandbox: Sandbox,
    *,
    prefers_venv: bool = False,
) -> Program:
    """Whatever is wrong with the options is refused here, before any work."""
    hosts, environment = [*access.allow_hosts], {"WEBTOWN_MODEL": model or ""}
    secrets = {name: _variable(name) for name in access.pass_env}
    if isinstance(command, Preset):
        preset, command = command, command.command_for(model)
        hosts.append(preset.host)
        environment |= preset.environment
        secrets |= preset.key()
    allowed_addresses(hosts)
    mounts = [_existing(path) for path in access.mounts]
    if command != SERVING:
        command, its_files = with_its_files(command, prefers_venv=prefers_venv)
        mounts = [*its_files, *mounts]
    for path in mounts:
        sandbox.check_mountable(path)
    searched = dict.fromkeys(mounts) if sandbox.kind != "none" else {}
    answers = [found for path in searched for found in answers_in(path)]
    return Program(command, minutes, hosts, environment, secrets, mounts, answers=answers)


def _variable(name: str) -> str:
    if name == PHRASE_VARIABLE:
        raise UserError(f"--pass-env cannot pass {name}: the answers can be computed from it.")
    if name not in os.environ:
        shown = name.partition("=")[0]
        raise UserError(
            f"--pass-env names {shown}, which is not set.", "Export it, and pass its name alone."
        )
    return os.environ[name]


def _existing(path: str) -> Path:
    if not (found := Path(path).expanduser().resolve()).exists():
        raise UserError(f"--mount names {path}, which does not exist.")
    return found
