"""Picks the "it was too ADJ" pairs out of WinoGrande's public JSONL files, for a score on human sentences."""

import argparse
import json
import re
from pathlib import Path

TOO = re.compile(r"\bthe\s+_\s+(?:is|was)\s+(?:\w+\s+)?(?:too|so|very)\s+\w+", re.IGNORECASE)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="such as train_l.jsonl and train_debiased.jsonl")
    parser.add_argument("--pairs", type=int, help="the most to pick; if not given, all")
    parser.add_argument("--out", type=Path, required=True, help="a folder for too_adj.jsonl and rest.jsonl")
    args = parser.parse_args()

    twins = {}
    for path in args.files:
        for row in map(json.loads, path.read_text("utf-8").splitlines()):
            twins.setdefault(row["qID"].rpartition("-")[0], {})[row["qID"]] = row
    whole = (name for name, rows in sorted(twins.items()) if len(rows) == 2)
    chosen = [name for name in whole if all(TOO.search(row["sentence"]) for row in twins[name].values())][: args.pairs]
    args.out.mkdir(parents=True, exist_ok=True)
    for stem, names in (("too_adj", chosen), ("rest", sorted(twins.keys() - chosen))):
        lines = [json.dumps(row) + "\n" for name in names for row in twins[name].values()]
        (args.out / f"{stem}.jsonl").write_text("".join(lines), "utf-8")
        print(f"{args.out / stem}.jsonl: {len(lines):,} rows")


if __name__ == "__main__":
    main()
