# Sourced by the other scripts. `prepare EXTRAS` makes the virtual environment, installs the
# project into it if pyproject.toml or the extras are new to it, and puts it first on the PATH.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=${GRIDPRESS_VENV:-$ROOT/.venv}

# uv is much quicker, so it is used where the environment has it.
install_packages() {
    if [ -x "$VENV/bin/uv" ] && "$VENV/bin/uv" pip install --quiet --python "$VENV" "$@" >&2; then
        return
    fi
    "$VENV/bin/python" -m pip install --quiet --disable-pip-version-check "$@" >&2
}

prepare() {
    local stamp="$VENV/installed-$1"
    if [ ! -x "$VENV/bin/python" ]; then
        "${PYTHON:-python3}" -m venv "$VENV"
    fi
    if ! cmp -s "$ROOT/pyproject.toml" "$stamp"; then
        echo "Installing gridpress into $VENV" >&2
        install_packages --editable "$ROOT${1:+[$1]}"
        cp "$ROOT/pyproject.toml" "$stamp"
    fi
    PATH="$VENV/bin:$PATH"
}
