"""Take moves in a real episode and keep what the world saw. Any evaluator can then score it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import lru_cache

from webtown.audit.scope import Scope
from webtown.audit.use.moves import Move, actions_of
from webtown.base.files import Json
from webtown.browser.actions import Finish, Wait
from webtown.browser.errors import ActionError, BrowserError
from webtown.browser.tree import parse_tree
from webtown.catalog.dataset import ready_task
from webtown.catalog.registry import instantiate
from webtown.hosting.host import SiteError
from webtown.kit.world.events import Event
from webtown.use.checks import Declined
from webtown.use.episode import Senses
from webtown.use.episodes import Episodes
from webtown.use.explanation import Explanation
from webtown.use.goals import Rubric, goal
from webtown.use.tasks import MOST_STEPS, TaskConfig
from webtown.use.trajectory import Observation

_parsed = lru_cache(maxsize=16)(parse_tree)


@dataclass(frozen=True)
class Turn:
    """One action, and what came of it."""

    move: int  # its index
    url: str
    events: list[Json]
    has_posted: bool
    tabs: int


@dataclass(frozen=True)
class Play:
    start: str
    turns: list[Turn]
    stuck: str | None = None  # why the moves could not all be taken

    @property
    def events(self) -> list[Event]:
        return [Event(**event) for turn in self.turns for event in turn.events]


async def play(scope: Scope, episodes: Episodes, task: TaskConfig, moves: Sequence[Move]) -> Play:
    """From the task's start page, and with its files."""
    key = (*scope.key, task.start_url, [file.name for file in task.files], [*moves])
    if scope.journal.get(*key) is None:
        try:
            played = await _play(scope, episodes, task, moves)
        except BrowserError:  # our fault, which gets a second try as in a run
            played = await _play(scope, episodes, task, moves)
        scope.journal.put(asdict(played), *key)
    kept = scope.journal.get(*key)
    return Play(kept["start"], [Turn(**turn) for turn in kept["turns"]], kept["stuck"])


async def _play(scope: Scope, episodes: Episodes, task: TaskConfig, moves: Sequence[Move]) -> Play:
    methods, turns, captured = set[str](), list[Turn](), dict[str, str]()
    town = replace(episodes.town, on_request=lambda request: methods.add(request.method))
    own = ready_task("probe", task, scope.variant)
    never_lost = Rubric(goals=[goal("none", Declined())], hosts=own.application.hostnames)
    probe = replace(own, rubric=never_lost).with_config(task="Probe.", max_steps=MOST_STEPS)
    async with Episodes(town).start(probe, Senses(screenshot=False)) as episode:
        start = episode.observation.url
        try:
            for index, move in enumerate(moves):
                for action in actions_of(move, lambda: _parsed(episode.observation.tree), captured):
                    methods.clear()
                    await episode.step(action)
                    seen = episode.trajectory[-1][0]
                    events = [asdict(event) for event in seen.events]
                    turns.append(Turn(index, seen.url, events, "POST" in methods, len(seen.tabs)))
                    if failure := next((note for note in seen.notes if " failed: " in note), None):
                        raise ActionError(failure)
        except (ActionError, SiteError) as error:
            return Play(start, turns, f"step {index + 1} cannot be taken: {error}")
    return Play(start, turns)


def scored(config: TaskConfig, played: Play, finish: Finish) -> Explanation:
    evaluator = instantiate(config.evaluator)
    evaluator.update(Observation(config.task, played.start))
    for turn in played.turns:
        events = tuple(Event(**event) for event in turn.events)
        evaluator.update(Observation(config.task, turn.url, events=events), Wait())
    evaluator.update(Observation(config.task, played.start), finish)
    return evaluator.explain()
