"""Each command's options and help."""

import argparse
from pathlib import Path
from typing import NoReturn

from whatsit.cli.ask import ask
from whatsit.cli.commands import compare, evaluate, init, lesson, train
from whatsit.errors import printable


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parser() -> Parser:
    top = Parser(prog="whatsit", description='Teach one attention layer what "it" means.')
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, action: object, summary: str, run: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(action=action)
        if action not in (init, compare):
            source = sub.add_mutually_exclusive_group()
            source.add_argument(
                "--config", action="append", metavar="NAME|FILE", help="a name in configs/, or a YAML file"
            )
            if run:
                source.add_argument("--run", type=Path, metavar="DIR", help="a saved run folder")
        if action is not init:
            sub.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="override a setting")
        return sub

    command("train", train, "train a model and save the run")
    sub = command("eval", evaluate, "show the attention flip and the scores", run=True)
    sub.add_argument("--data", action="append", default=[], type=Path, metavar="FILE", help="also score this file")
    sub.add_argument("--full", action="store_true", help="add frames, wordings, heads, mistakes and the swap check")
    sub.add_argument("--json", action="store_true", help="print only JSON")
    sub = command("ask", ask, "resolve sentences of your own", run=True)
    sub.add_argument("sentences", nargs="*", metavar="SENTENCE", help="in quotes; if none, from standard input")
    sub.add_argument("--json", action="store_true", help="print one JSON object a line")
    sub.add_argument("--why", action="store_true", help="show which word made the attention go there")
    sub.add_argument("--math", action="store_true", help="show the arithmetic step by step")
    sub.add_argument("--figure", type=Path, metavar="FILE", help="draw the sentences: .png, .svg or .pdf")
    sub = command("compare", compare, "train and score several configs, and show them in one table")
    sub.add_argument("configs", nargs="*", metavar="CONFIG", help="if none: textbook multi-head default two-layer")
    sub.add_argument("--config", action="append", default=[], help=argparse.SUPPRESS)  # as other commands spell it
    sub.add_argument("--vary", action="append", default=[], metavar="KEY=A,B,C", help="run with each of these values")
    sub.add_argument("--json", action="store_true", help="print only JSON: a list with an object for each run")
    sub.add_argument("--csv", type=Path, metavar="FILE", help="also write a row for each run")
    sub.add_argument("--figure", type=Path, metavar="FILE", help="where to draw it (runs/compare.png)")
    sub = command("lesson", lesson, "write the lesson page, one HTML file that works offline")
    sub.add_argument("--out", type=Path, metavar="FILE", help="where to write it (lesson.html)")
    sub = command("init", init, "copy configs/, data/ and the homework into a folder, to edit")
    sub.add_argument("dir", nargs="?", default=Path(), type=Path, metavar="DIR", help="the folder (this one)")
    return top
