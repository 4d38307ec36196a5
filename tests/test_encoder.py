"""The encoders here are tiny and random, and built by the tests, so nothing is downloaded."""

import json
import pickle
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
import transformers
from conftest import NARROW, QUICK, ROOT, TIRED, TOY_FRAMES
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer, models, pre_tokenizers, processors, trainers

import whatsit
from whatsit.data.cache import cached_corpus
from whatsit.data.examples import from_dataset
from whatsit.encoder import cache
from whatsit.encoder.frozen import Frozen
from whatsit.encoder.vocabulary import passage_of

SMALL = f"{QUICK} data.pairs=60 model.window=0 model.positions=false"
BERT_SIZES = {"hidden_size": 24, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
FAMILIES = {
    "bert": ("BertForMaskedLM", BERT_SIZES, pre_tokenizers.BertPreTokenizer(), "[MASK]"),
    "roberta": ("RobertaForMaskedLM", BERT_SIZES, pre_tokenizers.ByteLevel(), "<mask>"),
    "deberta": (
        "DebertaV2ForSequenceClassification",
        BERT_SIZES | {"relative_attention": True, "pooler_hidden_size": 24},
        pre_tokenizers.Metaspace(),
        "[MASK]",
    ),
    "t5": (
        "T5ForConditionalGeneration",
        {"d_model": 24, "d_kv": 12, "d_ff": 32, "num_layers": 2, "num_heads": 2},
        pre_tokenizers.Metaspace(),
        None,
    ),
}


def build_encoder(family, folder="my encoder", seed=0):
    name, sizes, splitter, mask = FAMILIES[family]
    pieces = Tokenizer(models.BPE(unk_token="<unk>"))
    pieces.pre_tokenizer = splitter
    trainer = trainers.BpeTrainer(vocab_size=120, special_tokens=["<s>", "<pad>", "<unk>"], show_progress=False)
    pieces.train_from_iterator([TOY_FRAMES, TIRED], trainer)
    pieces.post_processor = processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 0)])
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=pieces, pad_token="<pad>", unk_token="<unk>", mask_token=mask
    ).save_pretrained(folder)
    kind = getattr(transformers, name)
    torch.manual_seed(seed)
    kind(kind.config_class(vocab_size=130, **sizes)).save_pretrained(folder)
    return f"model.encoder={folder}"


@pytest.fixture
def options(toy):
    return ["--config", "toy.yaml", "--set", SMALL, "--set", build_encoder("bert")]


def load(options, *more):
    return whatsit.load("toy.yaml", *options[3::2], *more)


@pytest.fixture
def encoded(monkeypatch):
    """The size of each lot of sentences that the encoder reads for the cache."""
    lots, states = [], Frozen.states

    def counted(self, passages, layers, rough=False):
        lots.extend([len(passages)] * rough)
        return states(self, passages, layers, rough)

    monkeypatch.setattr(Frozen, "states", counted)
    return lots


@pytest.mark.parametrize("family", FAMILIES)
def test_a_word_gets_the_mean_state_of_its_own_pieces(toy, family):
    model = whatsit.load("toy.yaml", SMALL, build_encoder(family), "model.encoder_layer=1")
    text = "The  Axolotl didn't cross it"
    sentence = model.run.reader.read(text)
    assert model.resolve(text).words == sentence.words == ["The", "Axolotl", "didn't", "cross", "it"]

    pieces = transformers.AutoTokenizer.from_pretrained("my encoder")(text, return_tensors="pt")
    encoder = transformers.AutoModelForTextEncoding.from_pretrained("my encoder")
    states = encoder(pieces.input_ids, output_hidden_states=True).hidden_states[1][0]
    own = [i for i, (start, end) in enumerate(pieces.encodings[0].offsets) if text[start:end].strip() and 5 < end <= 12]
    assert len(own) > 1
    longer = model.run.reader.read(TIRED)  # pads the sentence
    found = model.run.vocabulary.encode([sentence, longer])[0]
    assert torch.allclose(found[1], torch.nn.functional.rms_norm(states[own], [24]).mean(0), atol=1e-4)
    assert not found[5:].any()


def test_training_sees_the_states_that_asking_would(options):
    rows = [
        {"sentence": text, "option1": "dog", "option2": "road", "answer": "dog"}
        for text in ("The DOG’s owner left the road as it's tired.", "The dog did n't cross the road as it was old.")
    ]
    Path("mine.jsonl").write_text("\n".join(map(json.dumps, rows)))
    named = whatsit.config.load_config("toy.yaml", [*options[3::2], "data.extra=mine.jsonl"])
    run, identity = load(options, "data.extra=mine.jsonl").run, whatsit.runs.identity.identify(named)
    splits = cached_corpus(identity.data_hash, identity.files, named.config.data).splits
    names = ("train", "extra")
    examples = run.vocabulary.encode_examples(
        {name: from_dataset(splits[name]) for name in names}, {name: splits[name]["text"][:] for name in names}
    )
    trained = run.vocabulary.for_training(examples["extra"].take(torch.arange(2)).words)
    texts = [rows[0]["sentence"], "the dog didn't cross the road as it was old."]
    assert torch.allclose(trained, run.vocabulary.encode([*map(run.reader.read, texts)]), atol=0.1)


def test_the_attention_flips_with_no_window(options):
    model = load(options)
    tired, narrow = (model.resolve(text).attention for text in (TIRED, NARROW))
    assert tired[1] / tired[5] != pytest.approx(narrow[1] / narrow[5], rel=1e-5)


def test_a_word_that_is_taken_away_reaches_no_state(options):
    run = load(options).run
    twins = [run.reader.read(text) for text in (TIRED, NARROW)]
    whole, blind = (run.vocabulary.encode(s) for s in (twins, [run.vocabulary.without(s, {11}) for s in twins]))
    assert not torch.allclose(whole[0, 8], whole[1, 8], atol=1e-5)
    assert torch.allclose(blind[0], blind[1], atol=1e-5)
    assert passage_of(run.vocabulary.without(twins[0], {1, 11})).text == TIRED.replace("animal", "[MASK]").replace(
        "tired", "[MASK]"
    )


def test_every_report_credits_the_encoder_and_the_run_leaves_it_out(cli, options):
    frozen = sum(w.numel() for w in transformers.AutoModel.from_pretrained("my encoder").parameters())
    for command in (["train"], ["eval", "--full"], ["ask", "--math", "--why", TIRED], ["compare"]):
        status, out, _ = cli(*command, *options)
        assert status == 0
        assert f"did most of the work: {frozen:,} parameters are frozen" in " ".join(out.split())
        assert "cannot flip" not in out
    scores = json.loads(cli("eval", "--json", *options).out)
    weights = load_file(Path(scores["run"], "weights.safetensors"))
    assert scores["parameters"]["frozen"] == frozen
    assert scores["parameters"]["trained"] == 24 * 16 + 4 * 16 * 16  # the map from the encoder, and the layer
    assert sum(w.numel() for w in weights.values()) < frozen / 10
    assert json.loads(cli("ask", "--json", TIRED, *options).out)["unknown"] == []


def test_encoding_happens_once_and_asking_writes_nothing(cli, options, encoded):
    first = cli("eval", "--json", *options).out
    assert encoded
    encoded.clear()
    files = sorted(cache.FOLDER.iterdir())
    shutil.rmtree("runs")
    assert cli("eval", "--json", *options).out == first
    assert cli("train", *options, "--set", "seed=1 model.heads=2").status == 0
    assert cli("ask", "My secret is safe, as it is hidden.", *options).status == 0
    assert (encoded, sorted(cache.FOLDER.iterdir())) == ([], files)
    load(options, "model.encoder_layer=1")
    assert encoded


def test_an_interrupted_or_damaged_encoding_loses_only_its_own_work(cli, options, encoded, monkeypatch):
    monkeypatch.setattr(cache, "SENTENCES", 16)
    write = cache.write

    def interrupted(path, states):
        if len(encoded) == 3:
            raise KeyboardInterrupt
        write(path, states)

    monkeypatch.setattr(cache, "write", interrupted)
    assert cli("train", *options).status == 130
    assert cli("train", *options).status == 0
    files = [*cache.FOLDER.iterdir()]
    assert len(encoded) == len(files) + 1
    files[0].write_bytes(files[0].read_bytes()[:-40] + bytes(40))
    assert cli("train", *options).status == 0
    assert len(encoded) == len(files) + 2


def test_a_short_training_encodes_only_what_it_uses(options, encoded):
    load(options, "train.steps=3 train.batch=5")
    assert encoded[0] == 15


def test_the_script_scores_each_layer(options, capsys, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    monkeypatch.setattr(sys, "argv", ["encoder_layers.py", *options, "--figure", "curve.svg"])
    capsys.readouterr()
    runpy.run_module("encoder_layers", run_name="__main__")
    rows = [line.split(" | ") for line in capsys.readouterr().out.splitlines()[2:]]
    assert [row[0] for row in rows] == ["| 0", "| 1", "| 2"]
    assert Path("curve.svg").stat().st_size


def test_the_cache_does_not_pile_up(options, monkeypatch):
    monkeypatch.setattr(cache, "SENTENCES", 16)
    monkeypatch.setattr(cache, "MAX_BYTES", 40_000)
    load(options)
    assert 0 < sum(path.stat().st_size for path in cache.FOLDER.iterdir()) <= 40_000


def test_a_run_needs_its_own_encoder_which_may_move(refused, options):
    model = load(options)
    folder, before = model.run.folder, model.resolve(TIRED).attention
    assert pickle.loads(pickle.dumps(model)).resolve(TIRED).attention == before
    Path("my encoder").rename("moved")
    assert "model.encoder=FOLDER" in refused("ask", "--run", folder, TIRED)
    assert whatsit.load(folder, "model.encoder=moved").resolve(TIRED).attention == before
    build_encoder("bert", seed=1)
    assert "not the one that it was trained on" in refused("ask", "--run", folder, TIRED)
    assert load(options).run.folder != folder


def test_a_sentence_is_never_cut_to_fit_the_encoder(options):
    with pytest.raises(whatsit.WhatsitError, match="over its limit of 510"):
        load(options).resolve("it " + "z" * 600)


def test_a_broken_encoder_is_refused(refused, options):
    weights = Path("my encoder/model.safetensors")
    whole = load_file(weights)
    save_file({name: w for name, w in whole.items() if "layer.1" not in name}, "part.safetensors")
    assert "has 2 layers" in refused("train", *options, "--set", "model.encoder_layer=3")
    Path("part.safetensors").replace(weights)
    assert "lacks the weights" in refused("train", *options)
    weights.write_bytes(b"cut short")
    assert "cannot be loaded" in refused("train", *options)
    weights.unlink()
    torch.save(whole, "my encoder/pytorch_model.bin")
    assert "model.safetensors" in refused("train", *options)


def test_an_encoder_may_not_bring_code(refused, options):
    Path("my encoder/mine.py").write_text("open('ran', 'w')\nclass Mine: ...\n")
    Path("my encoder/config.json").write_text(json.dumps({"model_type": "x", "auto_map": {"AutoConfig": "mine.Mine"}}))
    assert "cannot be loaded" in refused("train", *options)
    assert not Path("ran").exists()


def test_a_download_is_announced_and_the_run_names_its_revision(cli, toy, monkeypatch):
    build_encoder("bert", "abc123")

    def download(name, file, revision):
        print(f"fetching {file}", file=sys.stderr)
        return f"abc123/{file}"

    monkeypatch.setattr("huggingface_hub.get_hf_file_metadata", lambda url: type("File", (), {"size": 990_000_000}))
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    status, _, err = cli("train", "--config", "toy.yaml", "--set", f"{SMALL} model.encoder=hub:nobody/tiny")
    assert status == 0
    assert err.index("990 MB") < err.index("fetching")
    assert "hub:nobody/tiny@abc123" in next(Path("runs").glob("*/config.json")).read_text()


def test_no_network_or_no_extra_says_what_is_needed(refused, monkeypatch):
    def offline(*args, **kwargs):
        raise ConnectionError

    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *args, **kwargs: None)
    monkeypatch.setattr("huggingface_hub.get_hf_file_metadata", offline)
    assert "model.encoder=FOLDER" in refused("train", "--config", "encoder")
    monkeypatch.setitem(sys.modules, "transformers", None)
    assert "pip install 'transformers>=5,<6'" in refused("train", "--config", "encoder")


@pytest.mark.parametrize(
    ("command", "change", "reason"),
    [
        ("lesson", "seed=0", "browser"),
        ("train", "model.causal=true", "later words"),
        ("train", "data.pairs=150000", "20,000 at most"),
    ],
)
def test_what_cannot_work_with_an_encoder_is_refused(refused, command, change, reason):
    assert reason in refused(command, "--config", "encoder", "--set", change)


def test_other_configs_do_not_import_transformers(toy):
    code = f"import sys, whatsit; whatsit.load('toy.yaml', {QUICK!r}); sys.exit('transformers' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
