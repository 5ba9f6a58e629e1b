"""A site's golden outputs: its data, pages, files, tasks and cases, on two variants."""

from collections import defaultdict
from importlib import import_module

from tests.promises.golden.crawl import crawling
from tests.promises.golden.records import Record
from webtown import load_tasks
from webtown.base.variant import PUBLIC, Variant
from webtown.browser.steps import Do
from webtown.catalog.registry import TOWN, origin_of, sites_with_tasks
from webtown.rebuild.cases.definitions import Request

OTHER = Variant(7)  # the one that tests/sites/test_every_site.py draws too


def built_in_sites():
    return [s for s in sites_with_tasks() if s.name == TOWN or origin_of(s) == "built-in"]


async def site_record(site):
    outputs = defaultdict(list)
    for part, output in [*_data(site), *_tasks(site), *_cases(site), *await _pages(site)]:
        outputs[part].append(output)
    return Record.of(site.version, outputs)


def _data(site):
    for variant in (PUBLIC, OTHER):
        for size in ("full", "small"):
            with site.application.new_world(variant, size) as world:
                for table, rows in _rows(world).items():
                    yield f"table {table}", rows


def _rows(world):
    """Of its own database, even if it spans other sites."""
    listed = world.rows("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
    names = (table["name"] for table in listed if not table["name"].startswith("sqlite_"))
    rows = {name: world.execute(f'SELECT * FROM "{name}"').fetchall() for name in names}
    return {name: rows[name] for name in rows if rows[name]}


def _tasks(site):
    for item in [*load_tasks(site.name), *load_tasks(f"{site.name}/*/0", variant=OTHER.seed)]:
        task = item.ready()
        asked = task.config.model_dump(exclude={"evaluator"}, exclude_defaults=True)
        # Without defaults, so that a new option of the engine changes no site.
        goals = task.rubric.model_dump(exclude_defaults=True)
        checks = [goal.check.type for goal in task.rubric.goals]
        yield (
            f"tasks {item.l2_category}",
            (item.suggested_split, asked, goals, checks, task.solution),
        )


def _cases(site):
    if not site.case_families:
        return
    for variant in (PUBLIC, OTHER):
        subject = site.subject(variant)
        yield "brief", subject.notes
        for case in subject.written_cases:
            yield f"cases {case.id.split('/')[1]}", (case.id, case.level, case.kind, case.digest)


async def _pages(site):
    """The cases name addresses in the small world. The full one is slower, so less is seen."""
    if site.name == TOWN:
        return (await crawled_as_a_guest(site.application)).items()
    paths = import_module(f"webtown.sites.{site.name}.flows").auth_flows.paths
    starts = ["/", *dict.fromkeys(_addresses_in(site.subject().cases))]
    with crawling(site.application, PUBLIC, "small", of_each_kind=2) as small:
        await small.walk(starts, await small.token_at(paths.forgot))
        await small.sign_in(paths.sign_in)
        await small.walk(starts, await small.token_at(paths.forgot), avoiding=[paths.sign_out])
    with crawling(site.application, OTHER, "full", of_each_kind=1) as full:
        await full.sign_in(paths.sign_in)
        await full.walk(["/"], await full.token_at(paths.forgot), avoiding=[paths.sign_out])
    return [*small.outputs.items(), *full.outputs.items()]


async def crawled_as_a_guest(application):
    with crawling(application, PUBLIC, "full", of_each_kind=2) as crawl:
        await crawl.walk(["/"])
    return crawl.outputs


def _addresses_in(cases):
    for step in (step for case in cases for step in case.steps):
        if isinstance(step, Do) and step.verb == "goto" and "{" not in step.text:
            yield step.text
        elif isinstance(step, Request) and step.form is None:
            yield step.path
