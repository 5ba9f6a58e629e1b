#!/bin/sh
# Make .venv/ and get a browser and bubblewrap. Says what it installs, and asks before using sudo.
set -eu
cd "$(dirname "$0")/.."
venv_python=.venv/bin/python

fail() {
    echo "$*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        echo "Running: $1"
        sh -c "$1"
    elif [ -t 0 ] && command -v sudo >/dev/null; then
        printf 'Run this with sudo?\n    %s\n[y/N] ' "$1"
        read -r answer
        case $answer in [yY]*) sudo sh -c "$1" ;; *) return 1 ;; esac
    else
        printf 'This needs root, so please run it yourself:\n    sudo sh -c "%s"\n' "$1"
        return 1
    fi
}

# The package's name with apt, then with the other package managers.
install_package() {
    if command -v apt-get >/dev/null; then
        as_root "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $1 >/dev/null"
    elif command -v dnf >/dev/null; then
        as_root "dnf install -y $2"
    elif command -v zypper >/dev/null; then
        as_root "zypper install -y $2"
    elif command -v pacman >/dev/null; then
        as_root "pacman -S --noconfirm $2"
    else
        return 1
    fi
}

make_venv() {
    for python in ${PYTHON:-} python3 python3.13 python3.12 python3.11 ""; do
        [ -n "$python" ] || fail "webtown needs Python 3.11 or later. Install it, or set PYTHON to one."
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
    done
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        echo "This Python cannot make virtual environments yet."
        install_package "$(basename "$python")-venv" python3-pip || fail "Then run make again."
    fi
    echo "Making .venv/ with $("$python" --version)."
    "$python" -m venv --clear .venv
}

browser_starts() {
    "$venv_python" scripts/try_browser.py
}

get_browser() {
    echo "Downloading Playwright's Chromium (about 110 MB) into Playwright's cache folder."
    if PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT=10000 \
        "$venv_python" -m playwright install --only-shell chromium 2>/dev/null; then
        browser_starts && return
        echo "It needs some of the system's libraries."
        as_root "'$PWD/$venv_python' -m playwright install-deps chromium-headless-shell" &&
            browser_starts && return
    fi
    echo "That did not work, so installing the system's Chromium package."
    install_package chromium-headless-shell chromium && browser_starts
}

"$venv_python" -m pip --version >/dev/null 2>&1 || make_venv
if [ "$(cat requirements.lock pyproject.toml | cksum) $PWD" != "$(cat .venv/installed 2>/dev/null)" ]; then
    echo "Installing webtown and the packages in requirements.lock into .venv/."
    pip="$venv_python -m pip install --quiet --disable-pip-version-check"
    $pip --no-compile --require-hashes --requirement requirements.lock
    $pip --no-deps --editable .
    echo "$(cat requirements.lock pyproject.toml | cksum) $PWD" >.venv/installed
fi

if ! complaint=$(browser_starts 2>&1); then
    [ -z "${WEBTOWN_CHROMIUM:-}" ] || fail "$complaint"
    echo "No working Chromium was found."
    get_browser || fail "There is still no browser. Install Chromium, or set WEBTOWN_CHROMIUM to one."
fi

if ! command -v bwrap >/dev/null; then
    echo "Installing bubblewrap, the sandbox for the rebuild benchmark."
    install_package bubblewrap bubblewrap || echo "Going on without it."
fi
