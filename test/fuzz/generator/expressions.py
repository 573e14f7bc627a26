"""Random expressions of an item's fields, in which `@` stands for the item.

Each is defined for every item, whatever data a program draws: no divisor is zero, no index leaves
its table, every loop ends, and only unsigned numbers overflow.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from .item_types import Field, ItemType


def of(expression: str, item: str) -> str:
    return expression.replace("@", item)


class Expressions:
    def __init__(self, random: Random, item: ItemType, declarations: list[str]) -> None:
        self.random = random
        self.item = item
        self.declarations = declarations  # Takes the functions that the expressions call.

    def key(self) -> str:
        """A number by which to compare items."""
        if self.random.random() < 0.25:
            return self.random.choice(self.item.fields).value("@")
        return self.integer(self.random.choice([1, 1, 1, 2, 2, 3]))

    def condition(self, depth: int = 1) -> str:
        random = self.random
        if depth > 0 and random.random() < 0.3:
            joint = random.choice(["&&", "||"])
            return f"({self.condition(depth - 1)} {joint} {self.condition(depth - 1)})"
        value = self.integer(random.randint(0, depth))
        return random.choice(
            [
                f"({value} % {random.choice([2, 3, 7, 50])} {random.choice(['==', '!='])} 0)",
                f"({value} {random.choice('<>')} {random.choice([1, 3, 20, 100])})",
                f"(({value} & {1 << random.randrange(4)}) != 0)",
            ]
        )

    def integer(self, depth: int) -> str:
        random = self.random
        if depth == 0:
            return self._as_integer(random.choice(self.item.fields))
        value = self.integer(depth - 1)
        is_narrow = max(field.number.size for field in self.item.fields) == 1
        divisor = random.choice([3, 7, 10] if is_narrow else [3, 7, 10, 97, 1000])
        # clang 19 divides a uint64_t wrongly if it was widened from a negative int, in any kernel:
        # see docs/compiler-faults.md. So where the two may meet, the result is signed.
        mixed = "int64_t" if any(f.number.name == "uint64_t" for f in self.item.fields) else ""
        forms: list[Callable[[], str]] = [
            lambda: f"({value} / {divisor})",
            lambda: f"({value} / {divisor})",
            lambda: f"({value} % {divisor})",
            lambda: f"({value} / (int({self.integer(0)} & 7) + 1))",
            lambda: f"({value} >> {random.randint(1, 6)})",
            lambda: f"{mixed}({value} {random.choice('^&|')} {self.integer(depth - 1)})",
            lambda: f"(uint32_t({value}) * {random.getrandbits(32) | 1}U >> {divisor % 29})",
            lambda: f"{mixed}({self.condition(0)} ? {value} : {self.integer(depth - 1)})",
            lambda: f"{self._lookup()}({value})",
            lambda: f"{random.choice([self._loop, self._switch])()}({value})",
        ]
        return random.choice(forms)()

    def function(self, stem: str, result: str, parameters: str, body: list[str]) -> str:
        """Declares a function, and returns its name."""
        name = f"{stem}_{len(self.declarations)}"
        inline = "__attribute__((noinline))" if self.random.random() < 0.08 else "inline"
        head = f"HIPCUB_HOST_DEVICE {inline} {result} {name}({parameters}) {{"
        self.declarations.append("\n  ".join([head, *body]) + "\n}")
        return name

    def _as_integer(self, field: Field) -> str:
        if field.number.is_integer:
            return field.of("@")
        return f"int({field.value('@')}{self.random.choice(['', ' * 4', ' / 2'])})"

    def _lookup(self) -> str:
        size = self.random.choice([4, 7, 16, 33])
        entries = ", ".join(str(self.random.randint(-99, 99)) for _ in range(size))
        entry = self.random.choice(["int8_t", "int"])
        body = [f"const {entry} table[] = {{{entries}}};", f"return table[i % {size}];"]
        return self.function("look_up", "int", "uint32_t i", body)

    def _loop(self) -> str:
        base = self.random.choice([10, 16, 100])
        body = ["int sum = 0;", f"for (; n != 0; n /= {base}) sum += n % {base};", "return sum;"]
        return self.function("digit_sum", "int", "uint32_t n", body)

    def _switch(self) -> str:
        arms = ["n / 5", "n % 11", "n >> 3", "7", "~n", "n * 3"]
        self.random.shuffle(arms)
        cases = [f"  case {i}: return {arm};" for i, arm in enumerate(arms[:3])]
        body = ["switch (n % 5) {", *cases, f"  default: return {arms[3]};", "}"]
        return self.function("choose", "uint32_t", "uint32_t n", body)
