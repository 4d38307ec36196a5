"""Regenerates the output and the figures that the two READMEs show."""

import argparse
import io
from contextlib import redirect_stdout

from lib.doc_tables import ROOT, publish

import whatsit


def main():
    from whatsit.report.terminal import show_twins

    for config, page in (("default", "README.md"), ("chinese", "README.zh.md")):
        headline = whatsit.load(config).headline()
        with redirect_stdout(io.StringIO()) as output:
            show_twins(headline)
        publish(page, "output", "\n".join(["```text", *map(str.rstrip, output.getvalue().splitlines()), "```"]))
        headline.save(ROOT / f"docs/twins-{config}.png")
    whatsit.load("two-layer").headline().save(ROOT / "docs/twins-two-layer.png")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
