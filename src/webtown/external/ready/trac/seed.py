"""A Trac project for a hiking app, with AccountManager for its sign-in form."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

from acct_mgr.api import AccountManager
from sample import CONTENT, PEOPLE, login_of, pick
from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket.model import Component, Milestone, Ticket
from trac.wiki.api import WikiSystem
from trac.wiki.model import WikiPage

enabled = ("api.*", "db.sessionstore", "pwhash.htdigesthashmethod", "web_ui.loginmodule")
options = [
    ("project", "name", "Switchback"),
    ("project", "descr", "A hiking app"),
    ("header_logo", "src", "common/trac_banner.png"),
    ("components", "trac.web.auth.loginmodule", "disabled"),
    ("components", "trac.versioncontrol.*", "disabled"),
    *(("components", f"acct_mgr.{name}", "enabled") for name in enabled),
    ("account-manager", "password_store", "SessionStore"),
    ("account-manager", "hash_method", "HtDigestHashMethod"),
    ("account-manager", "reset_password", "false"),
    ("trac", "auto_preview_timeout", "0"),  # or typing alone would send requests
]
env = Environment(str(Path(os.environ["DATA_DIR"], "project")), create=True, options=options)
env.upgrade()
logins = [login_of(person) for person in PEOPLE[:4]]
for login in ["admin", *logins]:
    AccountManager(env).set_password(login, "trail-marker-42")
PermissionSystem(env).grant_permission("admin", "TRAC_ADMIN")

start = datetime(2025, 12, 3, 9, 30, tzinfo=UTC)
for stock in [*Component.select(env), *Milestone.select(env)]:
    stock.delete()
for name in sorted(WikiSystem(env).pages - {"WikiStart", "TitleIndex"}):
    WikiPage(env, name).delete()  # Trac's manual would be most of the site
components = sorted({component for _, component, _ in CONTENT["faults"]})
for name in components:
    component, page = Component(env), WikiPage(env, name)
    component.name, component.owner = name, pick(logins, name)
    component.insert()
    page.text = f"= {name} =\n\nAsk {component.owner}. These are its tickets:\n\n"
    page.text += f"[[TicketQuery(component={name}, order=id)]]\n"
    page.save(component.owner, "Start the page", start)
milestones = ["Spring", "Summer", "Autumn"]
for index, name in enumerate(milestones, start=1):
    milestone = Milestone(env)
    milestone.name, milestone.due = name, start + timedelta(days=100 * index)
    milestone.insert()
home = WikiPage(env, "WikiStart")
home.text = "= Switchback =\n\nPlan a walk, follow it offline, and share it.\n\n"
home.text += "".join(f" * [wiki:{name}]\n" for name in components)
home.save("admin", "Start the page", start)

for index, (summary, component, report) in enumerate(CONTENT["faults"]):
    ticket, day = Ticket(env), start + timedelta(days=index, hours=index % 5)
    is_wish = summary.split()[0] in ("Show", "Let", "Add", "Print")
    ticket.populate({"summary": summary, "description": report, "component": component})
    ticket.populate({"status": "new", "type": "enhancement" if is_wish else "defect"})
    ticket["priority"] = pick(["critical", "major", "minor"], summary)
    ticket["reporter"], ticket["owner"] = pick(logins, summary), pick(logins, report)
    ticket["milestone"] = pick(milestones, summary)
    ticket.insert(day)
    if index % 4 == 3:
        ticket.populate({"status": "closed", "resolution": "fixed"})
    if index % 2:
        ticket.save_changes(ticket["owner"], pick(CONTENT["replies"], summary), day + timedelta(1))
