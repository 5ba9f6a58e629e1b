"""Time passes a day at a time, and ends sign-ins."""

from dataclasses import fields, replace
from datetime import timedelta

import pytest

from tests.kit.test_defaults import opened, submit
from webtown.catalog.registry import site_named
from webtown.kit import EPOCH, Spanning, Variant, create_member, members
from webtown.kit.web.sessions import session_days
from webtown.kit.world.mail import mailbox

DAY = timedelta(days=1)


def remind(day):
    code = day.world.dice("reminder").text(6)
    day.mail("ada@example.com", "kit/mail/confirm.txt", member={"first_name": "Ada"}, code=code)


def test_one_long_wait_does_what_many_short_ones_do():
    application = replace(site_named("forum").application, each_day=remind)
    with application.new_world(size="small") as one, one.fork() as many:
        earlier = len(mailbox(one))
        application.bring_forward(one, EPOCH + 40 * DAY)
        for quarter in range(161):
            application.bring_forward(many, EPOCH + quarter * DAY / 4)
        assert (one.now, mailbox(one)) == (many.now, mailbox(many))
        sent = [mail.sent_at for mail in mailbox(one, skip=earlier)]
        assert sent == [EPOCH + (n + 0.5) * DAY for n in range(40)]
        with pytest.raises(ValueError, match="cannot go back"):
            application.bring_forward(one, EPOCH)


def test_the_parts_of_a_town_keep_one_time():
    town = site_named("forum").application, site_named("mail").application
    both = Spanning(**{f.name: getattr(town[0], f.name) for f in fields(town[0])}, neighbors=town)
    both = replace(both, name="both", neighbors=[replace(town[0], each_day=remind), town[1]])
    with both.new_world(size="small") as world:
        both.bring_forward(world, EPOCH + 2 * DAY)
        assert {world.now, world.of("forum").now, world.of("mail").now} == {EPOCH + 2 * DAY}
        assert [mail.recipient for mail in mailbox(world)].count("ada@example.com") == 2


@pytest.mark.parametrize("seed", [0, 7])
def test_a_sign_in_ends_when_its_page_says(tmp_path, seed):
    for name in ("static", "templates"):
        (tmp_path / name).mkdir()
    (tmp_path / "schema.sql").touch()
    (tmp_path / "templates" / "layout.html").write_text("{% block main %}{% endblock %}")
    client, world = opened(tmp_path, seed)
    days, member = session_days(Variant(seed)), members(world)[0]
    create_member(world, member)
    assert f"signed out {days} days after" in client.get("/sign-in").text
    submit(client, "/sign-in", email=member.email, password=member.password)
    world.advance(days * DAY - timedelta(seconds=1))
    submit(client, "/account/password", current=member.password, password="another-one")
    assert client.get("/account/password").url.path == "/account/password"
    world.advance(timedelta(seconds=1))
    assert client.get("/account/password").url.path == "/sign-in"
