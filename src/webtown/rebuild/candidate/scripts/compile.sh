#!/bin/sh
set -eu
cd "$WEBSITEBENCH_BUILD_ROOT"
python3 -I -S main.py prepare
cat > executable <<'SCRIPT'
#!/bin/sh
exec python3 -I -S "$(dirname "$0")/main.py"
SCRIPT
chmod +x executable
