"""Runs each experiment of docs/experiments.md over three seeds, and rewrites its table there."""

import argparse

from lib.doc_tables import publish, table

import whatsit

SEEDS = "seed=0,1,2"
# name -> the configs, and what to vary. They share the default's runs, so all of them together train 24.
EXPERIMENTS = {
    "scale": (["default"], ["model.scale=true,false"]),
    "positions": (["two-layer"], ["model.positions=true,false"]),
    "causal": (["default"], ["model.causal=false,true"]),
    "gates": (["default"], ["model.gates=4,0"]),
    "heads": (["textbook", "multi-head", "default"], []),
    "layers": (["textbook", "two-layer"], []),
}


def command(name):
    configs, vary = EXPERIMENTS[name]
    return " ".join(["whatsit compare", *configs, *(f"--vary {item}" for item in (*vary, SEEDS))])


def result(name, *overrides):
    from whatsit.report.compare_table import as_rows, headings

    configs, vary = EXPERIMENTS[name]
    rows = as_rows(whatsit.compare(configs, *overrides, vary=[*vary, SEEDS]).trials)
    return table(headings(), *([f"`{config}`", *cells] for config, *cells in rows))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of {', '.join(EXPERIMENTS)}; if none, all")
    parser.add_argument("--set", default="", help="overrides for a trial, which only prints its tables")
    args = parser.parse_args()
    if unknown := set(args.names) - set(EXPERIMENTS):
        parser.error(f"there is no experiment {', '.join(sorted(unknown))}")
    for name in args.names or EXPERIMENTS:
        if args.set:
            print(f"{name}\n{result(name, args.set)}")
        else:
            publish("docs/experiments.md", name, result(name))
