#!/bin/sh
# Install webtown as a stranger would, outside the checkout, and run both benchmarks.
#
#   check_install.sh wheel|git PYTHON…
#
# As root, it does so as `nobody`, who must be able to run each PYTHON.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
way=$1
shift
work=$(mktemp -d "${TMPDIR:-/tmp}/a café XXXXXX")
trap 'rm -rf "$work"' EXIT

if [ "$way" = wheel ]; then
    "$root/.venv/bin/python" -m pip wheel --quiet --disable-pip-version-check --no-deps \
        --wheel-dir "$work" "$root"
    source=$(echo "$work"/*.whl)
    [ "$(wc -c <"$source")" -lt 30000000 ] || { echo "The wheel is over 30 MB." >&2; exit 1; }
else
    git clone --quiet "$root" "$work/repository"
    source="git+$("$1" -c 'import pathlib, sys; print(pathlib.Path(sys.argv[1]).as_uri())' "$work/repository")"
fi

as_a_user() {
    if [ "$(id -u)" = 0 ]; then
        setpriv --reuid nobody --regid nogroup --clear-groups env HOME="$work" "$@"
    else
        env HOME="$work" "$@"
    fi
}

cd "$work"
unset WEBTOWN_CACHE XDG_CACHE_HOME
for python in "$@"; do
    rm -rf env use rebuild
    "$python" -m venv --without-pip env
    "$root/.venv/bin/python" -m pip --python env/bin/python install --quiet \
        --disable-pip-version-check "$source"
    megabytes=$(du -sm env | cut -f1)  # with the compiled Python, and without pip itself
    echo "From the $way, on $("$python" --version): $megabytes MB"
    [ "$megabytes" -lt 170 ] || { echo "The installation is not under 170 MB." >&2; exit 1; }
    [ "$(id -u)" != 0 ] || chown -R nobody "$work"
    as_a_user env/bin/webtown doctor
    as_a_user env/bin/webtown run market/add-to-cart/0 --agent oracle --fail-under 1 --out use
    as_a_user env/bin/webtown rebuild market --agent oracle --limit 2 --fail-under 1 --out rebuild
    [ "$(id -u)" != 0 ] || chown -R root "$work"  # or git refuses the repository
done
