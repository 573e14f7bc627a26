"""The types of items: numbers, and structs of them."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Number:
    name: str
    kind: str  # An enumerator of fuzz::Kind.
    size: int

    @property
    def is_integer(self) -> bool:
        return self.kind in ("kSigned", "kUnsigned")

    @property
    def is_16_bit_float(self) -> bool:
        return self.kind in ("kHalf", "kBfloat16")


SIGNED = [Number(f"int{8 * size}_t", "kSigned", size) for size in (1, 2, 4, 8)]
UNSIGNED = [Number(f"uint{8 * size}_t", "kUnsigned", size) for size in (1, 2, 4, 8)]
INT, UINT = SIGNED[2], UNSIGNED[2]
FLOAT, DOUBLE = Number("float", "kFloat", 4), Number("double", "kFloat", 8)
# Those that users have most often come up more often.
INTEGERS = [*SIGNED, *UNSIGNED, INT, INT, UINT]
BUILT_IN = [*INTEGERS, FLOAT, FLOAT, FLOAT, DOUBLE, DOUBLE]
NUMBERS = [*BUILT_IN, Number("__half", "kHalf", 2), Number("hip_bfloat16", "kBfloat16", 2)]


@dataclass(frozen=True)
class Field:
    name: str  # Empty in a type that is one number.
    number: Number

    def of(self, item: str) -> str:
        return f"{item}.{self.name}" if self.name else item

    def value(self, item: str) -> str:
        """The field in a type that has arithmetic on the host and the device."""
        return f"float({self.of(item)})" if self.number.is_16_bit_float else self.of(item)


@dataclass
class ItemType:
    name: str
    fields: list[Field]
    payload: int = 0  # The words of an array that operators only carry along.
    compared: int = 0  # How many of a struct's fields its == looks at.
    has_default_constructor: bool = True
    range: str = "kQuarters"  # An enumerator of fuzz::Range.

    @property
    def is_number(self) -> bool:
        return not self.fields[0].name

    @property
    def size(self) -> int:
        sizes = [field.number.size for field in self.fields] + [4] * self.payload
        end = 0
        for size in sizes:
            end += -end % size + size
        return end + -end % max(sizes)

    def declaration(self) -> str:
        if self.is_number:
            return f"using {self.name} = {self.fields[0].number.name};"
        members = [f"{field.number.name} {field.name};" for field in self.fields]
        if self.payload:
            members.append(f"uint32_t payload[{self.payload}];")
        if not self.has_default_constructor:
            members.append(f"HIPCUB_HOST_DEVICE explicit {self.name}(const char*) {{}}")
        members.append(
            f"HIPCUB_HOST_DEVICE friend bool operator==(const {self.name}& a, const {self.name}& b)"
            f" {{ return {self.equality()}; }}"
        )
        members.append(
            f"HIPCUB_HOST_DEVICE friend bool operator!=(const {self.name}& a, const {self.name}& b)"
            " { return !(a == b); }"
        )
        return "\n  ".join([f"struct {self.name} {{", *members]) + "\n};"

    def equality(self) -> str:
        """What `a == b` comes to."""
        compared = self.fields[: self.compared or None]
        return " && ".join(f"{field.value('a')} == {field.value('b')}" for field in compared)

    def description(self) -> str:
        """The initialiser of its fuzz::Type."""
        fields = []
        for field in self.fields:
            offset = f"offsetof({self.name}, {field.name})" if field.name else "0"
            fields.append(f"{{Kind::{field.number.kind}, {offset}, {field.number.size}}}")
        if self.payload:
            fields.append(f"{{Kind::kUnsigned, offsetof({self.name}, payload), 4, {self.payload}}}")
        return f"{{sizeof({self.name}), Range::{self.range}, {{{', '.join(fields)}}}}}"


def struct_type(name: str, random: Random, max_size: int, has_payload: bool = True) -> ItemType:
    while True:
        numbers = [random.choice(BUILT_IN) for _ in range(random.choice([1, 2, 2, 2, 3, 3, 4]))]
        if random.random() < 0.4:  # Compilers keep such a struct in a vector.
            numbers = [numbers[0]] * len(numbers)
        fields = [Field("xyzw"[i], number) for i, number in enumerate(numbers)]
        payload = random.choice([1, 3, 8, 17, 35]) if has_payload and random.random() < 0.2 else 0
        item = ItemType(name, fields, payload, compared=random.randint(1, len(fields)))
        if item.size <= max_size:
            return item
