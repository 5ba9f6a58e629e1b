BIN := .venv/bin

.PHONY: demo test sweep bench set-up axe screenshots lock

demo: set-up  ## Both benchmarks on a small sample
	@sh scripts/demo.sh

test: set-up axe  ## Every check, with a fixed sample of the tasks and cases
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses 2 --dist worksteal

sweep: set-up axe  ## Every task and case of every site, and the long simulations
	$(BIN)/pytest --sweep --timeout 0

bench: set-up  ## Step times beside BrowserGym's
	@sh bench/install_browsergym.sh
	@$(BIN)/python bench/steps.py

set-up:  ## .venv/, a browser and the sandbox
	@sh scripts/set_up.sh

axe: set-up  ## axe-core, into .venv/; without npm the tests that need it are skipped
	@test -d .venv/node_modules/axe-core || ! command -v npm >/dev/null || { \
		echo "Installing axe-core into .venv/."; \
		npm install --prefix .venv --silent --no-audit --no-fund --no-update-notifier \
			--ignore-scripts axe-core@4.14.1; }

screenshots: set-up  ## The README's picture of each site
	@$(BIN)/python scripts/screenshots.py

lock:  ## After a change to the dependencies in pyproject.toml; needs uv
	uv pip compile -q pyproject.toml --extra dev --universal --python-version 3.11 \
		--generate-hashes --custom-compile-command "make lock" -o requirements.lock
