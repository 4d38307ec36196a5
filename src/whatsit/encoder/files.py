"""Finds an encoder's files, in a folder or on the Hugging Face hub."""

import hashlib
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from whatsit.data.hub import PREFIX, HubName, hub_name
from whatsit.errors import WhatsitError
from whatsit.paths import file_digest
from whatsit.report.progress import say

NEEDED = ("config.json", "tokenizer.json", "model.safetensors")
TOKENIZER_SETTINGS = "tokenizer_config.json"  # some models have none
READ = (".json", ".safetensors", ".txt", ".model")  # the kinds of file that loading may read


class EncoderFiles(NamedTuple):
    source: str  # as model.encoder takes it; a name on the hub has its exact revision
    folder: Path
    version: str  # changes whenever the files do


def find_encoder(source: str) -> EncoderFiles:
    if not find_spec("transformers"):
        raise WhatsitError(
            "model.encoder needs the package transformers. Install it with: pip install 'transformers>=5,<6' "
            "(it is the extra whatsit[encoder]; in a checkout, `make train CONFIG=encoder` installs it)."
        )
    if hub := hub_name(source):
        folder = download(hub)  # the hub's client names it after the revision
        return EncoderFiles(f"{PREFIX}{hub.name}@{folder.name}", folder, folder.name)
    return EncoderFiles(source, Path(source), folder_digest(Path(source)))


def folder_digest(folder: Path) -> str:
    if not (folder / "config.json").is_file() or not any(folder.glob("*.safetensors")):
        raise WhatsitError(
            f"model.encoder: {folder} does not hold an encoder. It needs {', '.join(NEEDED)}; weights of other kinds "
            "can run code, and are not loaded. If the encoder has moved, use --set model.encoder=FOLDER."
        )
    digests = [file_digest(path) for path in sorted(folder.iterdir()) if path.suffix in READ]
    return hashlib.sha256("".join(digests).encode()).hexdigest()


def download(hub: HubName) -> Path:
    """Asks the network only if a file is missing."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache
    from huggingface_hub.errors import RemoteEntryNotFoundError

    try:
        paths = [try_to_load_from_cache(hub.name, name, revision=hub.revision) for name in NEEDED]
        if not all(isinstance(path, str) for path in paths):
            size = get_hf_file_metadata(hf_hub_url(hub.name, NEEDED[-1], revision=hub.revision)).size or 0
            say(f"Downloading the encoder {hub.name} from huggingface.co, once: {size / 1e6:,.0f} MB.", aside=True)
            with suppress(RemoteEntryNotFoundError):
                hf_hub_download(hub.name, TOKENIZER_SETTINGS, revision=hub.revision)
            paths = [hf_hub_download(hub.name, name, revision=hub.revision) for name in NEEDED]
    except Exception as error:  # the hub's client passes on whatever the network raises
        raise WhatsitError(
            f"model.encoder: could not get the encoder {hub.name}, revision {hub.revision or 'main'}, from "
            f"huggingface.co ({type(error).__name__}). Check the name. It needs the network once; without one, put "
            f"its {', '.join((*NEEDED, TOKENIZER_SETTINGS))} in a folder, and use --set model.encoder=FOLDER."
        ) from None
    return Path(str(paths[0])).parent
