#!/bin/sh
# BrowserGym pins an old Playwright, so it gets a virtual environment of its own.
set -eu
cd "$(dirname "$0")/.."
if ! build/browsergym/bin/python -c 'import browsergym.core' 2>/dev/null; then
    echo "Installing BrowserGym 0.14.3 into build/browsergym/."
    .venv/bin/python -m venv --clear build/browsergym
    build/browsergym/bin/python -m pip install --quiet --disable-pip-version-check browsergym-core==0.14.3
fi
