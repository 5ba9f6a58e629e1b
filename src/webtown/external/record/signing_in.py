"""Find how each account signs in, which also shows that a site file works."""

from contextlib import suppress
from dataclasses import dataclass

from webtown.browser.errors import ActionError
from webtown.browser.steps import Flow, click, fill, goto, press, see
from webtown.external.external_site import ExternalSite
from webtown.external.record.private_copy import PrivateCopy, after, private_copy
from webtown.external.record.survey import SIGNING_OUT, Survey
from webtown.external.site_file import Account
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import CaseStep
from webtown.rebuild.cases.player import Player


@dataclass(frozen=True, eq=False)
class Persona:
    name: str
    pages: tuple[str, ...]  # where it starts
    # It ends with the login, the password, sending them, and seeing that it worked.
    flow: tuple[CaseStep, ...] = ()


async def personas_of(copy: PrivateCopy) -> list[Persona]:
    """A visitor who is signed out, then each account."""
    file = copy.site.file
    personas = [Persona("visitor", file.pages)]
    async with await copy.reference.deployment() as deployment:
        async with copy.visit(deployment):
            pass
        for account in file.accounts:
            async with copy.visit(deployment) as player:
                try:
                    flow, landing = await _signed_in(player, account, file.sign_in or "/")
                except ActionError as error:
                    cause = f"the account {account.name} cannot sign in: {error}."
                    fix = f"Check `sign_in`, `accounts` and `seed` in {copy.site.path}."
                    raise copy.error(cause, fix) from None
            pages = dict.fromkeys([landing, *account.pages, *file.pages])
            personas.append(Persona(account.name, (*pages,), (*flow,)))
    return personas


async def _signed_in(player: Player, account: Account, usual_page: str) -> tuple[Flow, str]:
    opening = goto(account.sign_in or usual_page)
    before = await after(player, [opening])
    for form in before.forms:
        logins = [field for field in form.fields if field.type in ("text", "email", "tel")]
        if logins and len(form.passwords) == 1:
            break
    else:
        raise ActionError(f"{opening.text} answers {before.status}, with no sign-in form")
    filling = [
        fill(before.target(logins[0].node), account.login),
        fill(before.target(form.passwords[0].node), account.password),
        click(before.target(form.submits[0])) if form.submits else press("Enter"),
    ]
    now = await after(player, filling)
    old = {node.name for node in before.page.descendants()}
    new = [node for node in now.page.descendants() if node.name not in old and not node.children]
    if now.status >= 400 or any(other.signature == form.signature for other in now.forms):
        said = " ".join(node.name for node in new)[:200]
        raise ActionError(f"the page says {said!r}" if said else "the form is still there")
    signs = [node for node in new if SIGNING_OUT.search(node.name)]
    signs += [node for node in new if node.role in ("link", "button")] + new
    if not signs:
        raise ActionError("the page shows nothing new")
    return [opening, *filling, see(now.target(signs[0]))], now.address


def way_out(page: Survey) -> CaseStep | None:
    controls = (node for node in page.page.descendants() if node.role in ("link", "button"))
    found = next((node for node in controls if SIGNING_OUT.search(node.name)), None)
    return click(page.target(found)) if found else None


async def check(site: ExternalSite, settings: Settings) -> None:
    """Make sure that it starts and its accounts sign in. This is done once for each site file."""
    mark = site.installation.folder / "checked"
    checked = f"{site.installation.digest} {site.file.sign_in} {site.file.accounts}"
    with suppress(OSError, ValueError):
        if mark.read_text(encoding="utf-8") == checked:
            return
    async with private_copy(site, settings) as copy:
        await personas_of(copy)
    mark.write_text(checked, encoding="utf-8")
