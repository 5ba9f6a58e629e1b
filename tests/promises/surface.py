"""All that a program may rely on, a line a fact. Run this to add to surface.txt."""

import inspect
from pathlib import Path

import typer

import webtown
from webtown import cases, kit, tasks
from webtown.catalog.lookup import ready_names
from webtown.catalog.registry import site_names
from webtown.cli.main import app
from webtown.service.api import router

PINNED = Path(__file__).with_name("surface.txt")


def of_callable(name, function):
    """Each parameter's place and default. The last line changes if one that is needed is added."""
    parameters = inspect.signature(function).parameters.values()
    for place, each in enumerate(parameters):
        default = "" if each.default is each.empty else f" = {each.default!r}"
        where = "by name" if each.kind is each.KEYWORD_ONLY else f"at {place}"
        yield f"{name}({each.name}{default}) {where}"
    needed = [p.name for p in parameters if p.default is p.empty and "VAR" not in p.kind.name]
    yield f"{name} needs ({', '.join(needed)})"


def of_python():
    for name in webtown.__all__:
        thing = getattr(webtown, name)
        if fields := getattr(thing, "model_fields", None):  # its signature depends on first use
            yield from (f"{name}({key}) by name" for key in fields)
            yield f"{name} needs ({', '.join(k for k in fields if fields[k].is_required())})"
        else:
            yield from of_callable(name, thing)
        ours = [base for base in getattr(thing, "__mro__", ()) if "webtown" in base.__module__]
        for member, value in (pair for base in ours for pair in vars(base).items()):
            if not member.startswith(("_", "model_")):
                yield f"{name}.{member}"
                if inspect.isfunction(value):
                    yield from of_callable(f"{name}.{member}", value)


def of_command(name, command):
    for each in command.params:
        for word in each.opts:
            yield f"{name} {word}" if word.startswith("-") else f"{name} {word.upper()}"
    yield f"{name} needs ({', '.join(each.name for each in command.params if each.required)})"
    for word, inner in getattr(command, "commands", {}).items():
        yield from of_command(f"{name} {word}", inner)


def surface():
    routes = [f"{method} {route.path}" for route in router.routes for method in route.methods]
    sites = [f"site {name}" for name in [*site_names(), *ready_names()]]
    for_sites = [f"{each.__name__}.{name}" for each in (kit, tasks, cases) for name in each.__all__]
    commands = of_command("webtown", typer.main.get_command(app))
    return {*of_python(), *commands, *routes, *sites, *for_sites}


def pinned():
    return {*PINNED.read_text().splitlines()} if PINNED.exists() else set()


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned() | surface())))
