"""The statements of random operators on `a` and `b`, which keep their laws by construction."""

from __future__ import annotations

from random import Random

from .expressions import Expressions, of
from .item_types import Field, Number


def strict_weak_order(expressions: Expressions, ties: bool = True) -> list[str]:
    """Compares keys of the items, one after another. Without `ties` all fields follow the keys."""
    random = expressions.random
    keys = [expressions.key() for _ in range(random.choice([1, 1, 1, 2, 2, 3]))]
    if not ties:
        keys += [field.value("@") for field in expressions.item.fields]
    steps = [(of(key, "a"), random.choice("<<>"), of(key, "b")) for key in keys]
    last = " ".join(steps.pop())
    style = random.choice(["short circuit", "unequal", "both ways"])
    if style == "short circuit":
        for a, sign, b in reversed(steps):
            last = f"{a} {sign} {b} || ({a} == {b} && ({last}))"
        return [f"return {last};"]
    lines = []
    for a, sign, b in steps:
        if style == "unequal":
            lines.append(f"if ({a} != {b}) return {a} {sign} {b};")
        else:
            lines += [f"if ({a} {sign} {b}) return true;", f"if ({b} {sign} {a}) return false;"]
    return [*lines, f"return {last};"]


def equivalence(expressions: Expressions) -> list[str]:
    keys = [expressions.key() for _ in range(expressions.random.choice([1, 1, 2]))]
    return ["return " + " && ".join(f"{of(k, 'a')} == {of(k, 'b')}" for k in keys) + ";"]


def any_relation(expressions: Expressions) -> list[str]:
    random = expressions.random
    if random.random() < 0.5:
        return strict_weak_order(expressions)
    key = expressions.key()
    extra = of(expressions.condition(), random.choice("ab"))
    return [f"return {of(key, 'a')} != {of(key, 'b')} {random.choice(['&&', '||'])} {extra};"]


def predicate(expressions: Expressions) -> list[str]:
    return [f"return {of(expressions.condition(), 'a')};"]


def any_function(expressions: Expressions, operands: str) -> list[str]:
    """Makes an item of `operands`, which is "a" or "ab"."""
    random, item = expressions.random, expressions.item
    lines = [f"{item.name} result = {random.choice(operands)};"]
    if random.random() < 0.4:
        condition = of(expressions.condition(), random.choice(operands))
        lines.append(f"if {condition} return {random.choice(operands)};")
    for field in random.sample(item.fields, random.randint(1, len(item.fields))):
        terms = [f"uint64_t({of(expressions.integer(random.randint(0, 2)), x)})" for x in operands]
        value = " - ".join(terms)
        if not field.number.is_integer:
            value = f"float(uint32_t({value}) % 61) / 4"
        lines.append(f"{field.of('result')} = {field.number.name}({value});")
    return [*lines, "return result;"]


def associative(expressions: Expressions, commutes: bool) -> list[str]:
    """It may narrow the range of the item's type."""
    random, item = expressions.random, expressions.item
    if item.payload and commutes:
        # No order of a few fields tells which payload wins.
        whole = [f"for (int i = 0; i < {item.payload}; ++i) result.payload[i] ^= b.payload[i];"]
        return _field_by_field(expressions, item.fields, commutes, "a", whole)
    if random.random() < 0.35:
        return _selection(expressions, commutes)
    if not commutes and not item.is_number and random.random() < 0.4:
        # The operator of a segmented scan, whose flag is in the first field.
        flag = item.fields[0].value("b")
        restart = f"if (int64_t({flag}) % {random.choice([7, 97])} == 1) return b;"
        return [restart, *_field_by_field(expressions, item.fields[1:], commutes, "a", [])]
    return _field_by_field(expressions, item.fields, commutes, random.choice("ab"), [])


def _selection(expressions: Expressions, commutes: bool) -> list[str]:
    """The first or the last of the least items in some order."""
    name = expressions.item.name
    order = strict_weak_order(expressions, ties=not commutes)
    less = expressions.function("less", "bool", f"const {name}& a, const {name}& b", order)
    return expressions.random.choice(
        [
            [f"return {less}(b, a) ? b : a;"],
            [f"if ({less}(a, b)) return a;", "return b;"],
            [f"{name} best = a;", f"if ({less}(b, best)) best = b;", "return best;"],
        ]
    )


def _field_by_field(
    expressions: Expressions, fields: list[Field], commutes: bool, rest: str, more: list[str]
) -> list[str]:
    """Combines each of the fields by itself, and takes the rest from the operand `rest`."""
    lines = [f"{expressions.item.name} result = {rest};"]
    for field in fields:
        number = field.number
        if number.is_integer:
            unsigned = f"uint{8 * number.size}_t"
            body = _integer_semigroup(expressions.random, number, commutes)
            name = expressions.function("join", unsigned, f"{unsigned} x, {unsigned} y", body)
            value = f"{name}({field.of('a')}, {field.of('b')})"
        else:
            value = _floating_semigroup(expressions, field, commutes)
        lines.append(f"{field.of('result')} = {value};")
    return [*lines, *more, "return result;"]


def _floating_semigroup(expressions: Expressions, field: Field, commutes: bool) -> str:
    a, b = field.of("a"), field.of("b")
    x, y = field.value("a"), field.value("b")
    forms = [f"{x} < {y} ? {a} : {b}", f"{x} > {y} ? {a} : {b}"]
    if not commutes:
        forms.append(f"int({y}) % 5 == 1 ? {b} : {a}")
    if field.number.is_16_bit_float or expressions.random.random() < 0.4:
        return expressions.random.choice(forms)
    expressions.item.range = "kSummable"
    return f"{a} + {b}"


def _integer_semigroup(random: Random, number: Number, commutes: bool) -> list[str]:
    """On the unsigned `x` and `y`. Most forms let every operand show in the result.

    Remainders that are multiplied have 32 bits, since clang gets such products of 64 bits wrong in
    any kernel: see docs/compiler-faults.md.
    """
    bits = 8 * number.size
    wide = "uint64_t" if bits == 64 else "uint32_t"
    mask = random.getrandbits(bits - 1)
    modulus = random.choice([m for m in (7, 97, 251, 1000, 65521) if m < 1 << bits])
    half, low = bits // 2, f"{(1 << bits // 2) - 1}U"
    forms = [
        ["return x + y;"],
        ["return x ^ y;"],
        [f"return x {random.choice('<>')} y ? x : y;"],
        [f"return ((x ^ {mask}U) + (y ^ {mask}U)) ^ {mask}U;"],
        [f"return x + y + 2 * {wide}(x) * y;"],
        [f"return (x % {modulus} + y % {modulus}) % {modulus};"],
        [
            f"const {wide} sum = x % {modulus} + y % {modulus};",
            f"if (sum >= {modulus}) return sum - {modulus};",
            "return sum;",
        ],
        # A product of the nonzero residues of a prime.
        ["return (uint32_t(x) % 250 + 1) * (uint32_t(y) % 250 + 1) % 251 - 1;"],
        _group_table(random, commutes),
    ]
    if not commutes:
        forms += [
            [f"return y % {modulus} == 1 ? y : x;"],
            # The composition of two maps t -> m * t + c, with an odd m in the upper half.
            [
                f"const {wide} first = x >> {half} | 1, second = y >> {half} | 1;",
                f"return first * second << {half} | ((second * x + y) & {low});",
            ],
        ]
    return random.choice(forms)


def _group_table(random: Random, commutes: bool) -> list[str]:
    """The table of a polygon's symmetries, or of a group of that size which commutes."""
    corners = random.randint(3, 5)
    elements = [(turn, flip) for turn in range(corners) for flip in (0, 1)]
    random.shuffle(elements)
    table = [
        elements.index(((s + (-t if f and not commutes else t)) % corners, f ^ g))
        for s, f in elements
        for t, g in elements
    ]
    n = len(elements)
    return [
        f"const uint8_t table[] = {{{', '.join(map(str, table))}}};",
        f"return table[uint32_t(x) % {n} * {n} + uint32_t(y) % {n}];",
    ]
