"""What is drawn from a variant is kept with that variant, and forgotten with it.

All of it goes at once, so no cache is left holding records that another has drawn anew.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from inspect import signature
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from webtown.base.variant import Variant

Function = TypeVar("Function", bound=Callable[..., Any])

RECENT_VARIANTS = 16  # kept, beside those that have a world open
_MOST_RESULTS = 4096  # of one function, for one variant


class Caches(dict[Callable[..., Any], Callable[..., Any]]):
    """One variant's, by function. They last as long as anything holds them."""

    def __missing__(self, function: Callable[..., Any]) -> Callable[..., Any]:
        return self.setdefault(function, lru_cache(_MOST_RESULTS)(function))


_held: WeakValueDictionary[Variant, Caches] = WeakValueDictionary()


@lru_cache(RECENT_VARIANTS)
def caches_of(variant: Variant) -> Caches:
    return _held.setdefault(variant, Caches())


def per_variant(function: Function) -> Function:
    """As `functools.cache`, for a function with a parameter called `variant`."""
    place = list(signature(function).parameters).index("variant")

    @wraps(function, updated=())
    def cached(*arguments: Any, **named: Any) -> Any:
        variant = arguments[place] if place < len(arguments) else named["variant"]
        return caches_of(variant)[function](*arguments, **named)

    return cast(Function, cached)
