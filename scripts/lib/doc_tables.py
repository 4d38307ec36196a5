"""Rewrites the generated parts of the docs, each of which stands between <!-- name --> and <!-- /name -->."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def table(*rows):
    header, *body = (f"| {' | '.join(map(str, row))} |" for row in rows)
    return "\n".join([header, "|" + "---|" * len(rows[0]), *body])


def publish(page, name, text):
    print(text)
    path = ROOT / page
    pattern = rf"(?<=<!-- {name} -->\n).*?(?=<!-- /{name} -->)"
    changed, count = re.subn(pattern, lambda _: text + "\n", path.read_text("utf-8"), flags=re.DOTALL)
    if count != 1:
        raise SystemExit(f"{page} has no <!-- {name} --> part.")
    path.write_text(changed, "utf-8")
