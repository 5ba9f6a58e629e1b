#!/bin/sh
# Harbor and BrowserGym, each in a virtual environment of its own under build/.
set -eu
cd "$(dirname "$0")/.."
sh bench/install_peers.sh
if ! build/harbor/bin/python -c 'import harbor, webtown' 2>/dev/null; then
    for python in ${HARBOR_PYTHON:-} python3.12 python3.13 python3 ""; do
        [ -n "$python" ] || { echo "Harbor needs Python 3.12 or later. Set HARBOR_PYTHON to one." >&2 && exit 1; }
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 12))' 2>/dev/null && break
    done
    echo "Installing Harbor into build/harbor/."
    "$python" -m venv --clear build/harbor
    build/harbor/bin/python -m pip install --quiet --disable-pip-version-check --editable '.[harbor]'
fi
