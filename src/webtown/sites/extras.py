"""Say how to install an extra that is missing."""

import sys
from importlib.util import find_spec

from webtown.kit.errors import UserError


def require_extra(extra: str, module: str) -> None:
    if find_spec(module) is None:
        fix = f"In webtown's folder, run `{sys.executable} -m pip install -e '.[{extra}]'`."
        raise UserError(f"This needs {module}, which is not installed.", fix, wrong_call=False)
