"""A site's input, such as its catalogue, of which a rebuilding agent sees only one example."""

from collections.abc import Callable
from dataclasses import dataclass

from webtown.base.variant import Variant
from webtown.kit.variants.caches import per_variant


@dataclass(frozen=True)
class DataFile:
    name: str  # such as "products.json"
    # Given the variant, and whether the file is the unseen one, which is ten times as large.
    draw: Callable[[Variant, bool], str]

    @per_variant
    def text(self, variant: Variant, unseen: bool = False) -> str:
        return self.draw(variant, unseen)
