"""`whatsit ask`: sentences from the arguments, a pipe or the keyboard."""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

from whatsit.cli.commands import chosen_model
from whatsit.errors import WhatsitError
from whatsit.paths import MAX_BYTES, decode
from whatsit.report.formats import check_panels, figure_kind
from whatsit.report.progress import say

if TYPE_CHECKING:
    from whatsit.answer import Answer
    from whatsit.text.sentence import Reader, Sentence


def ask(args: argparse.Namespace) -> int:
    if args.figure:
        figure_kind(args.figure)
        check_panels(len(args.sentences))
    if args.json and args.math:
        raise WhatsitError("--math is for reading and --json for programs. Choose one.")
    from whatsit.text.sentence import check_text

    for text in args.sentences:
        check_text(text)
    model = chosen_model(args)
    from whatsit.api import Results

    if credit := model.run.credit():
        say(credit, aside=args.json)
    mistakes: list[WhatsitError] = []
    drawn = Results()
    for sentences in questions(args.sentences, model.run.reader, mistakes):
        if args.figure:
            check_panels(len(drawn) + len(sentences))
        results = model.answer(sentences)
        try:
            if args.figure and results:
                drawn += results
                drawn.save(args.figure, args.why, args.math)
        finally:  # a figure that fails costs no answer
            for result in results:
                show(result, args)
    if drawn:
        say(f"Figure: {args.figure}", aside=args.json)
    return 2 if mistakes and (args.sentences or not sys.stdin.isatty()) else 0


def show(result: "Answer", args: argparse.Namespace) -> None:
    if args.json:
        print(json.dumps(asdict(result) | ({"why": result.why} if args.why else {})), flush=True)
        return
    from whatsit.report.terminal import show_result

    show_result(result, args.why)
    if args.math:
        from whatsit.report.arithmetic import show_arithmetic

        show_arithmetic(result)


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
