import pickle
import subprocess
import sys

import gymnasium
import nbformat
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from nbclient import NotebookClient

from examples import route
from webtown import UserError

USE = "webtown:webtown/Use-v0"


@pytest.mark.filterwarnings("error::UserWarning")
def test_it_passes_gymnasiums_checks():
    with gymnasium.make(USE, task="flights/one-way") as env:
        check_env(env.unwrapped)


def test_it_is_known_whichever_is_imported_first():
    program = (
        "import sys, webtown; assert 'numpy' not in sys.modules\n"
        "import gymnasium; gymnasium.spec('webtown/Use-v0')"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_it_tells_the_ends_apart_and_gives_sparse_reward_for_success_alone(errand):
    with gymnasium.make(USE, task=[errand.path, route.TASK], screenshot=False) as env:
        env.reset(options={"task": "errand/0"})
        steps = [env.step("import os") for _ in range(12)]
        assert [step[1:4] for step in steps] == [(0, False, False)] * 11 + [(0, False, True)]
        assert "not understood" in steps[0][0]["notes"]
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step("noop()")

        for task, reward in (("errand/0", 0), ("round-trip/0", 1)):
            (observation, info), steps = env.reset(options={"task": task}), []
            for number in range(5):
                observation, *outcome, info = env.step(
                    route.next_action(observation["tree"], number)
                )
                steps.append(tuple(outcome))
                assert errand.is_hidden_from((observation, info))
            assert steps == [(0, False, False)] * 4 + [(reward, True, False)]


def test_it_looks_for_free_and_says_what_steps_and_files_there_are(errand):
    errand.add_files()
    with gymnasium.make(USE, task=errand.path) as env:
        first, _ = env.reset()
        assert (first["steps_left"], first["files"]) == (12, "a.txt")
        zoomed, *_, info = env.step("zoom(0, 0, 200, 100)")
        assert zoomed in env.observation_space
        assert not np.array_equal(zoomed["screenshot"], first["screenshot"])
        assert "Dear Ada" in env.step("read_file('a.txt')")[0]["notes"]
        assert (info["steps"], env.step("noop()")[0]["steps_left"]) == (0, 11)


def test_a_snapshot_brings_back_a_half_filled_form_in_another_environment(errand):
    with (
        gymnasium.make(USE, task=errand.path) as env,
        gymnasium.make(USE, task=[route.TASK, errand.path]) as other,
    ):
        tree = env.reset()[0]["tree"]
        field = next(line for line in tree.split("\n") if 'combobox "From"' in line).split()[0]
        there = env.step(f"fill('{field}', 'Bos')")[0]
        snapshot = pickle.loads(pickle.dumps(env.unwrapped.snapshot()))
        env.step(route.next_action("", 0))
        assert env.unwrapped.explain().score > 0
        for each in (env.unwrapped, other.unwrapped):
            again, info = each.restore(snapshot)
            assert (again["tree"], info["steps"], each.explain().score) == (there["tree"], 1, 0)
            assert np.array_equal(again["screenshot"], there["screenshot"])
        assert other.step("noop()")[4]["steps"] == 2
        other.reset(options={"task": "round-trip/0"})
        with pytest.raises(UserError, match="another task"):
            env.unwrapped.restore(other.unwrapped.snapshot())
    assert "Boston (BOS)" in there["tree"]


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_has_a_world_each_and_resets_by_itself(errand, mode):
    context = {"context": "spawn"} if mode == "async" else {}  # the tests' process has threads
    envs = gymnasium.make_vec(USE, 2, mode, context, task=errand.path, reward="goals")
    try:
        first, _ = envs.reset(seed=1)
        second, rewards, terminated, _, _ = envs.step(
            (route.next_action("", 0), "send_msg_to_user('')")
        )
        assert (rewards.tolist(), terminated.tolist()) == ([1 / 8, 0], [False, True])
        assert ["SFO" in url for url in (*first["url"], *second["url"])] == [
            False,
            False,
            True,
            False,
        ]
        assert second["screenshot"].shape == (2, 720, 1280, 3)
        assert second in envs.observation_space
        assert envs.step(("noop()", "noop()"))[4]["steps"].tolist() == [2, 0]
    finally:
        envs.close()


def test_it_works_in_a_notebook(errand, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    cells = [
        "import asyncio, gymnasium\nasyncio.get_running_loop()",
        f"env = gymnasium.make({USE!r}, task={errand.path!r})\nenv.reset();",
        f"seen, *_ = env.step({route.next_action('', 0)!r})\nenv.close()\nprint(seen['url'])",
    ]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
    NotebookClient(notebook, timeout=120).execute()
    assert notebook.cells[-1].outputs[0].text.strip().endswith(route.RESULTS)
