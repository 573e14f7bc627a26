"""Reads and writes the rules that tell make which files a source includes."""

from __future__ import annotations

import re


def prerequisites(rule: str) -> list[str]:
    """Of one rule whose target has no colon."""
    words = re.findall(r"(?:\\ |[^ \n])+", rule.partition(":")[2].replace("\\\n", " "))
    return [re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in words]


def escape(path: str) -> str:
    return re.sub(r"([ #])", r"\\\1", path).replace("$", "$$")


def format_rule(target: str, files: list[str], phony_headers: bool) -> str:
    """The first file is the source. The target is taken as it is, since it may be several."""
    names = [escape(file) for file in files]
    rule = f"{target} : " + " \\\n    ".join(names) + "\n"
    return rule + "".join(f"\n{name}:\n" for name in names[1:] if phony_headers)
