from base64 import b64encode

import pytest

from webtown import load_tasks

pytestmark = pytest.mark.anyio
TASK, LEASE = "permits/parking-permit/1", "lease-2025-2026.pdf"


async def test_a_worlds_files_are_listed_fetched_and_read_with_its_key_or_its_url(host):
    files = load_tasks(TASK)[0].generate_task_config().user_files()
    world = await host.world(task=TASK)
    own, url = f"/worlds/{world['id']}", world["files_url"]
    listed = [{"name": name, "size": len(files.read(name))} for name in files.names()]
    assert (await host.call("GET", f"{own}/files")).json() == listed
    assert (await host.web.get(url)).json() == listed
    assert (await host.call("GET", f"{own}/files/{LEASE}")).content == files.read(LEASE)
    assert (await host.web.get(url + LEASE)).content == files.read(LEASE)

    assert f"{LEASE}?page=1" in (await host.web.get(url, headers={"Accept": "text/html"})).text
    assert "Residential Lease" in (await host.web.get(f"{url}{LEASE}?page=1")).text
    assert "no page 2" in (await host.web.get(f"{url}{LEASE}?page=2")).json()["detail"]
    assert (await host.web.get(f"{url}other.pdf")).status_code == 404
    stranger = host.keys.create("bob", 1, 100)
    assert (await host.call("GET", f"{own}/files", key=stranger)).status_code == 404
    await host.call("DELETE", own)
    assert (await host.web.get(url)).status_code == 404
    assert world["token"] not in "".join(host.log)


async def test_a_file_that_is_added_stays_text_is_bounded_and_goes_with_a_reset(host):
    world = await host.world()
    own, url = f"/worlds/{world['id']}", world["files_url"]

    async def add(name, content):
        file = {"name": name, "base64": b64encode(content).decode()}
        return await host.call("POST", f"{own}/files", file)

    await add("<b>é.html", b"")
    assert (await add("<b>é.html", b"<b>bold")).json() == {"name": "<b>é (1).html", "size": 7}
    for address in (url, f"{url}<b>é (1).html?page=1"):
        page = (await host.web.get(address, headers={"Accept": "text/html"})).text
        assert "&lt;b&gt;é" in page
        assert "<b>" not in page
    fetched = await host.web.get(f"{url}<b>é (1).html")
    assert fetched.headers["Content-Disposition"].startswith("attachment")

    assert "cannot be a file's name" in (await add("../a", b"")).json()["detail"]
    statuses = [(await add("a", bytes(750_000))).status_code for _ in range(6)]
    assert statuses == [201] * 5 + [413]
    await host.call("POST", f"{own}/reset")
    assert (await host.web.get(url)).json() == []
