#!/bin/sh
# Both benchmarks on a small sample.
set -eu
cd "$(dirname "$0")/.."
out="runs/demo-$(date +%Y%m%d-%H%M%S)"

webtown() {
    printf '\n$ webtown %s\n' "$*"
    .venv/bin/webtown "$@"
}

webtown run all --agent oracle --limit 10 --out "$out/use-oracle"
webtown run flights --agent random --limit 2 --out "$out/use-random"

sandbox=bubblewrap
if ! .venv/bin/python -c 'import webtown.sandbox.sandbox as w; w.sandbox_named("bubblewrap")' 2>/dev/null; then
    sandbox=none
    printf '\nbubblewrap cannot run here. The demo runs only our own candidate, so it goes on with no sandbox.\n'
fi
webtown rebuild flights --agent oracle --limit 16 --sandbox "$sandbox" --out "$out/rebuild-oracle"

printf '\nThe results are in %s/. Each folder has a report.html.\n' "$out"
printf 'To browse the sites yourself: .venv/bin/webtown serve\n'
