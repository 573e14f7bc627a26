"""Reads nvcc's command line into a request."""

from __future__ import annotations

import os
import re
from collections import deque
from collections.abc import Iterable
from pathlib import Path

from .flags import FLAGS, WARNING_KINDS, Use, Value, add_to_link_line, split_words
from .messages import Refusal
from .request import Input, Request

FOR_HOST_COMPILER = ("--compiler-options", "-Xcompiler")
OPTIONS_FILE = ("--options-file", "-optf")
DEEPEST_OPTIONS_FILE = 15

# The host compiler's flags that mean what nvcc's of the same name do.
SHARED_WITH_HOST = re.compile(r"-([ILl]|isystem|std=|O.|M(M?D|[FPT])$|shared$)")
# nvcc wants -Xcompiler before these. Taking them bare lets the wrapper be a Makefile's CXX too.
PLAINLY_FOR_HOST = re.compile(r"-[WfmgR]|-(pthread|pedantic|pipe|rdynamic|static|(no-)?pie|s$)")
WITH_SEPARATE_VALUE = re.compile(r"-(Xarch_\w+|Xclang|mllvm|iquote|idirafter|imacros|include)")
# These must not reach device code, which clang compiles in the same run.
HOST_CODE_ONLY = re.compile(
    r"-(O|g|pg$|-coverage|f(no-)?(fast-math|finite-math|unsafe-math|associative-math"
    r"|reciprocal-math|fp-contract|sanitize|stack-protector|cf-protection|profile|test-coverage))"
)


def parse(arguments: list[str]) -> Request:
    before, after = (
        split_words(os.environ.get(name, ""), name)
        for name in ("NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS")
    )
    request = Request()
    host_words: list[str] = []
    unknown = read_nvcc_words(request, before + arguments + after, host_words, depth=0)
    if unknown and not request.forward_unknown:
        raise Refusal(f"unknown flag '{unknown[0]}'; put -Xcompiler before a flag for clang")
    read_host_words(request, host_words)
    return request


def read_nvcc_words(
    request: Request, arguments: Iterable[str], host_words: list[str], depth: int
) -> list[str]:
    """Collects the host compiler's words, whose flags and values may come apart, for later.

    Returns the flags that neither compiler is known to have.
    """
    words = deque(arguments)
    unknown = []
    while words:
        word = words.popleft()
        name = word.partition("=")[0]
        if not word:
            continue
        if not word.startswith("-"):
            add_to_link_line(request, word, Input(word))
        elif name in FOR_HOST_COMPILER:
            host_words += take_value(word, words).words()
        elif name in OPTIONS_FILE:
            for path in take_value(word, words).paths():
                if depth == DEEPEST_OPTIONS_FILE:
                    raise Refusal(f"the options file '{path}' includes itself")
                text = Path(path).read_text("utf-8-sig", "surrogateescape")
                inner = split_words(text.replace("\\\n", " "), path)
                unknown += read_nvcc_words(request, inner, host_words, depth + 1)
        elif word == "-Werror" and not (words and words[0].split(",")[0] in WARNING_KINDS):
            host_words.append(word)
        elif word.startswith("-Wl,"):
            request.link_line.append(word)
        elif apply_flag(request, word, words):
            pass
        elif WITH_SEPARATE_VALUE.fullmatch(word):
            host_words += [word, take_value(word, words).value]
        else:
            host_words.append(word)
            if not PLAINLY_FOR_HOST.match(word):
                unknown.append(word)
    return unknown


def read_host_words(request: Request, arguments: Iterable[str]) -> None:
    words = deque(arguments)
    while words:
        word = words.popleft()
        if WITH_SEPARATE_VALUE.fullmatch(word):
            request.flags += [word, take_value(word, words).value]
        elif SHARED_WITH_HOST.match(word) and apply_flag(request, word, words):
            pass
        elif HOST_CODE_ONLY.match(word):
            request.host_flags.append(word)
        elif word != "-Werror":  # As with nvcc's -Werror all-warnings.
            request.flags.append(word)


def apply_flag(request: Request, word: str, rest: deque[str]) -> bool:
    """Returns whether the word is one of nvcc's flags."""
    name = word.partition("=")[0]
    if name in FLAGS:
        value, action = FLAGS[name]
        if value is not Value.NONE:
            action(request, take_value(word, rest))
        elif word == name:
            action(request, Use(name, "", word))
        else:
            raise Refusal(f"'{word}': {name} takes no value")
        return True
    for name, (value, action) in FLAGS.items():
        if value is Value.JOINED and word.startswith(name) and not name.startswith("--"):
            if name == "-t" and not word[2:].isdigit():
                continue
            action(request, Use(name, word[len(name) :], word))
            return True
    return False


def take_value(word: str, rest: deque[str]) -> Use:
    name, equals, value = word.partition("=")
    if equals:
        return Use(name, value, word)
    if not rest:
        raise Refusal(f"'{word}' needs a value")
    value = rest.popleft()
    return Use(name, value, f"{word} {value}")
