"""The command line. Imports come late, so that --help and a config's errors need not wait for torch."""

import gc
import io
import os
import sys
from typing import NoReturn

from whatsit.cli.parser import parser
from whatsit.errors import WhatsitError
from whatsit.report.progress import say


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
