"""Settings that come as text: a command's options from TOML, and an agent's from `--set`."""

import json
import tomllib
from pathlib import Path
from typing import Any

from click import Context, Parameter

from webtown.base.errors import UserError, unknown
from webtown.base.files import read_toml

_MAX_BYTES = 1 << 20


def apply_settings_file(context: Context, _: Parameter, path: Path | None) -> None:
    """Its keys are the options' names. A table named for a command applies to that one alone."""
    if path is None:
        return
    stored, commands = _read(path), ("run", "rebuild", "verify")
    shared = {key: value for key, value in stored.items() if key not in commands}
    own = stored.get(context.info_name or "", {})
    if not isinstance(own, dict):
        raise UserError(f"{path}: {context.info_name!r} must be a table, as [{context.info_name}].")
    options = {
        each.opts[0].lstrip("-").replace("_", "-"): each
        for each in context.command.params
        if each.name != "config"
    }
    context.default_map = {}
    for key, value in (shared | own).items():
        if not (option := options.get(key.lower().replace("_", "-"))):
            error = unknown("setting", key, options)
            raise UserError(f"{path}: {error.cause}", error.fix)
        if isinstance(value, dict) and option.opts[0] == "--set":
            value = [f"{name}={json.dumps(each, default=str)}" for name, each in value.items()]
        values = value if isinstance(value, list) else [value]
        takes_many = option.multiple or option.nargs == -1
        is_nested = any(isinstance(each, dict | list) for each in values)
        if is_nested or (isinstance(value, list) and not takes_many):
            raise UserError(f"{path}: {key} cannot be {value!r}.", "Give it one plain value.")
        context.default_map[str(option.name)] = [*map(str, values)] if takes_many else str(value)


def agent_settings(pairs: list[str]) -> dict[str, Any]:
    """`KEY=VALUE`, where a value that is JSON is read as such."""
    settings = {}
    for pair in pairs:
        key, equals, text = pair.partition("=")
        if not equals or not key.isidentifier():
            raise UserError(f"--set takes KEY=VALUE, not {key[:80]!r}.")
        try:
            settings[key] = json.loads(text)
        except (ValueError, RecursionError):
            settings[key] = text
    return settings


def _read(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise UserError(f"{path} is over {_MAX_BYTES >> 20} MB.", "Is it a file of settings?")
        return read_toml(path)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except RecursionError:
        raise UserError(f"{path} is not a file of settings: it is too deep.") from None
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} is not valid TOML: {error}.") from None
