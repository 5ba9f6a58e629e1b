"""Where recordings and lists of tasks are kept between runs."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    return Path(os.environ.get("WEBTOWN_CACHE") or platformdirs.user_cache_dir("webtown"))
