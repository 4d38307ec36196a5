#!/bin/sh
# Makes .venv hold whatsit and the named extras. Does nothing if it already does.
set -eu
case ${1:---help} in -h | --help) echo "Usage: make install. Sets up .venv; see docs/install.md."; exit ;; esac
# A torch that the user once chose with TORCH= stays chosen.
chosen=${TORCH:-$(cat .venv/chosen-torch 2> /dev/null || true)}
# A stamp is written last, and holds all that would make the install stale.
wanted="$(pwd -P) ${chosen:-$PINNED_TORCH} $(cksum < pyproject.toml)"

stale() { [ "$(cat ".venv/installed-$1" 2> /dev/null)" != "$wanted" ] || [ ! -x .venv/bin/python ]; }
usable() { "$1" -c "import sys, $2; sys.exit(sys.version_info < (3, 11))" > /dev/null 2>&1; }

for extra in "$@"; do
    stale "$extra" || continue
    echo "Installing whatsit[$extra] into .venv" >&2
    if ! usable .venv/bin/python pip; then
        usable "$PYTHON" venv || { echo "$PYTHON is not Python 3.11 or later. Name one: PYTHON=python3.12" >&2; exit 2; }
        "$PYTHON" -m venv --clear .venv
    fi
    TORCH=$chosen sh "$(dirname "$0")/install_torch.sh" .venv/bin/python
    [ -n "$chosen" ] && [ "$chosen" != "$PINNED_TORCH" ] && echo "$chosen" > .venv/chosen-torch || rm -f .venv/chosen-torch
    .venv/bin/python -m pip install --quiet --editable ".[$extra]" >&2
    echo "$wanted" > ".venv/installed-$extra"
done
