#!/bin/sh
# Installs the last commit as a wheel and from a git URL, and runs every command in an empty folder each time.
set -eu
[ $# = 0 ] || { echo "Usage: make check-install. Installs the last commit in a temporary folder, and runs it."; exit; }
repo=$(pwd -P)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$PYTHON" -m venv "$work/venv"
PATH="$work/venv/bin:$PATH"
unset PYTHONPATH
sh scripts/install_torch.sh "$work/venv/bin/python"
pip wheel --quiet --no-deps --wheel-dir "$work" "$repo"
small="data.pairs=3000 data.eval_pairs=50 train.steps=50"

for source in "$work"/whatsit-*.whl "git+file://$repo"; do
    pip uninstall --quiet --yes whatsit 2> /dev/null
    pip install --quiet --no-compile "$source"
    cd "$(mktemp -d "$work/empty XXXX")"
    whatsit train --set "$small"
    whatsit eval --set "$small" > report.txt
    whatsit ask --set "$small" "The dog didn't cross the road because it was too wide." > answer.txt
    whatsit compare textbook default --set "$small" > table.txt
    whatsit lesson --set "$small"
    whatsit init
    grep -q "pair accuracy" report.txt
    grep -q "it -> " answer.txt
    grep -q textbook table.txt
    test -s lesson.html
    test -s data/chinese/language.yaml
    echo "Works when installed from $source"
done
