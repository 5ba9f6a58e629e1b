"""Past each limit that docs/limits.md states, the refusal is quick, clear and small."""

import os
import subprocess
import sys

import pytest

from webtown.browser.window import open_window
from webtown.rebuild.cases.visual import decode

CAPPED = "sh", "-c", 'ulimit -d 700000; ulimit -t 20; exec "$@"', "capped"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n"
    for old, new in zip("abcdefghij", "bcdefghijk", strict=True)
)
DEEP = "[" * 200_000 + "]" * 200_000


@pytest.mark.parametrize(
    ("command", "name", "content", "complaint"),
    [
        ("tasks", "big.json", 4 << 30, "is over 50 MB"),
        ("tasks", "big.yaml", 4 << 30, "is over 5 MB"),
        ("tasks", "deep.json", DEEP, "too deep"),
        ("tasks", "deep.yaml", DEEP, "nest"),
        ("tasks", "bomb.yaml", BOMB, "aliases"),
        ("tasks", "loop.yaml", "&a [*a]", "aliases"),
        ("record", "big.yaml", 4 << 30, "is over 5 MB"),
        ("record", "deep.yaml", f"a: {DEEP}", "nest"),
        ("record", "deeper.yaml", f"a: {'[' * 50}{']' * 50}", "nested over 40 deep"),
        ("record", "bomb.yaml", BOMB, "aliases"),
        ("record", "loop.yaml", "a: &a [*a]", "aliases"),
        ("run --config", "big.toml", 4 << 30, "is over 1 MB"),
        ("run --config", "deep.toml", f"a = {DEEP}", "too deep"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_file_past_a_limit_is_refused(webtown, tmp_path, command, name, content, complaint):
    with (tmp_path / name).open("w") as file:
        file.truncate(content) if isinstance(content, int) else file.write(content)
    done = webtown(*command.split(), name, prefix=CAPPED, OPENBLAS_NUM_THREADS="1")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr[-500:]
    assert complaint in done.stderr


PAST_A_LIMIT = """
import pathlib
from webtown.browser.dialects import read_actions
from webtown.sandbox.limits import CandidateError, Limits
from webtown.sandbox.trees import copy_tree
from webtown.use.answers import dates_in, money_in

for text in ("click(" * 2_000_000, f"fill('1', '{'x' * 50_000_000}')"):
    print(read_actions(text)[0].reason)
(tree := pathlib.Path("tree")).mkdir()
with (tree / "huge").open("w") as file:
    file.truncate(50 << 30)
try:
    copy_tree(tree, pathlib.Path("copy"), Limits())
except CandidateError as error:
    print(error)
for text in ("1," * 5000, "$1 or " * 1600, "jan 1-" * 1600, "9" * 10_000):
    dates_in(text), money_in(text)
"""


def test_an_action_an_answer_and_a_candidate_past_their_limits_cost_little(tmp_path):
    done = subprocess.run(
        [*CAPPED, sys.executable, "-c", PAST_A_LIMIT],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )
    assert done.returncode == 0, done.stderr[-500:]
    too_long, _, too_large = done.stdout.splitlines()
    assert ("20,000" in too_long, "over 1024 MB" in too_large) == (True, True)


@pytest.mark.anyio
async def test_a_huge_page_gives_a_tree_that_is_cut_and_a_screenshot_of_the_viewport():
    async with open_window() as window:
        await window.reset({})
        huge = f"<body style='width: 99999px'>{'<p>' + 'word ' * 2000}" * 300
        await window.tab.send("Page.setDocumentContent", frameId=window.tab.target, html=huge)
        page = await window.observe()
    assert (len(page.tree), decode(page.screenshot).shape) == (2_000_000, (720, 1280, 3))
