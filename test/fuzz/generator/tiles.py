"""The shapes of blocks and logical warps, and the kernel body round a call of their primitives."""

from __future__ import annotations

from .case import Case, header_of

# Of shared memory, with room for a primitive's padding and counters.
TILE_BYTES = 24 * 1024
BLOCKED = "Blocked{thread}"

POWERS_OF_TWO = [1, 2, 8, 16, 32, 32, 64, 64, 64, 128, 128, 256, 512, 1024]
WHOLE_WARPS = [32, 64, 64, 96, 128, 160, 192, 256, 384, 1024]
ANY_THREADS = [*POWERS_OF_TWO, *WHOLE_WARPS, 3, 7, 31, 33, 48, 63, 65, 100, 127, 130, 250, 1000]


def _items_per_thread(case: Case, threads: int) -> int:
    # An item of many words takes long to compile in every place of an unrolled loop.
    most = max(1, min(TILE_BYTES // threads, 160) // case.item_size)
    return case.random.choice([n for n in (1, 2, 3, 3, 4, 4, 5, 7, 8, 11, 16) if n <= most])


class Tile:
    """What `Block` and `Warp` share. The case's types must be declared before either is made."""

    def __init__(self, case: Case, threads: str, items: int) -> None:
        self.case = case
        self.items = items
        self.threads = threads
        self.striped = f"Striped{{thread, {threads}}}"
        self.members: list[str] = []

    def load(self, name: str, item: str = "T", arrangement: str = BLOCKED) -> str:
        """Declares an array, and fills it from the argument of the same name."""
        return f"{item} {name}[{self.items}]; load({arrangement}, p.{name}, {name});"

    def finish(self, primitive: str, arguments: list[object], statements: list[str]) -> None:
        header = header_of(primitive.partition("Match")[0])  # The ranks share one.
        self.case.headers |= {"test/fuzz/tile_case.hpp", header}
        members = [
            "using Item = T;",
            f"using Tag = {self.case.name}::Tag;",
            *self.members,
            f"using Primitive = library::{primitive}<{', '.join(map(str, arguments))}>;",
            "HIPCUB_DEVICE static void call(Primitive::TempStorage& storage,"
            " const Arguments<T, Tag>& p, int thread) {",
            "  Primitive primitive(storage);" * any("primitive." in s for s in statements),
            *(f"  {statement}" for statement in statements if statement),
            "}",
        ]
        self.case.declarations.append(
            "\n  ".join(["struct Body {", *filter(None, members)]) + "\n};"
        )


class Block(Tile):
    def __init__(
        self, case: Case, sizes: list[int] = ANY_THREADS, items: int = 0, is_flat: bool = False
    ) -> None:
        threads = case.random.choice([n for n in sizes if n * case.item_size <= TILE_BYTES])
        super().__init__(case, str(threads), items or _items_per_thread(case, threads))
        self.warp_striped = f"WarpStriped{{thread, {threads}}}"
        self.x, self.y, self.z = threads, 1, 1
        if not is_flat and case.chance(0.25):
            self.y = case.random.choice([n for n in range(1, 9) if threads % n == 0])
            self.z = case.random.choice([n for n in range(1, 5) if threads // self.y % n == 0])
            self.x = threads // self.y // self.z
        case.settings.append(f"use_blocks<Body, {self.x}, {self.y}, {self.z}>(c, {self.items});")


class Warp(Tile):
    def __init__(self, case: Case, any_width: bool = False, items: int = 0, lanes: int = 0) -> None:
        block_threads = case.choose(64, 128)
        super().__init__(case, "kLanes", items or _items_per_thread(case, block_threads))
        widths = ["warp", "warp", "warp / 2", "32", "32", "16", "8", "4", "2", "1"]
        if any_width:
            widths += ["3", "7", "12", "20", "31", "warp - 1", "warp / 2 + 5"]
        width = str(lanes or case.random.choice(widths))
        self.members = [
            f"HIPCUB_HOST_DEVICE static constexpr int lanes(int warp) {{ return {width}; }}",
            f"static constexpr int kLanes = {width.replace('warp', 'kWarpThreads')};",
        ]
        case.settings.append(f"use_warps<Body, {block_threads}>(c, {self.items});")


def store(array: str, name: str = "out", arrangement: str = BLOCKED) -> str:
    """Writes an array to the argument `name`."""
    return f"store({arrangement}, p.{name}, {array});"
