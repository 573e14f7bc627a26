"""One call of the library, with the types and operators that it needs, and its fuzz::Case."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from . import item_types, operators
from .expressions import Expressions
from .item_types import Field, ItemType, Number

Choice = TypeVar("Choice")


@dataclass(frozen=True)
class Options:
    """How a program is compiled."""

    level: int
    optimises_host: bool = False
    fast_math: bool = False
    host_fast_math: bool = False
    speed_kernels: int | None = None  # None leaves the library's default.
    cub_names: bool = False  # Whether block and warp primitives are the drop-in's, on AMD.

    @property
    def any_fast_math(self) -> bool:
        return self.fast_math or self.host_fast_math


class Case:
    """A family fills this in. Its C++ calls the items `T`, the tags `Tag`, the arguments `p`."""

    def __init__(self, name: str, random: Random, options: Options) -> None:
        self.name = name
        self.random = random
        self.options = options
        self.headers: set[str] = set()
        self.declarations: list[str] = []
        self.settings: list[str] = []  # Statements on the fuzz::Case `c`.
        self.forms: set[str] = set()
        self.types: dict[str, ItemType] = {}

    def choose(self, *choices: Choice) -> Choice:
        return self.random.choice(choices)

    def chance(self, probability: float = 0.5) -> bool:
        return self.random.random() < probability

    def form(self, name: str, probability: float = 1.0) -> bool:
        """Gives the case that fuzz::Form with that probability, and says whether it did."""
        if self.chance(probability):
            self.forms.add(name)
        return name in self.forms

    def check(self, name: str) -> None:
        self.settings.append(f"c.check = &{name};")

    # Types

    def declare(self, item: ItemType) -> ItemType:
        self.types[item.name] = item
        self.declarations.append(item.declaration())
        return item

    def any_type(self, name: str = "T", max_size: int = 48, in_arrays: bool = True) -> ItemType:
        """Only a type that the case itself keeps `in_arrays` is sure of a default constructor."""
        if self.chance(0.55):
            return self.number(name=name)
        item = item_types.struct_type(name, self.random, max_size)
        item.has_default_constructor = in_arrays or self.chance(0.7)
        return self.declare(item)

    def number(self, numbers: Sequence[Number] = item_types.NUMBERS, name: str = "T") -> ItemType:
        if self.options.any_fast_math and self.chance():  # It changes nothing for integers.
            numbers = [number for number in numbers if not number.is_integer] or numbers
        return self.declare(ItemType(name, [Field("", self.random.choice(numbers))]))

    def radix_key(self, may_be_struct: bool = True) -> list[str]:
        """Declares `T`, and returns the decomposer among a call's arguments, if it takes one."""
        decomposer = []
        if may_be_struct and self.chance(0.25):
            item = self.declare(item_types.struct_type("T", self.random, 16, has_payload=False))
            result = f"hipcub::tuple<{', '.join(f.number.name + '&' for f in item.fields)}>"
            fields = ", ".join(field.of("a") for field in item.fields)
            self.headers.add("hipcub/tuple.hpp")
            decomposer = [self._functor("Fields", result, "T& a", [f"return {result}({fields});"])]
        else:
            item = self.number()
        item.range = "kFinite" if self.options.any_fast_math else "kAnyBits"
        return decomposer

    @property
    def item_size(self) -> int:
        return max(item.size for item in self.types.values())

    # Operators. Each of these declares one, gives it to the check and returns it for the call.

    def associative(self, commutes: bool = False) -> str:
        item = self.types["T"]
        if item.is_number and item.fields[0].number in item_types.BUILT_IN and self.chance(0.15):
            # The vendors have paths of their own for these.
            self.headers.add("hipcub/thread/thread_operators.hpp")
            name = self.choose("Sum", "Min", "Max")
            self.named_operator(name)
            return f"hipcub::{name}{{}}"
        return self._combining(operators.associative(self._expressions("T"), commutes))

    def named_operator(self, name: str) -> None:
        """For a call of `Sum`, `Min` or `Max` on numbers."""
        self.types["T"].range = "kSummable" if name == "Sum" else "kFinite"
        result = {"Sum": "a + b", "Min": "b < a ? b : a", "Max": "a < b ? b : a"}[name]
        self._combining([f"return {result};"])

    def binary_function(self) -> str:
        return self._combining(operators.any_function(self._expressions("T"), "ab"))

    def unary_function(self) -> str:
        body = operators.any_function(self._expressions("T"), "a")
        self.settings.append("c.transform = transform_bytes<T, Transform>;")
        return self._functor("Transform", "T", self._parameters("T", "a"), body)

    def order(self) -> str:
        return self.relation(operators.strict_weak_order(self._expressions("T")))

    def equivalence(self, of: str = "T") -> str:
        return self.relation(operators.equivalence(self._expressions(of)), of)

    def equality(self, of: str = "T") -> None:
        """For a call that uses `==`."""
        self.relation([f"return {self.types[of].equality()};"], of)

    def any_relation(self) -> str:
        return self.relation(operators.any_relation(self._expressions("T")))

    def relation(self, body: list[str], of: str = "T") -> str:
        self.settings.append(f"c.relation = relation_bytes<{of}, Relation>;")
        return self._functor("Relation", "bool", self._parameters(of, "ab"), body)

    def predicate(self, of: str = "T", slot: str = "predicate") -> str:
        name = slot.title().replace("_", "")
        self.settings.append(f"c.{slot} = predicate_bytes<{of}, {name}>;")
        body = operators.predicate(self._expressions(of))
        return self._functor(name, "bool", self._parameters(of, "a"), body)

    def source(self) -> str:
        settings = [f'c.name = "{self.name}";', *self.settings]
        if self.forms:
            settings.append(f"c.form = {' | '.join(sorted(self.forms))};")
        for name, item in self.types.items():
            settings.append(f"c.{'item' if name == 'T' else 'tag'} = {item.description()};")
        no_tag = [] if "Tag" in self.types else ["using Tag = void;"]
        function = "\n  ".join(["Case make() {", "Case c;", *settings, "return c;"]) + "\n}"
        parts = [f"namespace {self.name} {{", *no_tag, *self.declarations, function]
        return "\n\n".join([*parts, f"}}  // namespace {self.name}"])

    def _expressions(self, of: str) -> Expressions:
        return Expressions(self.random, self.types[of], self.declarations)

    def _combining(self, body: list[str]) -> str:
        self.settings.append("c.combine = combine_bytes<T, Combine>;")
        return self._functor("Combine", "T", self._parameters("T", "ab"), body)

    def _parameters(self, of: str, names: str) -> str:
        passed = self.choose(of, f"const {of}&")
        return ", ".join(f"{passed} {name}" for name in names)

    def _functor(self, name: str, result: str, parameters: str, body: list[str]) -> str:
        head = f"  HIPCUB_HOST_DEVICE {result} operator()({parameters}) const {{"
        self.declarations.append(f"struct {name} {{\n" + "\n    ".join([head, *body]) + "\n  }\n};")
        return name + "{}"


def call(function: str, *arguments: str) -> str:
    """A call with those of the arguments that are not empty."""
    return f"{function}({', '.join(argument for argument in arguments if argument)})"


def header_of(name: str) -> str:
    """That of `BlockScan` is hipcub/block/block_scan.hpp."""
    words = re.split("(?<=.)(?=[A-Z][a-z])", name)
    return f"hipcub/{words[0]}/{'_'.join(words)}.hpp".lower()


def when(condition: bool, text: str) -> str:
    return text if condition else ""
