"""The probe that reads no page, on made-up tasks whose faults are known."""

from webtown.audit.use.blind_policy import DECLINE, DONE, Example, fit
from webtown.audit.use.page_blind import judged
from webtown.audit.use.plays import Play, Turn
from webtown.authoring.errands import having_looked
from webtown.browser.actions import Finish
from webtown.use.checks import Answered, Declined, happened
from webtown.use.goals import Rubric, goal, milestone
from webtown.use.tasks import TaskConfig

URL = "http://kiosk.localhost/"
SIGNED_IN = Play(URL, [Turn(0, URL, [{"kind": "sign_in", "data": {}}], True, 1)])
ORDERED = goal("ordered", happened("order"))


def example(number, words, goals, finish=DONE):
    evaluator = Rubric(goals=goals).model_dump(mode="json")
    config = TaskConfig(task=words, start_url=URL, evaluator=evaluator)
    split = "test" if number % 3 == 1 else "train"
    return Example(f"kiosk/family/{number}", split, config, finish, SIGNED_IN)


def refusal(number, words, looking="sign_in"):
    goals = having_looked("looked", happened(looking), "declined", Declined(), free=True)
    return example(number, words, goals, DECLINE)


def question(number, words, answer):
    right = Answered(kind="number", right=[answer])
    goals = having_looked("looked", happened("sign_in"), "answered", right, free=True)
    return example(number, words, goals, Finish(answer=answer))


def test_declining_after_signing_in_fails_the_probe_until_the_deciding_fact_is_needed():
    finding = judged([refusal(n, "Order a fig.") for n in range(6)])
    assert finding.details == {
        "solved": {"kiosk/family/1": "decline", "kiosk/family/4": "decline"},
        "mean_score": 1,
    }
    assert "2 solved" in finding.faults[0]

    finding = judged([refusal(n, "Order a fig.", looking="stock") for n in range(6)])
    assert (finding.tried, finding.faults) == (2, [])


def test_credit_for_signing_in_is_a_fault_in_any_split():
    signing_in = milestone("signed in", happened("sign_in"))
    (fault,) = judged([example(0, "Order a fig.", [signing_in, ORDERED])]).faults
    assert fault == "kiosk/family/0: arriving or signing in earns 0.50"


def test_a_constant_is_learnt_on_train_and_not_from_the_tasks_that_it_is_scored_on():
    assert len(judged([question(n, "How many?", "3") for n in range(6)]).details["solved"]) == 2
    apart = [question(n, "How many?", "7" if n % 3 == 1 else "3") for n in range(6)]
    assert judged(apart).faults == []


def test_a_word_or_a_number_that_gives_the_answer_away_is_found():
    by_word = [question(n, *[("Count figs.", "3"), ("Count nuts.", "8")][n % 2]) for n in range(12)]
    by_number = [
        refusal(n, "Order a fig.") if n < 6 else example(n, "Order a fig.", [ORDERED])
        for n in range(12)
    ]
    assert judged(by_word).details["mean_score"] == 1
    assert str(fit(by_number)) == "finish, but if its number is under 6, decline"
