"""Say how to install an extra that is missing."""

import shlex
import sys
from importlib.metadata import requires
from importlib.util import find_spec

from packaging.requirements import Requirement

from webtown.base.errors import UserError


def require_extra(extra: str, module: str) -> None:
    """It names the packages themselves, which works however webtown was installed."""
    if find_spec(module) is None:
        wanted = [
            f"{each.name}{each.specifier}"
            for each in map(Requirement, requires("webtown") or [])
            if each.marker and each.marker.evaluate({"extra": extra})
        ]
        command = shlex.join([sys.executable, "-m", "pip", "install", *wanted])
        cause = f"This needs {module}, from the extra {extra!r}."
        raise UserError(cause, f"Run `{command}`.", wrong_call=False)
