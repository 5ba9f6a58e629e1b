"""A town of simulated websites, and two benchmarks for AI agents on them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from webtown.registration import register_with_gymnasium

if TYPE_CHECKING:
    from webtown.adapters.async_api import Episodes as Episodes
    from webtown.base.errors import UserError as UserError
    from webtown.browser.actions import Finish as Finish
    from webtown.catalog.dataset import DatasetItem as DatasetItem
    from webtown.catalog.registry import instantiate as instantiate
    from webtown.catalog.selectors import load_tasks as load_tasks
    from webtown.use.agent import Decision as Decision
    from webtown.use.agent import ModelCall as ModelCall
    from webtown.use.driven import Handout as Handout
    from webtown.use.episode import Senses as Senses
    from webtown.use.evaluator import Evaluator as Evaluator
    from webtown.use.tasks import TaskConfig as TaskConfig
    from webtown.use.trajectory import Observation as Observation
    from webtown.use.trajectory import load_trajectory as load_trajectory

# Imported on first use, so that `import webtown` is quick.
_MODULE_OF = {
    "DatasetItem": "catalog.dataset",
    "Decision": "use.agent",
    "Episodes": "adapters.async_api",
    "Evaluator": "use.evaluator",
    "Finish": "browser.actions",
    "Handout": "use.driven",
    "ModelCall": "use.agent",
    "Observation": "use.trajectory",
    "Senses": "use.episode",
    "TaskConfig": "use.tasks",
    "UserError": "base.errors",
    "instantiate": "catalog.registry",
    "load_tasks": "catalog.selectors",
    "load_trajectory": "use.trajectory",
}
__all__ = list(_MODULE_OF)

register_with_gymnasium()


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'webtown' has no attribute {name!r}")
    return getattr(import_module(f"webtown.{_MODULE_OF[name]}"), name)
