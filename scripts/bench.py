"""Times whatsit beside its peers. Each part rewrites its table in docs/speed.md as it ends. Use an idle machine."""

import argparse
import json
import os
import shutil
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from lib.doc_tables import ROOT, publish, table
from lib.race import race
from lib.timing import WHATSIT, measure, spread

SENTENCE = "The dog didn't jump over the fence because it was too high."
LONGEST = SENTENCE + " and so" * 25


def typed_rows(count):
    return [*islice(cycle(map(json.loads, (ROOT / "data/english/typed.jsonl").read_text("utf-8").splitlines())), count)]


def whole(label, *command, **options):
    seconds, megabytes, _ = measure(*WHATSIT, *command, **options)
    return label, f"{seconds:.1f} s", f"{megabytes:,.0f} MB"


def training():
    yield "`train`", "Time", "Memory"
    shutil.rmtree(".whatsit_cache", ignore_errors=True)
    yield whole("`default`, the first time", "train")
    yield whole("`default`, with its data cached", "train")
    yield whole("`two-layer`, with its data cached", "train", "--config", "two-layer")
    yield whole("`chinese`, the first time", "train", "--config", "chinese")


def encoders():
    yield "After the download", "Time", "Memory"
    for name in ("encoder", "encoder-large"):
        yield whole(f"`{name}`: the first `train`", "train", "--config", name)
        yield whole(f"`{name}`: another seed", "train", "--config", name, "--set", "seed=1")
        yield whole(f"`{name}`: the first `eval`", "eval", "--config", name)
        yield whole(f"`{name}`: `ask --why`", "ask", "--config", name, "--why", SENTENCE)


def commands():
    Path("wrong.yaml").write_text("train: {step: 5}")
    measure(*WHATSIT, "lesson")  # trains what is missing
    cases = {
        "`import torch`": [sys.executable, "-c", "import torch"],
        "`ask`": [*WHATSIT, "ask", SENTENCE],
        "`ask --why`": [*WHATSIT, "ask", "--why", SENTENCE],
        "`ask --why`, the longest sentence": [*WHATSIT, "ask", "--why", LONGEST],
        "`ask --math --figure`": [*WHATSIT, "ask", "--math", "--figure", "a.png", SENTENCE],
        "`eval`": [*WHATSIT, "eval"],
        "`compare`": [*WHATSIT, "compare"],
        "`lesson`": [*WHATSIT, "lesson"],
        "`--help`": [*WHATSIT, "--help"],
        "an error in a config": [*WHATSIT, "train", "--config", "wrong.yaml"],
    }
    times = {name: [] for name in cases}
    for _ in range(5):  # in turns, so that a slow moment falls on all alike
        for name, command in cases.items():
            times[name].append(measure(*command, status=2 * ("wrong.yaml" in command)).seconds)
    yield "On existing runs", "Time", "Times `import torch`"
    for name, seconds in times.items():
        yield name, spread(seconds), f"{median(seconds) / median(times['`import torch`']):.2f}"


def throughput():
    import torch
    from transformers import AutoModel, AutoTokenizer

    import whatsit

    def rate(work, count):
        sentences = [row["sentence"] for row in typed_rows(count)]
        start = time.perf_counter()
        work(sentences)
        return count / (time.perf_counter() - start)

    name = "FacebookAI/roberta-base"
    tokenizer, roberta = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)

    @torch.inference_mode()
    def encode(sentences):
        sentences = sorted(sentences, key=len)  # the least padding
        for start in range(0, len(sentences), 64):
            roberta(**tokenizer(sentences[start : start + 64], padding=True, return_tensors="pt"))

    sides = {
        "`resolve_all`": (whatsit.load().resolve_all, 20_000),
        "RoBERTa-base": (encode, 340),
        "RoBERTa-base in bfloat16": (torch.autocast("cpu", torch.bfloat16)(encode), 340),
    }
    rates = {label: [rate(*side) for _ in range(4)][1:] for label, side in sides.items()}  # the first warms up
    yield "", "Sentences", "`resolve_all` is faster by"
    for label, found in rates.items():
        yield label, spread(found, "a second", 0), f"{median(rates['`resolve_all`']) / median(found):.0f}x"


def growth():
    measure(*WHATSIT, "ask", SENTENCE)  # trains what is missing
    yield "Input", "Time", "Memory"
    for count in (10_000, 100_000):
        rows = typed_rows(count)
        Path("rows.jsonl").write_text("\n".join(json.dumps(r | {"pair": str(i // 2)}) for i, r in enumerate(rows)))
        yield whole(f"`eval --data`, {count:,} rows", "eval", "--data", "rows.jsonl")
    shutil.rmtree(".whatsit_cache", ignore_errors=True)  # so that the pairs are generated
    for count in (50_000, 500_000):
        yield whole(f"`train`, 100 steps, {count:,} pairs", "train", "--set", f"data.pairs={count} train.steps=100")


def keystrokes():
    from playwright.sync_api import sync_playwright

    typing = """text => [...text].map((_, n) => {
        const box = document.getElementById("sentence"), start = performance.now();
        box.value = text + " " + text.slice(0, n % 3).replace(/\\W/g, "");
        box.dispatchEvent(new Event("input", { bubbles: true }));
        document.getElementById("picture").firstChild.getBBox();  // makes the browser lay it out
        return performance.now() - start;
    })"""
    measure(*WHATSIT, "lesson")
    yield "A keystroke on the page", "Time"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(Path("lesson.html").resolve().as_uri())
        for label, text in (("a typical sentence", SENTENCE), ("the longest sentence", LONGEST)):
            yield label, spread(page.evaluate(typing, text), "ms", 1)


# `throughput` goes last: it loads RoBERTa into this process, whose memory would count in that of later ones.
PARTS = {part.__name__: part for part in (training, commands, keystrokes, growth, race, encoders, throughput)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)}; if none, all")
    parser.add_argument("--seeds", type=int, default=3, help="for the race")
    parser.add_argument("--folder", type=Path, help="where to keep the runs; if not given, a temporary folder")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as temporary:
        (args.folder or Path(temporary)).mkdir(exist_ok=True)
        os.chdir(args.folder or temporary)
        for name in args.parts or PARTS:
            publish("docs/speed.md", name, table(*(race(args.seeds) if name == "race" else PARTS[name]())))


if __name__ == "__main__":
    main()
