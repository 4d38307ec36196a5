"""The command line. Imports come late, so that --help and a config's errors need not wait for torch."""

import argparse
import gc
import io
import json
import os
import shlex
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from whatsit.errors import WhatsitError, printable
from whatsit.paths import MAX_BYTES, check_size, copy_bundled, decode, write_bytes
from whatsit.report.progress import say

if TYPE_CHECKING:
    from whatsit.config import NamedConfig
    from whatsit.runs.run import Run
    from whatsit.text.sentence import Reader, Sentence


def train(args: argparse.Namespace) -> None:
    wanted = chosen_config(args)
    from whatsit.runs.identity import identify

    identity = identify(wanted)
    from whatsit.runs.create import create_run

    last = create_run(wanted, identity)
    overrides = [f"--set {shlex.quote(item)}" for item in wanted.overrides]
    command = ["whatsit eval", *[f"--config {shlex.quote(wanted.source)}"] * (wanted.source != "default"), *overrides]
    if "MAKELEVEL" in os.environ:
        variables = {"CONFIG": wanted.source * (wanted.source != "default"), "SET": " ".join(wanted.overrides)}
        command = ["make eval", *(f"{name}={shlex.quote(value)}" for name, value in variables.items() if value)]
    say(f"Trained for {last.step:,} steps, to a validation pair accuracy of {last.pair_accuracy:.1%}.")
    if wanted.config.model.encoder:
        from whatsit.runs.run import open_run

        say(open_run(identity.folder).credit() or "")
    say(f"Saved in {identity.folder}")
    say(f"Next: {' '.join(command)}")


def evaluate(args: argparse.Namespace) -> None:
    for path in args.data:
        if not path.exists():
            raise WhatsitError(f"{path}: there is no such file. Check the path.")
        check_size(path.stat().st_size, str(path))
    run = chosen_run(args)
    from whatsit.api import Resolver
    from whatsit.evaluate import evaluate
    from whatsit.report.figures import save_run_figures

    scores, headline = evaluate(run, args.data, args.full), Resolver(run).headline()
    if args.json:
        print(json.dumps(scores | {"headline": [asdict(result) for result in headline]}, indent=1), flush=True)
    else:
        from whatsit.report.scores import show_report

        show_report(run, headline, scores, args.full)
    try:
        if paths := save_run_figures(run, headline):
            say(f"Figures: {', '.join(path.name for path in paths)} in {run.folder}", aside=args.json)
    except WhatsitError as error:  # the scores stand without them
        say(f"No figures: {error}", aside=True)


def ask(args: argparse.Namespace) -> int:
    if args.figure and args.figure.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise WhatsitError(f"{args.figure}: a figure's name must end in .png, .svg or .pdf.")
    if args.json and args.math:
        raise WhatsitError("--math is for reading and --json for programs. Choose one.")
    from whatsit.text.sentence import check_text

    for text in args.sentences:
        check_text(text)
    run = chosen_run(args)
    from whatsit.api import Resolver, Result

    if credit := run.credit():
        say(credit, aside=args.json)
    mistakes: list[WhatsitError] = []
    drawn: list[Result] = []
    for sentences in questions(args.sentences, run.reader, mistakes):
        results = Resolver(run).answer(sentences)
        if args.figure and results:
            from whatsit.report.figures import lines_figure, save

            drawn += results
            save(lines_figure(drawn), args.figure)
        for sentence, result in zip(sentences, results, strict=True):
            if args.json:
                print(json.dumps(asdict(result)), flush=True)
                continue
            from whatsit.report.terminal import show_result

            show_result(result)
            if args.math:
                from whatsit.report.arithmetic import show_arithmetic

                show_arithmetic(run, sentence)
    if drawn:
        say(f"Figure: {args.figure}", aside=args.json)
    return 2 if mistakes and (args.sentences or not sys.stdin.isatty()) else 0


def questions(given: list[str], reader: "Reader", mistakes: list[WhatsitError]) -> Iterator[list["Sentence"]]:
    """The sentences to answer, in batches. A bad one is reported, and the others are still answered."""

    def read(lines: list[tuple[str, str]]) -> Iterator["Sentence"]:
        for where, line in lines:
            try:
                yield reader.read(line.strip())
            except WhatsitError as error:
                mistakes.append(error)
                say(f"error: {where}{error}", aside=True)

    if given:
        yield [*read([("", text) for text in given])]
    elif sys.stdin.isatty():
        say(f'Type a sentence with "{reader.language.pronoun}" in it. An empty line ends.', aside=True)
        while line := sys.stdin.readline().strip():
            yield [*read([("", line)])]
    else:
        text = decode(sys.stdin.buffer.read(MAX_BYTES + 1), "standard input")
        lines = [(f"standard input, line {n}: ", line) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
        if not lines:
            raise WhatsitError("There is no sentence. Give one as an argument, or one a line on standard input.")
        for start in range(0, len(lines), 1000):
            yield [*read(lines[start : start + 1000])]


def lesson(args: argparse.Namespace) -> None:
    wanted = chosen_config(args)
    from whatsit.report.lesson import build_lesson

    name = Path(wanted.source).stem
    out = args.out or Path("lesson.html" if name == "default" else f"lesson-{name}.html")
    if out.suffix.lower() not in (".html", ".htm"):
        raise WhatsitError(f"{out}: the page's name must end in .html.")
    write_bytes(out, build_lesson(wanted))
    say(f"Wrote {out}. Open it in a browser, or mail it: it needs nothing else.")


def init(args: argparse.Namespace) -> None:
    copied, kept = copy_bundled(args.dir)
    say(f"Copied {copied} files into {args.dir / 'configs'} and {args.dir / 'data'}.")
    if kept:
        say(f"Left {kept} files as they were, since they already exist.")


def chosen_config(args: argparse.Namespace) -> "NamedConfig":
    from whatsit.config import load_config

    return load_config(args.config or "default", args.set)


def chosen_run(args: argparse.Namespace) -> "Run":
    from whatsit.config import split_overrides

    wanted = args.run or chosen_config(args)
    from whatsit.runs.find import find_run

    return find_run(wanted, split_overrides(args.set))


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def parser() -> Parser:
    top = Parser(prog="whatsit", description='Teach one attention layer what "it" means.')
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, action: object, summary: str, run: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(action=action)
        if action is not init:
            source = sub.add_mutually_exclusive_group()
            source.add_argument("--config", metavar="NAME|FILE", help="a name in configs/, or a YAML file")
            if run:
                source.add_argument("--run", type=Path, metavar="DIR", help="a saved run folder")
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
    sub.add_argument("--math", action="store_true", help="show the arithmetic step by step")
    sub.add_argument("--figure", type=Path, metavar="FILE", help="draw the sentences: .png, .svg or .pdf")
    sub = command("lesson", lesson, "write the lesson page, one HTML file that works offline")
    sub.add_argument("--out", type=Path, metavar="FILE", help="where to write it (lesson.html)")
    sub = command("init", init, "copy configs/ and data/ into a folder, to edit")
    sub.add_argument("dir", nargs="?", default=Path(), type=Path, metavar="DIR", help="the folder (this one)")
    return top


def main(argv: list[str] | None = None) -> int:
    args = parser().parse_args(argv)
    try:
        status: int = args.action(args) or 0
        sys.stdout.flush()
    except WhatsitError as error:
        say(f"error: {error}", aside=True)
        return 2
    except KeyboardInterrupt:
        say("Stopped. Earlier runs are whole.", aside=True)
        return 130
    except BrokenPipeError:  # as after `| head`. Python flushes once more at exit, which must go nowhere.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:  # such as a folder that may not be entered, or a name that is too long
        say(f"error: {error.filename or 'output'}: {error.strerror}. Check the path and its rights.", aside=True)
        return 2
    return status


def run() -> NoReturn:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for what the terminal's encoding lacks
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="surrogateescape")  # a garbled line is then refused like any bad sentence
    gc.set_threshold(1_000_000)  # torch makes many objects as it loads, and none is garbage
    status = main()
    gc.freeze()  # nor need Python search them once more as it exits
    sys.exit(status)
