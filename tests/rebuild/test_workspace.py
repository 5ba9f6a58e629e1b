"""An agent's side, through real command lines in the real sandbox."""

import asyncio
import json
import tempfile
from pathlib import Path

import pytest

import webtown
from webtown import UserError
from webtown.agents.builders import AgentOptions, builder_for
from webtown.rebuild.cases.batch import Settings
from webtown.sandbox.sandbox import Sandbox

pytestmark = pytest.mark.anyio
GUESTBOOK = Path(__file__).parent / "guestbook"


@pytest.fixture
def workspace(tmp_path):
    (tmp_path / "workspace").mkdir()
    return tmp_path / "workspace"


@pytest.fixture
def agent(subject, workspace, out):
    """Runs a shell script as the agent. Returns how it went and what it printed."""

    async def run(script, **options):
        build = builder_for(AgentOptions(command=script, **options), Sandbox())
        work = await build(subject, workspace, out, Settings())
        return work, (out / "agent.log").read_text()

    return run


async def test_an_agent_can_explore_measure_and_save(agent, workspace):
    work, printed = await agent("""set -e
        test -z "$(ls -A)"; grep -q WEBTOWN_NOW
        ref() { browse state | sed -n "s/.*\\[\\([0-9]*\\)\\] $1.*/\\1/p"; }
        browse open /; browse measure $(ref heading); browse assets; browse screenshot shot.png
        browse save /logo.svg logo.svg
        browse save $(browse measure | grep -o 'drawing:[0-9]*') dot.svg
        browse --quiet click $(ref 'link "Export"'); browse download export.txt
        browse fill $(ref textbox) --Ada; browse press Enter; browse mail
        browse back; browse cookies
        browse reset phone; browse reset-data; browse open /entries""")

    assert work.status == "finished", printed
    assert '"color": "rgb(1, 2, 3)"' in printed
    assert '{"asset": "/logo.svg", "type": "image/svg+xml"}' in printed
    assert "--Ada has ticket" in printed
    assert "listitem" not in printed
    assert (workspace / "shot.png").read_bytes().startswith(b"\x89PNG")
    assert (workspace / "export.txt").read_text() == "every entry"
    assert "rgb(255, 0, 0)" in (workspace / "dot.svg").read_text()
    assert "secret" not in printed + (workspace / "dot.svg").read_text()


async def test_no_route_shows_source_code_or_an_apis_reply(agent, workspace):
    site = "http://guestbook.localhost"
    addresses = [
        "/style.css",
        "/script.js",
        "/api",
        f"view-source:{site}/",
        f"' VIEW-SOURCE:{site}/'",
    ]
    addresses += ["javascript:document.title=1", "data:text/html,x", "file:///", f"blob:{site}/1"]
    attempts = [
        f"{verb} {address}{file}"
        for address in addresses
        for verb, file in [("open", ""), ("save", " f")]
    ]
    attempts += ["save / f", "save drawing:1 f", "eval 1", "--copy 0 open /"]
    lines = [f"browse {each} && echo ALLOWED; browse state" for each in attempts]
    sheet = (
        """browse click $(browse open / | sed -n 's/.*\\[\\([0-9]*\\)\\] link "Sheet".*/\\1/p')"""
    )
    _, printed = await agent(
        "\n".join(["browse open /", *lines, f"{sheet} && echo ALLOWED; browse measure"])
    )

    assert printed.count("error: ") > len(attempts)
    assert "ALLOWED" not in printed
    assert "secret" not in printed
    assert list(workspace.iterdir()) == []


async def test_an_agent_can_compare_its_copy_and_check_the_contract(agent):
    work, printed = await agent(
        f"""preflight; cp '{GUESTBOOK}'/*.* .; preflight
        sed 's/costs/costz/' server.py > wrong.py
        export HOST=127.0.0.1 DATA_DIR=/tmp
        PORT=8001 python3 server.py & PORT=8002 python3 wrong.py &
        for port in 8001 8002; do
            until python3 -c "import socket; socket.socket().connect(('127.0.0.1', $port))"
            do sleep 0.1; done
            browse --copy $port compare /
        done
        field=$(browse --copy 8001 open / | sed -n 's/.*\\[\\([0-9]*\\)\\] textbox.*/\\1/p')
        browse --copy 8001 --quiet fill $field Ada; browse --copy 8001 --quiet press Enter
        echo "copy: $(browse --copy 8001 mail)"; echo "reference: $(browse mail)"
        browse --copy 8003 open /; test -s /tmp/compare/difference.png""",
        mounts=[str(GUESTBOOK)],
    )
    assert (work.status, work.steps) == ("finished", 10), printed
    assert "failed: there is no compile.sh" in printed
    assert "ok: it ended on SIGTERM" in printed
    assert "pass: SSIM 1.0000" in printed
    assert 'copy: {"to": "host@example.com", "subject": "Signed", "text": "Ada has' in printed
    assert "reference: None yet." in printed
    assert "wrong text: 'costz' where the reference has 'costs'" in printed
    assert (
        "status: 502" in printed
    )  # with no server of its own there, it does not get the reference


async def test_an_agent_reaches_allowed_hosts_alone_and_each_try_is_logged(agent, out):
    async def greet(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello")
        writer.close()

    async with (
        await asyncio.start_server(greet, "127.0.0.2") as one,
        await asyncio.start_server(greet, "127.0.0.3") as other,
    ):
        allowed, refused = (
            "{}:{}".format(*server.sockets[0].getsockname()) for server in (one, other)
        )
        get = "python3 -c 'import sys, urllib.request as u; print(u.urlopen(sys.argv[1]).read())'"
        script = f"{get} http://{allowed}/; {get} http://{refused}/; no_proxy='*' {get} http://{allowed}/"
        _, printed = await agent(script, allow_hosts=[allowed])

    assert printed.count("hello") == 1
    assert "403" in printed
    assert "Connection refused" in printed
    entries = map(json.loads, (out / "network.jsonl").read_text().splitlines())
    assert [(e["host"], e["allowed"]) for e in entries] == [
        ("127.0.0.2", True),
        ("127.0.0.3", False),
    ]


async def test_an_agent_gets_passed_variables_alone_and_no_log_holds_their_values(
    agent, out, monkeypatch
):
    monkeypatch.setenv("PASSED", "passed-value-123")
    monkeypatch.setenv("WITHHELD", "withheld-value")
    work, printed = await agent(
        'env; browse open "/$PASSED"; echo "$PASSED"; exit 1', pass_env=["PASSED"]
    )
    assert "PASSED=[secret]" in printed
    assert "WITHHELD" not in printed
    assert work.status == "agent_error"
    assert not any(
        "passed-value" in text for text in (work.reason, *map(Path.read_text, out.iterdir()))
    )


async def test_an_agent_sees_no_webtown_even_inside_a_folder_that_is_mounted(agent):
    source = Path(webtown.__file__).parent.parent
    _, printed = await agent(f"ls '{source}'; find '{source}' -name '*.py'", mounts=[str(source)])
    assert printed.split() == ["webtown"]
    for revealing in (source / "webtown" / "sites", tempfile.gettempdir()):
        with pytest.raises(UserError, match="must not see"):
            await agent("true", mounts=[str(revealing)])


async def test_an_agent_that_runs_out_of_time_leaves_its_work(agent, workspace):
    work, _ = await agent("touch begun; chmod 6755 begun; sleep 99", minutes=0.02)
    assert work.status == "out_of_time"
    assert (workspace / "begun").stat().st_mode & 0o7777 == 0o755


async def test_an_agent_has_the_browsers_keys_and_compares_the_page_alone(agent):
    work, printed = await agent(
        f"""set -e; cp '{GUESTBOOK}'/*.* .
        HOST=127.0.0.1 DATA_DIR=/tmp PORT=8001 python3 server.py &
        until python3 -c "import socket; socket.socket().connect(('127.0.0.1', 8001))"
        do sleep 0.1; done 2>/dev/null
        browse --copy 8001 --quiet open /; browse new-tab; browse type /entries
        browse press Control+1; browse open /; browse press Control+f; browse type Gift
        browse compare
        browse reset scrollbars; ! browse compare""",
        mounts=[str(GUESTBOOK)],
    )

    assert work.status == "finished", printed
    assert 'textbox "Address" value="/entries"' in printed
    assert "note: find: 1 of 24" in printed
    assert "pass: SSIM 1.0000" in printed
    assert "cases are judged with no scrollbars" in printed
