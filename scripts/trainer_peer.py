"""The usual route, as a peer for bench.py: a one-layer BERT under the Hugging Face Trainer, on whatsit's splits.

It points at the noun, as in extractive question answering. After each validation it prints a line of JSON.
To tune it, try: python scripts/trainer_peer.py --lr 3e-3 --batch 128
"""

import argparse
import gc
import json
import tempfile
import time

import numpy as np
import torch
from transformers import (
    BertConfig,
    BertForQuestionAnswering,
    PrinterCallback,
    Trainer,
    TrainerCallback,
    TrainingArguments,
    set_seed,
)

from whatsit.config import load_config
from whatsit.data.examples import encode_corpus
from whatsit.data.splits import build_corpus
from whatsit.text.tokenizer import MAX_WORDS


class Report(TrainerCallback):
    def __init__(self, target):
        self.target = target

    def on_evaluate(self, args, state, control, metrics, **kwargs):
        score = metrics["eval_pair_accuracy"]
        print(json.dumps({"step": state.global_step, "clock": time.time(), "pair_accuracy": score}), flush=True)
        control.should_training_stop |= score >= self.target


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lr", type=float, default=2e-3)
    parser.add_argument("--batch", type=int, default=128)
    parser.add_argument("--sentences", type=int, default=900_000, help="the cap: steps times batch")
    parser.add_argument("--target", type=float, default=0.98)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    # The peer gets whatsit's own fast data path, so that only the training differs.
    gc.set_threshold(1_000_000)
    config = load_config().config
    corpus = build_corpus(config.data)
    examples = encode_corpus(corpus)

    def rows(split):
        words = examples[split].words.numpy()
        return list(zip(words, (words == examples[split].right.numpy()[:, None]).argmax(1), strict=True))

    def collate(batch):
        ids, answers = (torch.from_numpy(np.stack(column)).long() for column in zip(*batch, strict=True))
        ids = ids[:, : (ids > 0).sum(1).max()]
        return {"input_ids": ids, "attention_mask": ids > 0, "start_positions": answers, "end_positions": answers}

    def pair_accuracy(prediction):
        validation, scores = examples["validation"], prediction.predictions[0]
        right, wrong = (
            scores[np.arange(len(scores)), (validation.words == word[:, None]).numpy().argmax(1)]
            for word in (validation.right, validation.wrong)
        )
        return {"pair_accuracy": float((right > wrong).reshape(-1, 2).all(1).mean())}

    set_seed(args.seed)
    width, steps = config.model.width, args.sentences // args.batch
    shape = BertConfig(
        vocab_size=corpus.reader.tokenizer.get_vocab_size(),
        hidden_size=width,
        num_hidden_layers=1,
        num_attention_heads=4,
        intermediate_size=4 * width,
        max_position_embeddings=MAX_WORDS,
        hidden_dropout_prob=0,
        attention_probs_dropout_prob=0,
    )
    with tempfile.TemporaryDirectory() as folder:
        settings = TrainingArguments(
            folder,
            max_steps=steps,
            learning_rate=args.lr,
            warmup_steps=steps // 20,
            per_device_train_batch_size=args.batch,
            per_device_eval_batch_size=512,
            eval_strategy="steps",
            eval_steps=max(1, steps // 30),
            save_strategy="no",
            remove_unused_columns=False,
            disable_tqdm=True,
            report_to="none",
            use_cpu=True,
            seed=args.seed,
        )
        trainer = Trainer(
            BertForQuestionAnswering(shape),
            settings,
            collate,
            rows("train"),
            rows("validation"),
            compute_metrics=pair_accuracy,
            callbacks=[Report(args.target)],
        )
        trainer.remove_callback(PrinterCallback)
        trainer.train()


if __name__ == "__main__":
    main()
