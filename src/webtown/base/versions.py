"""The versions that a score depends on: the engine's, and each site's."""

from typing import Any

# Raise it when agents see something else or are scored in another way: the tree, the actions,
# settling, the evaluator or the verifier. tests/promises/golden/ tells when that has happened.
ENGINE_VERSION = 1

# A number that a site declares. A site that declares none has a hash of its files.
Version = int | str


def version_differences(first: dict[str, Any], second: dict[str, Any]) -> list[str]:
    """Each has `engine` and `sites`, as run.json does. The first release stored no `engine`."""
    pairs = {"the engine": (first.get("engine", "unknown"), second.get("engine", "unknown"))}
    for name, version in first["sites"].items():
        pairs[name] = version, second["sites"].get(name, version)
    return [
        f"the version of {name} differs ({one} and {other})"
        for name, (one, other) in pairs.items()
        if one != other
    ]
