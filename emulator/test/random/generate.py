"""Writes random functions that mean the same on host and device, for random_test.cpp.

Usage: generate.py SEED COUNT OUTPUT
"""

import random
import sys
from pathlib import Path

UNSIGNED = ["u8", "u16", "u32", "u64"]
INTEGERS = [*UNSIGNED, "i8", "i16", "i32", "i64"]
FLOATS = ["f16", "bf16", "float", "double"]

# The functions are in operations.hpp, which makes each defined for all values.
INTEGER_OPERATIONS = {
    1: ["negate", "complement", "ones", "leading_zeros", "trailing_zeros", "reverse_bits"],
    2: [
        *["add", "subtract", "multiply", "multiply_high", "divide", "remainder", "least", "most"],
        *["bit_and", "bit_or", "bit_xor", "shift_left", "shift_right", "rotate"],
        *["add_saturated", "subtract_saturated"],
    ],
}
FLOAT_OPERATIONS = {
    1: ["negate", "magnitude", "round_down", "round_up", "round_to_zero", "round_even", "root"],
    2: ["add", "subtract", "multiply", "divide", "least", "most"],
    3: ["fused"],
}
INTEGER_CONSTANTS = [0, 1, 2, 3, 7, 8, 16, 31, 64, 255, 0xFF00, 0xFFFFFF, 2**31, 2**32 - 16]
FLOAT_CONSTANTS = ["0.0", "0.5", "1.0", "-1.0", "2.0", "-4.0", "0.1", "3.75", "1e-5", "60000.0"]
COMPARISONS = ["<", "<=", ">", ">=", "==", "!="]
ATOMICS = ["kAdd", "kMin", "kMax", "kOr", "kXor", "kAddByLoop", "kAddFloat", "kAddDouble"]


class Function:
    """The text of one function. Its variables start from the lane's inputs or the wave's."""

    def __init__(self, choices: random.Random, index: int) -> None:
        self.choices = choices
        self.index = index
        # A few types each, so that operations of one type meet and the compiler fuses them.
        self.types = [choices.choice(INTEGERS), *choices.sample(INTEGERS + FLOATS * 2, 2)]
        self.variables = [(f"v{i}", self.types[i % 3]) for i in range(9)]
        self.loops = 0

    def constant(self, kind: str) -> str:
        if kind in FLOATS:
            return f"{kind}({self.choices.choice(FLOAT_CONSTANTS)})"
        number = self.choices.choice([*INTEGER_CONSTANTS, self.choices.getrandbits(64)])
        return f"{kind}({self.choices.choice(['', '', '-'])}{number}ULL)"

    def expression(self, kind: str, depth: int) -> str:
        roll = self.choices.random()
        if depth == 0:
            if roll < 0.25:
                return self.constant(kind)
            alike = [variable for variable in self.variables if variable[1] == kind]
            name, _ = self.choices.choice(alike if alike and roll < 0.9 else self.variables)
            return f"convert<{kind}>({name})"
        if roll < 0.12:
            other = self.choices.choice(self.types if roll < 0.06 else INTEGERS + FLOATS)
            return f"convert<{kind}>({self.expression(other, depth - 1)})"
        if roll < 0.2:
            first, second = self.expression(kind, depth - 1), self.expression(kind, depth - 1)
            return f"({self.condition()} ? {first} : {second})"
        operations = FLOAT_OPERATIONS if kind in FLOATS else INTEGER_OPERATIONS
        count, name = self.choices.choice(
            [(count, name) for count, names in operations.items() for name in names]
        )
        depths = [self.choices.randrange(depth) for _ in range(count)]
        return f"{name}({', '.join(self.expression(kind, each) for each in depths)})"

    def condition(self) -> str:
        kind = self.choices.choice(self.types)
        comparison = self.choices.choice(COMPARISONS)
        return f"{self.expression(kind, 1)} {comparison} {self.expression(kind, 0)}"

    def block(self, depth: int, in_loop: bool) -> str:
        count = self.choices.randint(1, 3)
        return "{\n" + "".join(self.statement(depth, in_loop) for _ in range(count)) + "}"

    def statement(self, depth: int, in_loop: bool) -> str:
        name, kind = self.choices.choice(self.variables)
        word = self.expression("u32", 1)
        roll = self.choices.random() * (1 if depth > 0 else 0.7)
        if roll < 0.5:
            return f"{name} = {self.expression(kind, 3)}; hash = mix(hash, {name});\n"
        if roll < 0.56:
            return f"table[{word} % 8] += mix(table[hash % 8], {name});\n"
        if roll < 0.62:
            return f"update<{self.choices.choice(ATOMICS)}>(totals, {word});\n"
        if roll < 0.66:
            return f"{name} = called({name}, {self.expression(kind, 1)});\n"
        if roll < 0.7:
            leave = self.choices.choice(["break", "continue"]) if in_loop else "return hash"
            return f"if (({self.condition()}) && hash % 4 == 0) {leave};\n"
        if roll < 0.84:
            arms = self.block(depth - 1, in_loop), self.block(depth - 1, in_loop)
            return f"if ({self.condition()}) {arms[0]} else {arms[1]}\n"
        if roll < 0.94:
            self.loops += 1
            left = f"left{self.loops}"
            body = self.block(depth - 1, in_loop=True)
            return f"for (u32 {left} = {word} % 5; {left} > 0; --{left}) {body}\n"
        cases = "".join(f"case {i}: {self.block(0, in_loop)} break;\n" for i in range(3))
        return f"switch ({word} % 4) {{\n{cases}}}\n"

    def text(self) -> str:
        sources = self.choices.choice([["own"], ["own", "shared"], ["shared"]])
        lines = [
            "template <>\n",
            f"ON_BOTH u64 random_function<{self.index}>([[maybe_unused]] const u64* own,",
            " [[maybe_unused]] const u64* shared, [[maybe_unused]] Totals* totals) {\n",
            "u64 hash = 0;\nu64 table[8] = {};\n",
            *(
                f"{kind} {name} = draw<{kind}>({self.choices.choice(sources)}[{i}]);\n"
                for i, (name, kind) in enumerate(self.variables)
            ),
            *(self.statement(2, False) for _ in range(6)),
            *(f"hash = mix(hash, {name});\n" for name, _ in self.variables),
            "return hash ^ table[hash % 8];\n}\n\n",
        ]
        return "".join(lines)


def main() -> None:
    seed, count, output = sys.argv[1:]
    choices = random.Random(int(seed))
    functions = "".join(Function(choices, index).text() for index in range(int(count)))
    Path(output).write_text(f"{functions}constexpr int kFunctions = {count};\n")


if __name__ == "__main__":
    main()
