"""Splits a header into its declarations, each with its `///` comment, as AMD's compiler sees it.

This is no C++ parser. It matches brackets, and relies on the layout that clang-format gives.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

# A comparison has spaces round it, so these are the brackets of templates only.
BRACKET = re.compile(r"[][(){}]|(?:(?<=template )|(?<=\w))<(?![<=])|(?<![ -])>(?!=)")
NOT_CODE = re.compile(r"//.*|/\*[\s\S]*?\*/|\"(?:\\.|[^\"\\\n])*\"|(?<!\w)'(?:\\.|[^'\\\n])'")
ATTRIBUTE = re.compile(r"\[\[[^]]*\]\] ?|alignas\(\w+\) |HIPCUB_DETAIL_CALLS_USER_CODE ")

# The first pattern that matches gives the kind of a declaration, and its name.
KINDS = [
    ("macro call", r"(HIPCUB_DETAIL_\w+)\(.*\)$"),
    ("namespace", r"(?:inline )?namespace ?([\w:]*)$"),
    ("using namespace", r"using namespace ([\w:]+)$"),
    ("ignored", r"()(?:static_assert|namespace \w+ =|friend [^(]*$|.* = delete$)"),
    ("ignored", r"()(?:explicit )?(\w+)\(.*\) -> \2<"),  # A deduction guide.
    ("enum", r"enum\b ?(?:class )?(\w*)"),
    ("class", r"(?:class|struct|union) (\w+)"),
    ("alias", r"using (\w+) ="),
    ("inherited constructors", r"using (?:\w+::)?(\w+)::\1$"),
    ("using", r"using (?:typename )?.*::(\S+)$"),
    ("function", r".*\b(operator(?:\(\)|[^(]+))\("),
    ("function", r"[^=]*?(?<![\w~])(?!decltype)(~?\w+)\("),
    ("variable", r"[^=]*?(\w+)(?:\[.*\])?(?: =.*)?$"),
    ("unknown", r"()"),
]


@dataclass
class Declaration:
    kind: str
    name: str
    template: list[str] | None  # Its template parameters.
    text: str  # Without those and its body, on one line.
    comment: str
    place: str  # File and line.
    members: list[Declaration] = field(default_factory=list)  # The public ones.


def outside_brackets(text: str) -> str:
    """`text` with whatever is inside brackets blanked, so that positions stay."""
    result, depth, start = list(text), 0, 0
    for bracket in BRACKET.finditer(text):
        if bracket[0] in "([{<":
            depth += 1
            if depth == 1:
                start = bracket.end()
        elif depth > 0:
            depth -= 1
            if depth == 0:
                result[start : bracket.start()] = " " * (bracket.start() - start)
    return "".join(result)


def split(text: str, separator: str = ",") -> list[str]:
    """The parts of `text` between the separators that are in no brackets."""
    parts, start = [], 0
    for match in re.finditer(separator, outside_brackets(text)):
        parts.append(text[start : match.start()].strip())
        start = match.end()
    return [part for part in [*parts, text[start:].strip()] if part]


def take_arguments(text: str) -> tuple[list[str], str]:
    """For a text that starts with `<`: the template's arguments, and what follows them."""
    if not text.startswith("<"):
        return [], text
    end = outside_brackets("x" + text).index(">") - 1
    return split(text[1:end]), text[end + 1 :]


def blank(text: str) -> str:
    return re.sub(r".", " ", text)


class Header:
    def __init__(self, root: Path, path: str) -> None:
        self.path = path
        source = (root / path).read_text()
        self.lines = source.splitlines()
        self.macros: list[Declaration] = []
        # `/// \def NAME` documents a macro that is defined elsewhere, or by the user.
        for match in re.finditer(r"/// \\def (\w+)\n((?:///.*\n)+)", source):
            comment = re.sub(r"/// ?", "", match[2]).strip()
            self.macros.append(Declaration("macro", match[1], None, match[1], comment, path))
        source = re.sub(r"/\*(\w+)\*/", r"\1", source)  # The names of unused parameters.
        code = self.without_directives(NOT_CODE.sub(lambda match: blank(match[0]), source))
        code = code.replace("BEGIN_HIPCUB_NAMESPACE", "namespace hipcub {")
        self.code = code.replace("END_HIPCUB_NAMESPACE", "}")
        self.declarations = list(self.read(0, len(self.code)))

    def without_directives(self, code: str) -> str:
        """Keeps AMD's branch of each condition, or else the first. Notes the macros of all."""
        kept: list[str] = []
        taken: list[bool] = []
        for line in re.findall(r"(?:.*\\\n)*.*\n", code):
            if line.startswith("#if"):
                taken.append(not re.match(r"#if(def | defined\()HIPCUB_CUB_API", line))
            elif line.startswith("#el"):
                taken[-1] = not taken[-1] and line.startswith("#else")
            elif line.startswith("#endif"):
                taken.pop()
            elif macro := re.match(r"#define ((\w+)(\(.*?\))?)", line):
                comment, place = self.comment(len(kept), len(kept)), self.place(len(kept))
                self.macros.append(Declaration("macro", macro[2], None, macro[1], comment, place))
            kept += (line if all(taken) and line[0] != "#" else blank(line)).splitlines()
        return "\n".join(kept)

    def place(self, line: int) -> str:
        return f"{self.path}:{line + 1}"

    def comment(self, first: int, last: int) -> str:
        """The `///` lines before a declaration, or the `///<` after it."""
        if "///<" in self.lines[last]:
            return self.lines[last].split("///<")[1].strip()
        found: list[str] = []
        for line in reversed(self.lines[:first]):
            if line.lstrip().startswith("///"):
                found.insert(0, line.lstrip()[4:])
            elif found or not line.lstrip().startswith(("//", "#if")):
                break
        return "\n".join(found)

    def end_of(self, start: int, stop: int) -> tuple[int, range]:
        """Where the declaration at `start` ends, and what its last braces hold."""
        is_macro_call = re.match(r"HIPCUB_DETAIL_\w+\(", self.code[start:stop])
        depth, opened, body = 0, 0, range(0)
        for mark in re.compile(r"[(){};]").finditer(self.code, start, stop):
            depth += (mark[0] in "({") - (mark[0] in ")}")
            if depth == 1 and mark[0] == "{":
                opened = mark.end()
            if depth > 0:
                continue
            if mark[0] == "}":
                body = range(opened, mark.start())
            goes_on = re.compile(r"\s*[;,{>(]").match(self.code, mark.end())
            if mark[0] == ";" or is_macro_call or (mark[0] == "}" and not goes_on):
                return mark.end(), body
        raise SystemExit(f"{self.place(self.line_of(start))}: this declaration has no end")

    def line_of(self, position: int) -> int:
        return self.code.count("\n", 0, position)

    def read(self, start: int, stop: int, is_public: bool = True) -> Iterator[Declaration]:
        while word := re.compile(r"(public|protected|private):|\S").search(self.code, start, stop):
            if word[1]:
                is_public, start = word[1] == "public", word.end()
                continue
            start, body = self.end_of(word.start(), stop)
            if is_public:
                yield self.declaration(word.start(), start, body)

    def declaration(self, start: int, end: int, body: range) -> Declaration:
        text = " ".join(self.code[start : body.start or end].split())
        text = text[: len(outside_brackets(text).partition("{")[0])]
        text = re.sub(r"(?<=[(<]) | ?=? ?;?$", "", ATTRIBUTE.sub("", text))
        text = re.sub(r"(?<=>)\((\w+)\)\(", r" \1(", text)  # As in `(min)(`.
        template = None
        if text.startswith("template <"):
            template, text = take_arguments(text[len("template ") :])
            text = text.strip()
        outline = outside_brackets(text)
        kind, name = next(
            (kind, match[1]) for kind, pattern in KINDS if (match := re.match(pattern, outline))
        )
        if kind == "function":
            text = split(text, " : ")[0]  # Without a constructor's initialisers.
        first = self.line_of(start)
        comment = self.comment(first, self.line_of(end))
        result = Declaration(kind, name, template, text, comment, self.place(first))
        if kind in ("namespace", "class"):
            result.members = list(self.read(body.start, body.stop, not text.startswith("class")))
        elif kind == "enum":
            for item in re.compile(r"(\w+)[^,]*").finditer(self.code, body.start, body.stop):
                line = self.line_of(item.start())
                comment = self.comment(line, line) if line != first else ""
                result.members.append(
                    Declaration("enumerator", item[1], None, item[1], comment, self.place(line))
                )
        return result
