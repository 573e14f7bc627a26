#!/usr/bin/env python3
"""Writes the headers that only include another one, from the list in forwarding-headers.txt.

They are checked in, so that a checkout works with -I alone. After changing the list, run this and
commit the result. It also deletes the headers that it wrote for lines which are gone.
"""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path

LIST = "scripts/forwarding-headers.txt"
FOLDERS = ("dropin", "hipcub/backend")
MARK = f"// Generated from {LIST}.\n"
ONLY_AN_INCLUDE = re.compile(r"(#pragma once\s+)?#include \S+\s*")


def read_list(root: Path) -> dict[str, str]:
    """The text of each listed header, by its path."""
    texts: dict[str, str] = {}
    for number, line in enumerate((root / LIST).read_text().splitlines(), start=1):
        if not line.strip() or line.startswith("#"):
            continue
        entry = re.fullmatch(r'(\S+) +("[^"]+"|<[^>]+>)', line)
        if not entry:
            sys.exit(f'{LIST}:{number}: write a path, and then "header" or <header>')
        path, included = entry.groups()
        if ".." in Path(path).parts or not any(path.startswith(f"{each}/") for each in FOLDERS):
            sys.exit(f"{LIST}:{number}: {path} is not in {' or '.join(FOLDERS)}")
        if path in texts:
            sys.exit(f"{LIST}:{number}: {path} is listed twice")
        texts[path] = f"{MARK}#include {included}\n"
    return texts


def read_tree(root: Path) -> dict[str, str]:
    """The text of each file in the folders, by its path."""
    files = (path for folder in FOLDERS for path in (root / folder).rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_text(errors="replace") for path in files}


def find_differences(listed: dict[str, str], present: dict[str, str]) -> dict[str, str]:
    """What is wrong with each file that does not agree with the list, by its path."""
    faults = {}
    for path, text in listed.items():
        if path not in present:
            faults[path] = "is missing"
        elif present[path] != text:
            faults[path] = "differs from the list"
    for path, text in present.items():
        if path not in listed and (text.startswith(MARK) or ONLY_AN_INCLUDE.fullmatch(text)):
            faults[path] = "is not in the list"
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only report what differs")
    parser.add_argument(
        "--root", type=Path, default=Path(__file__).resolve().parents[1], help="another checkout"
    )
    options = parser.parse_args()
    listed, present = read_list(options.root), read_tree(options.root)

    status = 0
    for path, fault in sorted(find_differences(listed, present).items()):
        file = options.root / path
        # A file that someone wrote by hand is never deleted.
        if options.check or not (path in listed or present[path].startswith(MARK)):
            print(f"{path} {fault}", file=sys.stderr)
            status = 1
        elif path in listed:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(listed[path])
            print(f"wrote {path}")
        else:
            file.unlink()
            print(f"deleted {path}")
    if status:
        print(f"Edit {LIST}, and run scripts/forwarding-headers.py.", file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
