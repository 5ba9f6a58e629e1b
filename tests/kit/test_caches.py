import ast
import gc
import weakref
from pathlib import Path

import webtown
from webtown.base.variant import Variant
from webtown.kit.domains.air.timetable import timetable_of
from webtown.kit.variants.caches import RECENT_VARIANTS, caches_of
from webtown.kit.web.application import Application
from webtown.sites.flights.site import site as flights


def use_other_variants():
    for seed in range(RECENT_VARIANTS):
        caches_of(Variant(7000 + seed))
    gc.collect()


def test_of_200_variants_only_the_last_few_are_kept(tmp_path):
    (tmp_path / "schema.sql").write_text("CREATE TABLE notes (id INTEGER PRIMARY KEY);")
    application, built = Application("bare", tmp_path, [], lambda _: None, lambda _: {}), []
    for variant in map(Variant, range(5000, 5200)):
        with application.new_world(variant):
            built.append(weakref.ref(application.templates(variant)))
    gc.collect()
    assert [each() is not None for each in built].count(True) == RECENT_VARIANTS


def test_a_variants_data_lasts_while_a_world_is_open_and_then_goes():
    with flights.application.new_world(Variant(6000), "small") as world:
        timetable = weakref.ref(timetable_of(world))
        use_other_variants()
        assert timetable_of(world) is timetable()
    use_other_variants()
    assert timetable() is None


def test_no_other_cache_takes_a_variant():
    sources = (path.read_text() for path in Path(webtown.__file__).parent.rglob("*.py"))
    leaking = [
        node.name
        for source in sources
        if "functools" in source and "Variant" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef) and "Variant" in ast.unparse(node.args)
        if any(ast.unparse(d).startswith(("cache", "lru_cache")) for d in node.decorator_list)
    ]
    assert leaking == ["caches_of"]
