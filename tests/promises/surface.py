"""What the manual and the examples show, and so what a program may rely on.

Each line of surface.txt has a subject, a colon and its words. Run this file to add the flags,
routes and sites that are new. The lines about Python are written by hand. The names that a site
imports are in docs/site-api.md.
"""

import inspect
import pkgutil
import re
from pathlib import Path

from webtown.catalog.lookup import ready_names
from webtown.catalog.registry import site_names
from webtown.cli.main import app
from webtown.service.api import router

ROOT = Path(__file__).parents[2]
PINNED = Path(__file__).with_name("surface.txt")


def pinned():
    lines = (line.rpartition(":") for line in PINNED.read_text().splitlines())
    return {subject: words.split() for subject, _, words in lines}


def offered():
    """Each command with the arguments that it needs and its flags, each route, and the sites."""
    found = dict(_commands("webtown", app))
    for route in router.routes:
        found.setdefault(route.path, []).extend(route.methods)
    return found | {"sites": [*site_names(), *ready_names()]}


def _commands(name, command):
    needed = [each.opts[0].upper() for each in command.params if each.required]
    flags = [word for each in command.params for word in each.opts if word.startswith("--")]
    yield " ".join([name, *needed]), flags
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", inner)


def shown():
    """What is offered, without the flags that the manual does not mention."""
    manual = " ".join(page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")])
    flags = set(re.findall(r"--[a-z-]+", manual))
    return {
        subject: [word for word in words if word in flags or not word.startswith("--")]
        for subject, words in offered().items()
    }


def gone_from_python(subject, words):
    """The subject is a name, or a call such as `webtown.Decision(action, reasoning)`.

    Its words are attributes, or with `=` the arguments that it takes by name.
    """
    name, is_call, in_order = subject.removesuffix(")").partition("(")
    thing = pkgutil.resolve_name(name)
    fields = getattr(thing, "model_fields", None) or getattr(thing, "__annotations__", {})
    by_name = [word.removesuffix("=") for word in words if word.endswith("=")]
    gone = [w for w in words if not w.endswith("=") and w not in fields and not hasattr(thing, w)]
    if hasattr(thing, "model_fields"):  # its signature depends on whether it has been used
        return gone + [word for word in by_name if word not in fields]
    if is_call:
        signature, first = inspect.signature(thing), re.findall(r"\w+", in_order)
        signature.bind(*first, **dict.fromkeys(by_name))  # raises if the call no longer fits
        gone += [a for a, b in zip(first, signature.parameters, strict=False) if a != b]
    return gone


if __name__ == "__main__":
    lines = pinned()
    for subject, words in shown().items():
        lines[subject] = sorted({*lines.get(subject, []), *words})
    PINNED.write_text("".join(" ".join([f"{s}:", *lines[s]]) + "\n" for s in sorted(lines)))
