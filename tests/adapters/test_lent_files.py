"""The user's folder in a lent browser, through Playwright's own client, and in the demo."""

import asyncio
import os
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.async_api import Error, async_playwright

from webtown import Episodes
from webtown.adapters.person import Person
from webtown.browser import lent_files

pytestmark = pytest.mark.anyio
LEASE = "lease-2025-2026.pdf"
CHOSEN = "async field => [field.files[0].name, await field.files[0].text()]"


@asynccontextmanager
async def lent(**options):
    async with (
        Episodes() as episodes,
        episodes.hand_out("permits/parking-permit/1") as episode,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.connect_over_cdp(episode.handout.cdp_url, **options)
        yield episode.handout, browser, browser.contexts[0].pages[0]


async def test_a_client_uploads_from_the_folder_and_from_nowhere_else(tmp_path):
    (outside := tmp_path / "outside.txt").write_text("not the user's")
    # A local client gives the browser paths, where another sends the content.
    async with lent(is_local=True) as (handout, _, page):
        folder = handout.files
        await page.set_content("<input type=file style='width: 300px; height: 300px'>")
        field = page.locator("input")
        await field.set_input_files(folder / LEASE)
        assert await field.evaluate(CHOSEN) == [LEASE, (folder / LEASE).read_text()]

        (mine := folder / "mine.txt").write_text("written by the agent")
        async with page.expect_file_chooser() as chooser:
            await field.click()
        await (await chooser.value).set_files(mine)
        mine.unlink()
        mine.symlink_to(outside)
        assert await field.evaluate(CHOSEN) == ["mine.txt", "written by the agent"]

        session = await page.context.new_cdp_session(page)
        found = await session.send("Runtime.evaluate", {"expression": "document.body.firstChild"})

        async def give(path):
            params = {"files": [str(path)], "objectId": found["result"]["objectId"]}
            await session.send("DOM.setFileInputFiles", params)

        async def drop(path):
            data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
            for kind in ("dragEnter", "dragOver", "drop"):
                event = {"type": kind, "x": 99, "y": 99, "data": data}
                await session.send("Input.dispatchDragEvent", event)

        os.mkfifo(folder / "pipe")
        for way, name in ((give, "shopping-list.txt"), (drop, LEASE)):
            await way(name)
            await page.wait_for_function(f"document.body.firstChild.value.endsWith({name!r})")
            for path in (outside, mine, os.path.relpath(outside, folder)):
                with pytest.raises(Error, match="only files in"):
                    await way(path)
            for path, cause in (("pipe", "not a file"), (".", "not a file"), ("no", "No such")):
                with pytest.raises(Error, match=cause):
                    await way(path)
        with pytest.raises(Error, match="not allowed"):
            await session.send("Target.sendMessageToTarget", {"message": "{}"})
    assert not folder.exists()


async def test_downloads_land_in_the_folder_wherever_a_client_points_them(tmp_path, monkeypatch):
    async def download(page):
        await page.goto(f"{handout.url}forms")
        async with page.expect_download() as started:
            await page.get_by_role("link", name="DS-101").click()
        return await (await started.value).failure()

    async with lent() as (handout, browser, page):
        folder, elsewhere = handout.files, {"behavior": "allow", "downloadPath": str(tmp_path)}
        assert await download(page) is None
        assert "building permit" in (folder / "DS-101.txt").read_text().lower()

        (folder / "DS-101 (1).txt").symlink_to(tmp_path / "through-a-link")
        session = await page.context.new_cdp_session(page)
        await session.send("Page.setDownloadBehavior", elsewhere)
        await session.send("Browser.setDownloadBehavior", elsewhere)
        assert await download(page) is None
        assert await download(other := await browser.new_page()) is None  # in a new context
        assert [(folder / f"DS-101 ({n}).txt").is_file() for n in (2, 3)] == [True, True]
        assert [*tmp_path.iterdir()] == []

        monkeypatch.setattr(lent_files, "MAX_BYTES", 10)
        assert [await download(page), await download(other)] == ["canceled", "canceled"]
        assert not (folder / "DS-101 (4).txt").exists()

        await page.set_content("<input type=file>")
        await page.set_input_files("input", folder / "DS-101.txt")
        assert (await page.locator("input").evaluate(CHOSEN))[0] == "DS-101.txt"


async def test_a_person_can_download_the_files():
    ready = asyncio.Future()
    person = Person("a task", ready.set_result)
    async with Episodes() as episodes, episodes.hand_out("permits/parking-permit/1") as episode:
        driving, url = asyncio.create_task(person.drive(episode)), urlsplit(await ready)
        async with httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{url.port}", headers={"Host": url.netloc}, trust_env=False
        ) as web:
            assert f'href="/files/{LEASE}"' in (await web.get("/")).text
            lease = await web.get(f"/files/{LEASE}")
            assert lease.content == (episode.handout.files / LEASE).read_bytes()
            assert (await web.get("/files/other.pdf")).status_code == 404
            await web.post("/progress")
        await driving
        await person.close()
