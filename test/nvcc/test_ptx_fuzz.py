"""Whatever the text of an asm statement, the wrapper gives C++ that compiles, or a clear error.

PTX_FUZZ_ROUNDS and PTX_FUZZ_SEED give a longer or another search.
"""

from __future__ import annotations

import os
import random
import re
from pathlib import Path

from crosscub_nvcc.ptx.function import RULES, Function, Refused
from crosscub_nvcc.ptx.statements import Parameter, may_have_ptx
from crosscub_nvcc.ptx.syntax import tokens_of
from crosscub_nvcc.ptx.unit import Unit
from scratch_folder import ROOT, InScratchFolder

ROUNDS = int(os.environ.get("PTX_FUZZ_ROUNDS", "20000"))
SEED = int(os.environ.get("PTX_FUZZ_SEED", "1"))
CONSTRAINTS = ("+r", "r", "l", "f", "h", "n")
OPERANDS = ': "+r"(*a) : "r"(a[1]), "l"(a), "f"(1.0F), "h"(short(2)), "n"(4)'
ODD = [
    *'{}[](),;:|!@-+<>%_."\\/*\0\xff\xb2',
    "%9",
    "%[x]",
    "0f7F",
    "1e999",
    "9" * 30,
    "08",
    "//",
    "/*",
]


def words_of(folder: Path) -> list[str]:
    """What stands in the strings of these files."""
    text = "".join(path.read_text() for path in sorted(folder.glob("*.*")) if path.is_file())
    return re.findall(r'"((?:[^"\\\n]|\\.)*)"', text)


class Generator:
    def __init__(self) -> None:
        self.random = random.Random(SEED)
        strings = words_of(ROOT / "test/ptx")
        self.samples = [text for text in strings if re.search(r"\w\.\w.*;", text)]
        self.names = [text for text in strings if re.fullmatch(r"[a-z0-9]+(\.\w+)*", text)]
        rules = words_of(ROOT / "dropin/bin/crosscub_nvcc/ptx")
        self.suffixes = sorted({text for text in rules if re.fullmatch(r"[a-z][\w:]{0,11}", text)})
        self.tokens = sorted({token for text in self.samples for token in tokens_of(text)})

    def instruction(self) -> str:
        """A nearly right one, so that many get through to the C++."""
        pick = self.random.choice
        opcode, *suffixes = pick([*self.names, *RULES]).split(".")
        kinds = [s for s in self.suffixes if re.fullmatch(r"[usfb]+\d+(x2)?|pred", s)]
        suffixes = [pick(kinds) if s in kinds and pick([False, True]) else s for s in suffixes]
        suffixes += [pick(pick([kinds, self.suffixes])) for _ in range(pick([0, 1, 1, 2, 3]))]
        sources = ["%1", "%2", "%3", "%4", "%5", "%1", "3", "-1.5", "[%2]", "{%0, %1}", "%1.b1"]
        operands = [
            pick(["%0", "%0", "%0|%0", "[%2+4]"]),
            *self.random.choices(sources, k=pick([1, 2, 3, 4])),
        ]
        return f"{'.'.join([opcode, *suffixes])} {', '.join(operands)};"

    def text(self) -> str:
        pick = self.random.choice
        tokens = tokens_of(pick(self.samples) if pick([False, True]) else self.instruction())
        for _ in range(pick([0, 0, 1, 1, 2, 8])):
            at = self.random.randrange(len(tokens) + 1)
            suffix = "." + pick(self.suffixes)
            tokens[at : at + pick([0, 1, 1, 3])] = pick(
                [[], [pick(ODD)], [pick(self.tokens)], [suffix]]
            )
        return pick([" ", " ", " ", ""]).join(tokens)


class PtxFuzz(InScratchFolder):
    def test_statements_are_refused_or_compile(self) -> None:
        generator = Generator()
        parameters = tuple(map(Parameter, CONSTRAINTS))
        accepted = {}
        for _ in range(ROUNDS):
            text = generator.text()
            try:
                if not Function(text, parameters).borrowed:
                    # One for each set of instructions.
                    accepted[tuple(re.findall(r"[a-z]\w*\.[\w.:]+", text))] = text
            except Refused as refusal:
                self.assertRegex(str(refusal), r"(?s)^the PTX instruction '.*lower architecture")
            except Exception:
                self.fail(f"with seed {SEED}: {text!r}")
        self.assertGreater(len(accepted), ROUNDS**0.5)
        literals = ("".join(f"\\{ord(c):03o}" for c in "{}" + text) for text in accepted.values())
        lines = (
            f'__device__ void f{i}(int* a) {{ asm("{text}" {OPERANDS}); }}'
            for i, text in enumerate(literals)
        )
        self.write("a.cu", "\n".join(lines))
        self.nvcc("-c", "-Xcompiler=--offload-device-only", "a.cu")

    def test_broken_source_keeps_its_lines(self) -> None:
        generator = Generator()
        pick = generator.random.choice
        pieces = [
            "asm",
            "volatile",
            "(",
            ")",
            ":",
            "::",
            ",",
            '"',
            "\n",
            '\n# 7 "b.h"\n',
            'R"(',
            ')"',
            "[x]",
        ]
        pieces += ['"=r"(x)', '"0"(y)', '"q"(z)', '""', "'", "/*", "*/", "\\", "{", "}", '"\\x']
        for _ in range(ROUNDS // 10):
            parts = [
                "asm",
                "(",
                f'"{generator.text()}"',
                "\n",
                ":",
                '"=r"',
                "(",
                "x",
                ")",
                ":",
                '"l"(y)',
                ")",
                ";",
            ]
            for _ in range(pick([0, 1, 2, 5])):
                at = generator.random.randrange(len(parts) + 1)
                parts[at : at + pick([False, True])] = [pick(pieces)]
            source = ('# 1 "a.cu"\n' + " ".join(parts) * 2).encode("latin-1")
            with self.subTest(seed=SEED, source=source):
                unit = Unit(source, lambda _: True)
                self.assertEqual(unit.translated().count(b"\n"), source.count(b"\n"))
                if unit.has_ptx and source.count(b"#") == 1:
                    self.assertTrue(may_have_ptx(source))
