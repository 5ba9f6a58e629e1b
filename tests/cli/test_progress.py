"""The progress bar that a terminal gets."""

import os
import pty
import subprocess
import sys

ERASE = "\r\x1b[K"
PROGRAM = """
from webtown.cli.output import say
from webtown.cli.progress import showing_progress
with showing_progress() as show:
    show("Cases", 1, 4, "a note\\x1b[2J")
    say("between")
    show("Cases", 3, 4, "long " * 40)
"""


def test_the_bar_stays_on_one_line_and_leaves_only_what_was_said():
    screen, terminal = pty.openpty()
    subprocess.run([sys.executable, "-c", PROGRAM], stdout=terminal, stderr=terminal, check=True)
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as output:
        first, said, second = filter(None, (shown := output.read(4096).decode()).split(ERASE))
    assert first == "Cases [######------------------] 1/4 a note [2J"
    assert said == "between\r\n"
    assert shown.endswith(ERASE)
    assert second.startswith("Cases [##################------] 3/4 long")
    assert len(second) < 80
