#!/bin/sh
# Installs torch alone for the given Python: $TORCH if that is set, else $PINNED_TORCH or the nearest thing to it.
# It goes in before whatsit does: left to a range, pip on Linux takes a build with several GB of CUDA.
set -eu
CPU_INDEX=https://download.pytorch.org/whl/cpu
case ${1:---help} in -h | --help) echo "Usage: PINNED_TORCH=torch==X sh $0 PYTHON. Installs torch for it."; exit ;; esac
python=$1

if [ -n "${TORCH:-}" ]; then
    exec "$python" -m pip install --quiet $TORCH >&2
fi
# Another build of that version, such as one for a GPU, is there because someone wanted it.
for found in "$(dirname "$python")"/../lib/python*/site-packages/torch-"${PINNED_TORCH#*==}"*.dist-info; do
    [ ! -d "$found" ] || exit 0
done

# Fails if the index has no such wheel. Any other trouble, such as no network or a full disk, ends the script.
install() {
    said=$("$python" -m pip install --quiet --no-deps --only-binary :all: "$@" 2>&1) && return
    case $said in *Error* | *Retrying*) printf '%s\n' "$said" >&2; exit 2 ;; esac
    return 1
}

range=$(sed -n 's/^ *"\(torch>=[^"]*\)".*/\1/p' "$(dirname "$0")/../pyproject.toml")
if [ "$(uname -s)" = Linux ]; then
    install "$PINNED_TORCH+cpu" && exit
    echo "pip's index has no CPU build of $PINNED_TORCH. Asking $CPU_INDEX" >&2
    install --index-url "$CPU_INDEX" "$PINNED_TORCH+cpu" && exit
    install --index-url "$CPU_INDEX" "$range" && exit
    needs="For the build with CUDA, which takes several GB, add TORCH=$PINNED_TORCH to the make command."
else
    install "$PINNED_TORCH" && exit
    echo "$PINNED_TORCH has no wheel for this system. Looking for $range" >&2
    install "$range" && exit
    needs="A Mac needs Apple silicon and an arm64 Python: torch no longer supports Intel Macs."
fi
printf '%s\n' "$said" >&2
echo "Found no wheel of $range for this system and Python. $needs A very new Python may be too new for torch." \
    "See docs/install.md." >&2
exit 2
