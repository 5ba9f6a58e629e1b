from dataclasses import replace

import pytest

from webtown import load_tasks
from webtown.browser.steps import Upload
from webtown.use.file_views import view_of


def uploads_of(item):
    return [step for step in item.solution().steps if isinstance(step, Upload)]


@pytest.mark.parametrize("variant", [0, 1])
def test_whatever_a_task_uploads_is_in_the_folder_among_others_and_is_not_named(variant):
    uploading = [item for item in load_tasks("permits", variant=variant) if uploads_of(item)]
    assert len(uploading) > 20
    for item in uploading:
        config = item.generate_task_config()
        names = config.user_files().names()
        assert "my files" in config.task
        assert len(names) == 2 * len(uploads_of(item)) + 2
        for step in uploads_of(item):
            assert (step.name in names, step.content) == (True, None)
            assert step.name not in config.task


@pytest.mark.parametrize(
    ("task", "right", "wrong"),
    [
        ("parking-permit/1", "2026. It does not", "2024. It does not"),
        ("building-permit/2", "Site Plan: 823 Canal St", "Site Plan: 974 Canal St"),
        ("event-permit/0", "2026, and on no other day", "2024, and on no other day"),
    ],
)
def test_a_document_says_what_its_name_does(task, right, wrong):
    (item,) = load_tasks(f"permits/{task}")
    config, (upload,) = item.generate_task_config(), uploads_of(item)
    other, wanted = config.files[:2]
    assert wanted.name == upload.name
    assert right in " ".join(view_of("a", wanted.content).text.split())
    assert wrong in " ".join(view_of("a", other.content).text.split())


@pytest.mark.anyio
async def test_the_expired_lease_misses_one_goal(attempt):
    (item,) = load_tasks("permits/parking-permit/1")
    steps = item.solution().steps
    wrong = [replace(s, name="lease-2023-2024.pdf") if s in uploads_of(item) else s for s in steps]
    missed = [goal.name for goal in (await attempt(item, wrong)).goals if not goal.met]
    assert missed == ["the right copy of lease"]


@pytest.mark.anyio
@pytest.mark.parametrize("is_real", [False, True])
async def test_a_document_counts_by_its_content_and_not_by_its_name(attempt, is_real):
    (item,) = load_tasks("permits/parking-permit/1")
    lease, (upload,) = item.generate_task_config().files[1], uploads_of(item)
    real, forged = {"name": "copy (1).pdf", "content": lease.content}, {"content": b"A lease."}
    other = replace(upload, **real if is_real else forged)
    found = await attempt(item, [other if s == upload else s for s in item.solution().steps])
    assert found.success == is_real
