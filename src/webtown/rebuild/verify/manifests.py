"""Read the packages and install scripts that a tree declares or holds."""

import json
import re
import tomllib
from collections.abc import Iterator
from email import message_from_string
from pathlib import PurePath
from typing import Any

_LOCKS_IN_TOML = ("uv.lock", "poetry.lock", "pdm.lock", "Cargo.lock")
_INSTALL_HOOKS = ("preinstall", "install", "postinstall", "prepare")
_REQUIREMENT = re.compile(r"\s*([A-Za-z0-9][\w.-]*)(?:\[.*?\])?\s*(?:==)?([^;#\\]*)")

# What a malformed file can raise on the way through.
MALFORMED = (ValueError, KeyError, TypeError, AttributeError, RecursionError)


def packages_in(path: PurePath, text: str) -> Iterator[tuple[str, str]]:
    """Each name with its version, or the range that is asked for."""
    name = path.name
    if name == "package.json":
        manifest = json.loads(text)
        if "node_modules" not in path.parts:
            for section in ("dependencies", "devDependencies", "optionalDependencies"):
                yield from manifest.get(section, {}).items()
        elif "version" in manifest:
            yield manifest["name"], manifest["version"]
    elif name in ("package-lock.json", "npm-shrinkwrap.json"):
        for place, entry in json.loads(text).get("packages", {}).items():
            if place:
                yield place.rpartition("node_modules/")[2], entry.get("version", "")
    elif name == "yarn.lock":
        yield from re.findall(r'^"?(@?[^@\s"]+)@.*:\n\s+version:? "?([^"\s]+)', text, re.MULTILINE)
    elif name == "pnpm-lock.yaml":
        yield from re.findall(r"^  '?/?(@?[^@\s']+)@([^\s:'(]+)", text, re.MULTILINE)
    elif re.fullmatch(r"requirements.*\.(txt|lock)", name):
        yield from _requirements(text.splitlines())
    elif name == "pyproject.toml":
        yield from _requirements(tomllib.loads(text).get("project", {}).get("dependencies", []))
    elif name in _LOCKS_IN_TOML:
        yield from (
            (p["name"], p.get("version", "")) for p in tomllib.loads(text).get("package", [])
        )
    elif name == "go.mod":
        yield from re.findall(r"^(?:require)?\s+(\S+) (v\S+)", text, re.MULTILINE)
    elif name == "METADATA" and path.parent.suffix == ".dist-info":
        metadata = message_from_string(text)
        yield str(metadata["Name"]), str(metadata["Version"])
    elif path.suffix == ".whl":
        package, version, *_ = name.split("-")
        yield package, version


def install_scripts_in(path: PurePath, text: str) -> Iterator[str]:
    """What runs when a package is installed or built, or when Python starts."""
    if path.name == "package.json":
        scripts: dict[str, Any] = json.loads(text).get("scripts", {})
        yield from (f"{hook}: {scripts[hook]}" for hook in _INSTALL_HOOKS if hook in scripts)
    elif path.name in ("setup.py", "compile.sh", "binding.gyp") or path.suffix == ".pth":
        yield text


def _requirements(lines: list[str]) -> Iterator[tuple[str, str]]:
    for line in lines:
        if found := _REQUIREMENT.match(line):
            yield found[1], found[2].strip()
