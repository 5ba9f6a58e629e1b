"""The cases of the kit's `AuthPages`: signing in, registering, passwords and the cookie."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta

from webtown.authoring.auth_flows import AuthFlows
from webtown.authoring.readings import ERRORS, HEADING, TOAST, at_both_widths
from webtown.browser.steps import click, goto
from webtown.kit.domains.accounts import CODE_MINUTES
from webtown.kit.domains.members import members
from webtown.kit.domains.people import Person, draw_person
from webtown.kit.web.sessions import session_days
from webtown.kit.world.world import World
from webtown.rebuild.cases.definitions import (
    Actor,
    Case,
    CaseFamily,
    ReadCookie,
    ReadMail,
    ReadUrl,
    Request,
    Restart,
    case,
)

_NEW_PASSWORD = "a-new-password-42"


def _code(person: Person, name: str = "code") -> ReadMail:
    return ReadMail(person.email, capture=name, pattern=r"\b(\d{6})\b")


def _newcomer(world: World) -> Person:
    return draw_person(world.variant.dice("case newcomer"), world.today)


@dataclass(frozen=True)
class AccountCases:
    auth: AuthFlows

    @property
    def families(self) -> list[CaseFamily]:
        return [
            CaseFamily("sign-in", "L1", "journey", self._sign_in),
            CaseFamily("register", "L2", "journey", self._register),
            CaseFamily("passwords", "L3", "journey", self._passwords),
            CaseFamily("lifetimes", "L3", "journey", self._lifetimes),
            CaseFamily("contract", "T3", "cicd", self._contract),
        ]

    def _sign_in(self, world: World) -> Iterator[Case]:
        auth, paths, member = self.auth, self.auth.paths, members(world)[0]
        yield case(*auth.sign_in(member), TOAST, ReadUrl())
        yield case(*auth.sign_in(replace(member, email=member.email.upper())), TOAST)
        yield case(*auth.sign_in(replace(member, password="not-my-password")), ERRORS)
        yield case(*auth.sign_in(replace(member, email="stranger@example.com")), ERRORS)
        yield case(*auth.sign_in(replace(member, email="", password="")), ERRORS)
        yield case(goto(paths.password), *auth.enter_credentials(member), ReadUrl())
        yield case(*auth.sign_in(member), *auth.sign_out, TOAST)
        for path in (paths.sign_in, paths.register, paths.forgot):
            yield from at_both_widths(goto(path))

    def _register(self, world: World) -> Iterator[Case]:
        auth, person = self.auth, _newcomer(world)
        start = auth.register(person)
        for wrong in [
            replace(person, email=members(world)[0].email),
            replace(person, password="short"),
            replace(person, last_name="<b>Bold</b>"),
            replace(person, email="no-at-sign"),
        ]:
            yield case(*auth.register(wrong), ERRORS)
        yield from at_both_widths(*start, HEADING)
        yield case(*start, _code(person), *auth.confirm(), TOAST, goto(auth.paths.account), HEADING)
        yield case(*start, replace(_code(person), reads_the_rest=True))
        yield case(*start, *auth.confirm("abcdef"), ERRORS)
        yield case(*start, Actor("second"), *auth.sign_in(person), ReadUrl())
        resent = [*start, _code(person, "old"), click("button", auth.resend_button), _code(person)]
        yield case(*resent, *auth.confirm("{old}"), ERRORS, *auth.confirm(), TOAST)

    def _passwords(self, world: World) -> Iterator[Case]:
        auth, member, person = self.auth, members(world)[0], _newcomer(world)
        renewed, asked = replace(member, password=_NEW_PASSWORD), auth.ask_for_reset(member.email)
        inside, reset = auth.sign_in(member), [*asked, _code(member), *auth.reset(_NEW_PASSWORD)]
        yield case(*reset, TOAST, Restart(), *auth.sign_in(renewed), TOAST)
        yield case(*asked, replace(_code(member), reads_the_rest=True))
        yield case(*reset, *inside, ERRORS)
        yield case(*asked, *auth.reset(_NEW_PASSWORD, "abcdef"), ERRORS)
        yield case(*asked, _code(member), *auth.reset("short"), ERRORS)
        yield case(*reset, *asked, *auth.reset(_NEW_PASSWORD), ERRORS)
        yield case(
            *inside, Actor("second"), *reset, Actor("first"), goto(auth.paths.password), ReadUrl()
        )
        yield from at_both_widths(*auth.ask_for_reset("stranger@example.com"), HEADING)
        yield from at_both_widths(*inside, goto(auth.paths.password))
        yield case(*inside, *auth.change_password("not-my-password", _NEW_PASSWORD), ERRORS)
        changed = [*inside, *auth.change_password(member.password, _NEW_PASSWORD)]
        yield case(*changed, TOAST, Actor("second"), *auth.sign_in(renewed), TOAST)
        joined = [*auth.register(person), _code(person), *auth.confirm()]
        yield case(*joined, Restart(), Actor("second"), *auth.sign_in(person), TOAST)

    def _lifetimes(self, world: World) -> Iterator[Case]:
        auth, member, person = self.auth, members(world)[0], _newcomer(world)
        inside, look = auth.sign_in(member), (goto(auth.paths.password), ReadUrl(), HEADING)
        last_day = Restart(later=timedelta(days=session_days(world.variant) - 1))
        two_more = Restart(later=timedelta(days=2))
        yield case(*inside, last_day, *look)
        yield case(*inside, last_day, *look, two_more, *look, *inside, two_more, *look)
        for minutes, outcome in ((CODE_MINUTES - 1, TOAST), (CODE_MINUTES + 1, ERRORS)):
            wait = Restart(later=timedelta(minutes=minutes))
            yield case(*auth.register(person), _code(person), wait, *auth.confirm(), outcome)
            asked = [*auth.ask_for_reset(member.email), _code(member)]
            yield case(*asked, wait, *auth.reset(_NEW_PASSWORD), outcome)

    def _contract(self, world: World) -> Iterator[Case]:
        inside = self.auth.sign_in(members(world)[0])
        health = Request("/healthz", read=("status", "json"))
        yield case(health, Restart(), health, goto("/"), HEADING)
        yield case(*inside, ReadCookie("issued"))
        yield case(*inside, *self.auth.sign_out, ReadCookie("dropped"))
        yield case(*inside, Restart(), goto(self.auth.paths.account), ReadUrl(), HEADING)
