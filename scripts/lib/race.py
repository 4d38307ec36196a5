"""The race against the Hugging Face Trainer, for bench.py: whole processes, to a fixed validation pair accuracy."""

import re
import sys
from statistics import median

from lib.doc_tables import ROOT
from lib.timing import WHATSIT, measure, spread

# Hiding words and the written pairs help on other sentences than validation's, so neither side spends time on them.
PLAIN = "train.swap_nouns=0 train.hide_words=0 train.hide_cues=0 data.written_share=0"
QUICK = "train.batch=256 train.lr=5e-2 train.weight_decay=0 model.sharpness=8"
# target -> side -> the quickest settings that were found to reach it. Each schedule ends with its last step.
SCHEDULES = {
    0.75: {
        "whatsit": f"train.steps=640 {QUICK}",
        "BERT, 1 layer": "--layers 1 --steps 1550 --batch 192 --lr 5e-3 --table-lr 4e-2",
        "BERT, 2 layers": "--layers 2 --steps 2150 --lr 3e-3 --table-lr 3e-2",
    },
    0.85: {
        "whatsit": f"train.steps=1000 {QUICK}",
        "BERT, 1 layer": "--layers 1 --steps 2400 --batch 192 --lr 5e-3 --table-lr 4e-2",
        "BERT, 2 layers": "--layers 2 --steps 2750 --lr 3e-3 --table-lr 3e-2",
    },
}


def ours(settings, seed):
    seconds, _, output = measure(*WHATSIT, "train", "--set", f"{PLAIN} train.checks=1 {settings} seed={seed}")
    return seconds, float(re.search(r"accuracy of ([\d.]+)%", output)[1]) / 100


def peer(settings, seed):
    script = ROOT / "scripts/trainer_peer.py"
    seconds, _, output = measure(sys.executable, script, *settings.split(), "--set", f"{PLAIN} seed={seed}")
    return seconds, float(output)


def race(seeds=3):
    ours("train.steps=1", 0)  # both sides then find the splits cached
    yield "To", "Side", "Settings", "Reached", "Time", "Times whatsit's"
    for target, sides in SCHEDULES.items():
        medians = {}
        for side, settings in sides.items():
            run = ours if side == "whatsit" else peer
            seconds, scores = zip(*(run(settings, seed) for seed in range(seeds)), strict=True)
            medians[side] = median(seconds)
            reached = spread([100 * score for score in scores], "%", 1) + (", short" if median(scores) < target else "")
            ratio = f"{medians[side] / medians['whatsit']:.1f}"
            yield f"{target:.0%}", side, f"`{settings}`", reached, spread(seconds, digits=1), ratio
