#!/bin/sh
# Install the lowest versions that pyproject.toml allows, and put each to use. Needs uv.
#
#   check_lower_bounds.sh [base|llm|inspect|mcp|plain|parquet|ray|harbor]…
#
# Each extra has an environment of its own, since one extra's needs would raise another's versions.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
bin=$work/env/bin
export RAY_USAGE_STATS_ENABLED=0 HARBOR_TELEMETRY=0 LITELLM_LOCAL_MODEL_COST_MAP=True
export WEBTOWN_CACHE="$work/cache"

# install PYTHON PACKAGE [WHAT THE TESTS NEED…]
install() {
    uv venv --quiet --clear --no-python-downloads --python "$1" "$work/env"
    sed -n 's/^requires = \["\(.*\)>=\(.*\)"\]/\1==\2/p' pyproject.toml >"$work/builder.txt"
    uv pip compile --quiet --python "$bin/python" --resolution lowest-direct pyproject.toml \
        $2 --output-file "$work/lowest.txt"
    shift 2
    uv pip install --quiet --python "$bin/python" --build-constraints "$work/builder.txt" \
        --requirements "$work/lowest.txt" . pytest pytest-timeout hypothesis "$@"
    rm "$work/lowest.txt"
}

offline() {
    bwrap --dev-bind / / --unshare-net "$@"
}

tests() {
    offline "$bin/pytest" --quiet -p no:cacheprovider "$@"
}

[ $# -gt 0 ] || set -- base llm inspect mcp plain parquet ray harbor
for part in "$@"; do
    echo "The lowest versions for $part:"
    case $part in
    base)
        install 3.11 "" nbclient
        offline "$bin/webtown" --help >/dev/null
        offline "$bin/webtown" run market/add-to-cart/0 --agent oracle --fail-under 1 --out "$work/use"
        offline "$bin/webtown" rebuild market --agent oracle --limit 2 --fail-under 1 --out "$work/rebuild"
        tests tests/adapters/test_gym.py tests/service/test_api.py tests/runs/test_compare.py \
            tests/use/test_file_views.py tests/external/test_files.py -k "not notebook and not schemathesis"
        ;;
    llm)
        install 3.11 "--extra llm" anthropic
        tests tests/agents/test_llm*.py
        ;;
    inspect)
        install 3.11 "--extra inspect" openai
        tests tests/adapters/test_ways_in.py -k test_inspect
        ;;
    mcp)
        install 3.11 "--extra mcp"
        tests tests/adapters/test_ways_in.py -k test_mcp
        ;;
    plain)
        install 3.11 "--extra plain --extra mcp"
        tests tests/audit/test_planted_faults.py tests/adapters/test_own_browser.py \
            -k "plain_verifier or own_world_alone"
        ;;
    parquet)
        install 3.11 "--extra parquet"
        offline "$bin/webtown" export tasks market/add-to-cart/0 --out "$work/tasks.parquet"
        offline "$bin/webtown" run "$work/tasks.parquet" --agent noop --out "$work/parquet"
        ;;
    ray)
        install 3.11 "--extra ray"
        # With processes of its own too, so that the cluster ends with the command.
        offline --unshare-pid --proc /proc sh -ec '
            "$0/ray" start --head --num-cpus 1 --include-dashboard false --temp-dir "$1" >/dev/null
            "$0/webtown" run market/add-to-cart/0 --agent oracle --fail-under 1 \
                --ray 127.0.0.1:6379 --out "$1/run"' "$bin" "$work/ray"
        ;;
    harbor)
        install "${HARBOR_PYTHON:-3.12}" "--extra harbor"
        offline "$bin/webtown" export harbor market/register/0 --out "$work/dataset"
        offline env HOME="$work" "$bin/harbor" run --path "$work/dataset" --agent oracle --quiet --yes \
            --env webtown.adapters.harbor.sandbox:Sandbox --jobs-dir "$work/jobs"
        grep -x '1[.0]*' "$work"/jobs/*/*/verifier/reward.txt
        ;;
    *)
        echo "There is no part $part." >&2
        exit 2
        ;;
    esac
done
