#!/bin/sh
# Each peer gets a folder of its own: BrowserGym pins an old Playwright.
set -eu
cd "$(dirname "$0")/.."
if ! build/browsergym/bin/python -c 'import browsergym.core' 2>/dev/null; then
    echo "Installing BrowserGym 0.14.3 into build/browsergym/."
    .venv/bin/python -m venv --clear build/browsergym
    build/browsergym/bin/python -m pip install --quiet --disable-pip-version-check browsergym-core==0.14.3
fi
if [ ! -d build/playwright-mcp/node_modules/@playwright/mcp ]; then
    echo "Installing Playwright MCP 0.0.83 into build/playwright-mcp/."
    npm install --prefix build/playwright-mcp --silent --no-audit --no-fund --no-update-notifier \
        --ignore-scripts @playwright/mcp@0.0.83
fi
