#!/bin/sh
# What the tests need beside webtown: its extras, and the clients that they are tried with.
set -eu
cd "$(dirname "$0")/.."

# install FOLDER LOCK, unless that is done.
install() {
    [ "$(cksum <"$2")" != "$(cat "$1/extras" 2>/dev/null)" ] || return 0
    echo "Installing the packages in $2 into $1/."
    .venv/bin/python -m pip --python "$1/bin/python" install --quiet --disable-pip-version-check \
        --no-compile --no-deps --require-hashes --requirement "$2"
    cksum <"$2" >"$1/extras"
}

# browser-use pins every library that it uses, so it gets a virtual environment of its own.
[ -x build/browser-use/bin/python ] || .venv/bin/python -m venv --without-pip build/browser-use
install build/browser-use tests/browser-use.lock &
install .venv requirements-test.lock
wait $!
