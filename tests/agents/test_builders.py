from pathlib import Path

import pytest

from webtown import UserError
from webtown.agents.builders import AgentOptions, builder_for
from webtown.agents.command_line import with_its_files
from webtown.sandbox.sandbox import Sandbox


def test_the_script_is_mounted_and_no_other_word_is(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("my agent.py", "private.txt"):
        Path(name).touch()
    command, mounts = with_its_files("sh 'my agent.py' private.txt; cat private.txt")
    assert command == f"sh '{tmp_path}/my agent.py' private.txt; cat private.txt"
    assert mounts == [tmp_path / "my agent.py"]
    assert with_its_files("A=1 python3 -B 'my agent.py'")[1] == mounts
    for wrong in ("no-such-program", "python3 missing.py"):
        with pytest.raises(UserError, match=wrong.split()[-1]):
            with_its_files(wrong)
    assert with_its_files("cat private.txt") == ("cat private.txt", [])


@pytest.mark.parametrize(
    ("agent", "program", "variable", "host"),
    [
        ("codex", "codex", "CODEX_API_KEY", "api.openai.com"),
        ("claude-code", "claude", "ANTHROPIC_API_KEY", "api.anthropic.com"),
    ],
)
def test_a_preset_gets_its_package_its_key_and_its_host(
    tmp_path, monkeypatch, agent, program, variable, host
):
    installed = tmp_path / "node_modules" / "package" / program
    installed.parent.mkdir(parents=True)
    installed.touch(0o755)
    monkeypatch.setattr("os.environ", {"PATH": str(installed.parent)})
    options = AgentOptions(agent, model="a model; ls")
    with pytest.raises(UserError, match=f"needs a key. Set {variable}"):
        builder_for(options, Sandbox())

    monkeypatch.setenv(variable, "made-up")
    (made,) = builder_for(options, Sandbox()).args
    assert made.command.startswith(f"{installed} ")
    assert made.command.endswith("--model 'a model; ls'")
    assert (made.hosts, made.secrets, made.mounts) == (
        [host],
        {variable: "made-up"},
        [tmp_path / "node_modules"],
    )
