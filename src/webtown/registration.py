"""Make `webtown/Use-v0` known to Gymnasium without importing it.

`gymnasium.make("webtown:…")` only imports webtown, which does nothing if the program has done so
before. Gymnasium has no entry points, and importing it here would load NumPy and start its threads.
"""

import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

USE = "webtown/Use-v0"


def register_with_gymnasium() -> None:
    """Now if the program has imported it, or else as soon as it does."""
    if gymnasium := sys.modules.get("gymnasium"):
        _register(gymnasium)
    else:
        sys.meta_path.insert(0, _Watcher())


def _register(gymnasium: ModuleType) -> None:
    if USE not in gymnasium.registry:
        # Both wrappers expect `reset` first, and `restore` does as well. It checks that itself.
        entry = "webtown.adapters.gym:UseEnv"
        gymnasium.register(USE, entry, order_enforce=False, disable_env_checker=True)


class _Watcher:
    """Lets the other finders find Gymnasium, and registers once its module has run."""

    def find_spec(self, name: str, *place: object) -> ModuleSpec | None:
        if name != "gymnasium":
            return None
        others = (finder for finder in sys.meta_path if not isinstance(finder, _Watcher))
        spec = next(filter(None, (finder.find_spec(name, None) for finder in others)), None)
        if spec and spec.loader:
            run_module = spec.loader.exec_module

            def run_and_register(module: ModuleType) -> None:
                run_module(module)
                if module.__name__ == name:
                    _register(module)

            spec.loader.exec_module = run_and_register  # type: ignore[method-assign]
        return spec
