#!/bin/sh
# Makes .venv hold whatsit and the named extras. Does nothing if it already does.
set -eu
# A stamp is written last, and holds all that would make the install stale.
wanted="$(pwd -P) $(cksum < pyproject.toml)"

stale() { [ "$(cat ".venv/installed-$1" 2>/dev/null)" != "$wanted" ] || [ ! -x .venv/bin/python ]; }

for extra in "$@"; do
    stale "$extra" || continue
    echo "Installing whatsit[$extra] into .venv" >&2
    if ! .venv/bin/python -m pip --version > /dev/null 2>&1; then
        "${PYTHON:-python3}" -m venv --clear .venv
    fi
    # Torch goes first and pinned: left to a range, pip may pick a build with several GB of CUDA.
    [ -z "${TORCH:-}" ] || .venv/bin/python -m pip install --quiet $TORCH >&2
    .venv/bin/python -m pip install --quiet --editable ".[$extra]" >&2
    echo "$wanted" > ".venv/installed-$extra"
done
