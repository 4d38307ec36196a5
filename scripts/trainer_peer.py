"""The usual route, as a peer for bench.py: a small BERT under the Hugging Face Trainer, on whatsit's splits.

It points at the noun, as in extractive question answering, and gets whatsit's tricks: the cached splits, batches of
like length, positions counted from the pronoun, a higher learning rate for the tables, and the same schedule. When its
steps are done, it prints its validation pair accuracy.
"""

import argparse
import gc
import tempfile


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--layers", type=int, default=1)
    parser.add_argument("--width", type=int, default=32)
    parser.add_argument("--steps", type=int, default=2000)
    parser.add_argument("--batch", type=int, default=128)
    parser.add_argument("--lr", type=float, default=2e-3)
    parser.add_argument("--table-lr", type=float, default=1e-2, help="for the word and position vectors")
    parser.add_argument("--mlp", type=int, default=64, help="the width of each layer's MLP")
    parser.add_argument("--set", default="", help="whatsit's settings, for the data and the seed")
    args = parser.parse_args()
    gc.set_threshold(1_000_000)
    print(race(args))
    gc.freeze()


def race(args):
    import torch
    from transformers import BertConfig, BertForQuestionAnswering, PrinterCallback, Trainer, TrainingArguments, set_seed

    from whatsit.config import load_config
    from whatsit.context.plain import REACH, distances
    from whatsit.data.batches import batches
    from whatsit.data.cache import cached_corpus
    from whatsit.data.examples import from_dataset
    from whatsit.data.files import both
    from whatsit.predict import encode
    from whatsit.runs.identity import identify
    from whatsit.text.vocabulary import Vocabulary
    from whatsit.train import rise_and_fall

    named = load_config("default", [args.set, f"train.batch={args.batch} train.steps={args.steps}"])
    config, identity = named.config, identify(named)
    corpus = cached_corpus(identity.data_hash, identity.files, config.data)
    vocabulary = Vocabulary(corpus.reader.splitter.tokenizer)

    def inputs(batch):
        positions = distances(batch.pronoun, batch.words.shape[1])
        return {"input_ids": batch.words, "attention_mask": batch.real, "position_ids": positions}

    class Batches(torch.utils.data.IterableDataset):
        def __iter__(self):
            for batch in batches({"train": from_dataset(corpus.splits["train"])}, vocabulary, config):
                yield inputs(batch) | {"start_positions": batch.answer, "end_positions": batch.answer}

    set_seed(config.seed)
    shape = BertConfig(
        vocab_size=len(vocabulary.ids),
        hidden_size=args.width,
        num_hidden_layers=args.layers,
        num_attention_heads=4,
        intermediate_size=args.mlp,
        max_position_embeddings=2 * REACH + 1,
        hidden_dropout_prob=0,
        attention_probs_dropout_prob=0,
        initializer_range=0.1,
    )
    model = BertForQuestionAnswering(shape)
    tables = [model.bert.embeddings.word_embeddings.weight, model.bert.embeddings.position_embeddings.weight]
    others = [weight for weight in model.parameters() if all(weight is not table for table in tables)]
    groups = [{"params": tables, "lr": args.table_lr}, {"params": others, "lr": args.lr}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.95), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: rise_and_fall(step, args.steps))
    with tempfile.TemporaryDirectory() as folder:
        settings = TrainingArguments(
            folder,
            max_steps=args.steps,
            per_device_train_batch_size=1,  # each item is already a batch
            save_strategy="no",
            logging_strategy="no",
            remove_unused_columns=False,
            disable_tqdm=True,
            report_to="none",
            use_cpu=True,
            seed=config.seed,
        )
        trainer = Trainer(model, settings, lambda items: items[0], Batches(), optimizers=(optimiser, schedule))
        trainer.remove_callback(PrinterCallback)
        trainer.train()

    validation, chosen = corpus.split("validation"), []
    with torch.inference_mode():
        for questions in encode(vocabulary, validation.sentences):
            output = model.eval()(**inputs(questions))
            heads = torch.tensor([[c.head for c in sentence.candidates] for sentence in questions.sentences])
            chosen += (output.start_logits + output.end_logits).gather(1, heads).argmax(1).tolist()
    right = both(
        [mine == answer for mine, answer in zip(chosen, validation.answers(), strict=True)], validation.pairs()
    )
    return sum(right) / len(right)


if __name__ == "__main__":
    main()
