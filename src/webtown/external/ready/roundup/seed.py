"""Roundup's classic tracker, with a hiking app's issues."""

import os
import shutil
from pathlib import Path

from roundup import init, instance
from roundup.date import Date
from roundup.password import Password
from sample import CONTENT, PEOPLE, login_of, number, pick

home, classic = Path(os.environ["DATA_DIR"], "tracker"), "vendor/share/roundup/templates/classic"
settings = {
    "tracker_name": "Switchback issues",
    "tracker_web": "http://roundup.localhost/",
    "mail_domain": "example.com",
    "mail_host": "localhost",
    "mail_debug": "mail.log",
    "rdbms_backend": "sqlite",
    "password_pbkdf2_default_rounds": "1000",  # most cases sign in
}
init.install(str(home), classic, settings)
tracker = instance.open(str(home))
tracker.init(Password("trail-marker-42", config=tracker.config))

db = tracker.open("admin")
password = Password("trail-marker-42", config=tracker.config)
users = [
    db.user.create(
        username=login_of(person),
        realname=person,
        address=f"{login_of(person)}@example.com",
        password=password,
        roles="User",
    )
    for person in PEOPLE[:5]
]
keywords = {
    name: db.keyword.create(name=name) for name in sorted({f[1] for f in CONTENT["faults"]})
}
for index, (title, component, report) in enumerate(CONTENT["faults"]):
    texts = [report, pick(CONTENT["replies"], title)][: 1 + index % 2]
    messages = [
        db.msg.create(content=text, author=pick(users, text), date=Date(f"2025-12-{index + n:02}"))
        for n, text in enumerate(texts, start=1)
    ]
    db.issue.create(
        title=title,
        messages=messages,
        keyword=[keywords[component]],
        priority=str(number(1, 5, "priority", title)),
        status=str(number(1, 8, "status", title)),
        assignedto=pick([*users, None], "owner", title),
    )
db.commit()
db.close()
shutil.move(home / "html", "html")  # templates are part of the application, and not its data
