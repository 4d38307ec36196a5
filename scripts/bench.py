"""Times whatsit beside its peers, and rewrites the table in docs/speed.md. Run it on an idle machine."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from doc_tables import ROOT, publish, table

WHATSIT = [sys.executable, "-m", "whatsit"]
SENTENCE = "The dog didn't jump over the fence because it was too high."
TYPED = [json.loads(line) for line in (ROOT / "data/english/typed.jsonl").read_text("utf-8").splitlines()]


def measure(*command, status=0):
    """The seconds and peak megabytes of a whole process."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, ended, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(ended) != status:
        raise SystemExit(f"Failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def spread(values, unit="s", digits=2):
    return f"{median(values):,.{digits}f} {unit} ({min(values):,.{digits}f} to {max(values):,.{digits}f})"


def training(seeds):
    traces = []
    for seed in seeds:
        start = time.time()
        output = subprocess.check_output(
            [sys.executable, ROOT / "scripts/trainer_peer.py", f"--seed={seed}"], text=True
        )
        checks = [json.loads(line) for line in output.splitlines()]
        traces.append([(check["clock"] - start, check["pair_accuracy"]) for check in checks])
    target = min(0.98, *(max(score for _, score in trace) for trace in traces))
    # The peer's clock stops as it reaches the target. Ours runs on through saving and exit.
    theirs = [next(seconds for seconds, score in trace if score >= target) for trace in traces]
    ours = [measure(*WHATSIT, "train", "--set", f"seed={seed} train.stop_at={target}")[0] for seed in seeds]
    ratio = f"{median(theirs) / median(ours):.1f}x faster"
    yield (
        f"train to {target:.1%} validation pair accuracy",
        spread(ours, digits=1),
        f"`Trainer`: {spread(theirs, digits=1)}",
        ratio,
        "3x",
    )
    seconds, memory = zip(*(measure(*WHATSIT, "train", "--set", f"seed={seed}") for seed in seeds), strict=True)
    yield "`train`, all steps", spread(seconds, digits=1), "", f"{max(memory):.0f} MB", "30 s, 1 GB"


def commands():
    Path("wrong.yaml").write_text("train: {step: 5}")
    measure(*WHATSIT, "lesson")
    cases = {
        "import": ([sys.executable, "-c", "import torch"], 0),
        "`ask`": ([*WHATSIT, "ask", SENTENCE], 0),
        "`eval`": ([*WHATSIT, "eval"], 0),
        "`lesson`": ([*WHATSIT, "lesson"], 0),
        "`--help`": ([*WHATSIT, "--help"], 0),
        "an error in a config": ([*WHATSIT, "train", "--config", "wrong.yaml"], 2),
    }
    times = {name: [] for name in cases}
    for _ in range(5):  # in turns, so that a slow moment falls on all alike
        for name, (command, status) in cases.items():
            times[name].append(measure(*command, status=status)[0])
    for name, target in (("`ask`", "1.3x"), ("`eval`", "2.5x")):
        ratio = f"{median(times[name]) / median(times['import']):.2f}x the time"
        yield name, spread(times[name]), f"`import torch`: {spread(times['import'])}", ratio, target
    for name, target in (("`lesson`", "3 s"), ("`--help`", "0.3 s"), ("an error in a config", "0.3 s")):
        yield name, spread(times[name]), "", "", target


def throughput():
    import torch
    from transformers import AutoModel, AutoTokenizer

    import whatsit

    def rates(work, count):
        sentences = [row["sentence"] for row in islice(cycle(TYPED), count)]
        work(sentences[:64])
        for _ in range(3):
            start = time.perf_counter()
            work(sentences)
            yield count / (time.perf_counter() - start)

    name = "FacebookAI/roberta-base"
    tokenizer, roberta = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)

    @torch.inference_mode()
    def encode(sentences):
        sentences = sorted(sentences, key=len)  # the least padding
        for start in range(0, len(sentences), 64):
            roberta(**tokenizer(sentences[start : start + 64], padding=True, return_tensors="pt"))

    ours, theirs = [*rates(whatsit.load().resolve_all, 20_000)], [*rates(encode, len(TYPED))]
    ratio = f"{median(ours) / median(theirs):.0f}x faster"
    yield (
        "`resolve_all`, sentences",
        spread(ours, "a second", 0),
        f"RoBERTa-base: {spread(theirs, 'a second', 0)}",
        ratio,
        "100x",
    )


def growth():
    def rows(count):
        lines = (json.dumps(row | {"pair": str(i // 2)}) for i, row in enumerate(islice(cycle(TYPED), count)))
        Path("rows.jsonl").write_text("\n".join(lines))
        return measure(*WHATSIT, "eval", "--data", "rows.jsonl")

    def pairs(count):
        return measure(*WHATSIT, "train", "--set", f"data.pairs={count} train.steps=100")

    for label, work, size in (
        ("`eval --data`, {:,} rows", rows, 10_000),
        ("`train`, 100 steps, {:,} pairs", pairs, 50_000),
    ):
        small, large = work(size), work(10 * size)
        ratio = f"{large[0] / small[0]:.1f}x the time, {large[1] / small[1]:.1f}x the memory"
        shown = [f"{seconds:.1f} s, {memory:.0f} MB" for seconds, memory in (large, small)]
        yield label.format(10 * size), shown[0], f"a tenth of that: {shown[1]}", ratio, "10x"


def keystrokes():
    from playwright.sync_api import sync_playwright

    typing = """text => [...text].map((_, n) => {
        const box = document.getElementById("sentence"), start = performance.now();
        box.value = text + " " + text.slice(0, n % 3).replace(/\\W/g, "");
        box.dispatchEvent(new Event("input"));
        document.getElementById("picture").firstChild.getBBox();  // makes the browser lay it out
        return performance.now() - start;
    })"""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(Path("lesson.html").resolve().as_uri())
        for label, text in (("a typical sentence", SENTENCE), ("the longest sentence", SENTENCE + " and so" * 25)):
            yield (f"a keystroke on the page, {label}", spread(page.evaluate(typing, text), "ms", 1), "", "", "16 ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds = range(parser.parse_args().seeds)
    rows = [("Measure", "whatsit", "Beside", "Result", "Target")]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for part in (training(seeds), commands(), growth(), throughput(), keystrokes()):
            for row in part:
                print(*row, sep=" | ", file=sys.stderr)
                rows.append(row)
    publish("docs/speed.md", "bench", table(*rows))


if __name__ == "__main__":
    main()
