BIN := .venv/bin
LOCK := uv pip compile -q --universal --python-version 3.11 --generate-hashes \
	--no-annotate --custom-compile-command "make lock"

# Container images often set this, and each process that a test starts would compile its imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test wheel sweep peers bench set-up extras axe screenshots lock lowest

demo: set-up  ## Both benchmarks on a small sample
	@sh scripts/demo.sh

test: extras axe  ## Every check, with a fixed sample of the tasks and cases
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses 2 --dist worksteal

wheel: set-up  ## Both benchmarks from a wheel, in a clean environment, as an ordinary user
	@sh scripts/check_install.sh wheel $(or $(PYTHON),python3)

sweep: extras axe  ## Every task and case of every site, and the long simulations
	$(BIN)/pytest --sweep --timeout 0

peers: extras  ## With real Ray, Harbor and BrowserGym, in a network of loopback alone
	@sh scripts/install_peers.sh
	bwrap --dev-bind / / --unshare-net $(BIN)/pytest tests/peers

bench: extras  ## Every speed target, beside the peers; writes build/bench.json
	@sh bench/install_peers.sh
	@$(BIN)/python -m bench $(PARTS)

set-up:  ## .venv/, a browser and the sandbox
	@sh scripts/set_up.sh

extras: set-up  ## Every extra into .venv/, and browser-use into build/
	@sh scripts/install_extras.sh

axe: set-up  ## axe-core, into .venv/; without npm the tests that need it are skipped
	@test -d .venv/node_modules/axe-core || ! command -v npm >/dev/null || { \
		echo "Installing axe-core into .venv/."; \
		npm install --prefix .venv --silent --no-audit --no-fund --no-update-notifier \
			--ignore-scripts axe-core@4.14.1; }

screenshots: set-up  ## The README's picture of each site
	@$(BIN)/python scripts/screenshots.py

lock:  ## After a change to the dependencies in pyproject.toml; needs uv
	$(LOCK) pyproject.toml --extra dev -o requirements.lock
	$(LOCK) pyproject.toml --extra test --constraints requirements.lock -o requirements-test.lock
	echo browser-use==0.13.14 | $(LOCK) - -o tests/browser-use.lock

lowest: set-up  ## Use the lowest versions that pyproject.toml allows, in scratch environments; needs uv
	@sh scripts/check_lower_bounds.sh $(PARTS)
