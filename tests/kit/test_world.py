from datetime import timedelta

import pytest

from webtown.base.dice import Dice
from webtown.kit.domains import accounts
from webtown.kit.world.clock import EPOCH
from webtown.kit.world.mail import mailbox, send_mail
from webtown.sites.flights.app.application import application


@pytest.fixture
def world():
    with application.new_world(size="small") as new:
        yield new


def test_a_new_world_is_at_the_epoch_with_no_events_and_no_mail(world):
    assert (world.now, world.events(), mailbox(world)) == (EPOCH, [], [])


def test_a_fork_shares_no_row_clock_stream_mail_or_event(world):
    with world.fork() as fork:
        fork.update("users", 1, phone="changed")
        fork.advance(timedelta(days=1))
        drawn = fork.dice("session").text(8)
        send_mail(fork, sender="a", recipient="b", subject="c", text="d")

        assert world.get("users", 1)["phone"] != "changed"
        assert (world.now, world.events(), mailbox(world)) == (EPOCH, [], [])
        assert world.dice("session").text(8) == drawn


def test_every_write_is_logged_even_by_plain_sql(world):
    before = world.get("alerts", 1)
    world.execute("UPDATE alerts SET below = 1 WHERE id = 1")
    world.execute("UPDATE alerts SET below = 1 WHERE id = 1")
    world.execute("DELETE FROM alerts WHERE id = 1")

    changed = before | {"below": 1}
    assert [(e.data["before"], e.data["after"]) for e in world.events()] == [
        (before, changed),
        (changed, None),
    ]


def test_a_failed_transaction_leaves_no_row_and_no_event(world):
    def delete_and_fail():
        with world.transaction():
            world.delete("alerts", 1)
            raise KeyError

    with pytest.raises(KeyError):
        delete_and_fail()
    assert world.find("alerts", id=1)
    assert world.events() == []


def test_dice_give_the_same_draws_in_every_release():
    dice = Dice("webtown", 0)
    assert [dice.below(1000), dice.text(6), dice.shuffled("abcd")] == [
        5,
        "96f368",
        ["b", "d", "c", "a"],
    ]


def test_a_code_works_once_in_time_and_not_after_five_guesses(world):
    user = world.get("users", 1)

    def redeem(code):
        return accounts.redeem_code(world, user, "reset", code)

    code = accounts.issue_code(world, user, "reset")
    assert [redeem(code), redeem(code)] == [True, False]

    code = accounts.issue_code(world, user, "reset")
    assert not any(map(redeem, ["wrong"] * 5 + [code]))

    code = accounts.issue_code(world, user, "reset")
    world.advance(timedelta(minutes=16))
    assert not redeem(code)
