"""The tracker in the data folder, with the templates that lie here."""

import os
from pathlib import Path

from roundup.cgi.wsgi_handler import RequestDispatcher

home = Path(os.environ["DATA_DIR"], "tracker")
if not (home / "html").exists():
    (home / "html").symlink_to(Path("html").resolve())
application = RequestDispatcher(str(home))
