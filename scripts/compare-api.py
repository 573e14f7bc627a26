#!/usr/bin/env python3
"""Lists the public names and overloads of CUB or hipCUB that crosscub lacks.

PEER is a checkout of CCCL, or the folder that holds its cub/ or AMD's hipcub/. libclang reads both
libraries, so this needs Debian's python3-clang-22, ROCm's headers and a CUDA toolkit, but no GPU.
What is left out on purpose stands in compare-api.txt. The exit status is 1 if anything else is.
"""

from __future__ import annotations

import argparse
import importlib
import os
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
COMPILER = "clang++-22"
# CUB's public folders. Its look-back comes with the device calls.
LAYERS = ("", "block/", "device/", "grid/", "iterator/", "thread/", "warp/")

# The bindings have no type annotations.
cindex: Any = importlib.import_module("clang.cindex")
Cursor = Any

CLASSES = {"CLASS_DECL", "STRUCT_DECL", "UNION_DECL", "CLASS_TEMPLATE"}
CLASSES |= {"CLASS_TEMPLATE_PARTIAL_SPECIALIZATION"}
ALIASES = {"TYPEDEF_DECL", "TYPE_ALIAS_DECL", "TYPE_ALIAS_TEMPLATE_DECL"}
FUNCTIONS = {"FUNCTION_DECL", "FUNCTION_TEMPLATE", "CXX_METHOD", "CONSTRUCTOR"}
FUNCTIONS |= {"CONVERSION_FUNCTION"}
# libclang does not expose variable templates, but it names them.
VALUES = {"VAR_DECL", "FIELD_DECL", "ENUM_CONSTANT_DECL", "UNEXPOSED_DECL", "CONCEPT_DECL"}
CONSTRUCTOR = "(constructor)"

# Declarations by name.
Scope = dict[str, list[Cursor]]


def kind(cursor: Cursor) -> str:
    return str(cursor.kind.name)


def children(cursor: Cursor, *kinds: str) -> list[Cursor]:
    return [child for child in cursor.get_children() if kind(child) in kinds]


def is_public(cursor: Cursor) -> bool:
    return cursor.access_specifier.name not in ("PRIVATE", "PROTECTED")


def name_of(cursor: Cursor) -> str:
    name = str(cursor.spelling)
    templated = kind(cursor)
    if templated == "FUNCTION_TEMPLATE":
        templated = cindex.CursorKind.from_id(
            cindex.conf.lib.clang_getTemplateCursorKind(cursor)
        ).name
    if templated == "CONSTRUCTOR":
        return CONSTRUCTOR
    if name == "operator<<":
        # There is one for each enumeration.
        printed = children(children(cursor, "PARM_DECL")[-1], "TYPE_REF")
        if printed and kind(printed[0].referenced) == "ENUM_DECL":
            return f"{name}({printed[0].referenced.spelling})"
    # The spelling of a dependent type differs between libraries.
    return "(conversion)" if templated == "CONVERSION_FUNCTION" else name


def used_declarations(using: Cursor) -> list[Cursor]:
    """What a using-declaration names; nothing if that depends on a template parameter."""
    library = cindex.conf.lib
    found = []
    for reference in children(using, "OVERLOADED_DECL_REF"):
        for index in range(library.clang_getNumOverloadedDecls(reference)):
            target = library.clang_getOverloadedDecl(reference, index)
            found.append(cindex.Cursor.from_cursor_result(target, using))
    return found


def declare(scope: Scope, cursor: Cursor) -> None:
    if kind(cursor) == "USING_DECLARATION":
        for target in used_declarations(cursor):
            declare(scope, target)
    elif kind(cursor) == "FRIEND_DECL":
        for function in children(cursor, *FUNCTIONS):
            if function.spelling.startswith("operator"):
                declare(scope, function)
    elif kind(cursor) in CLASSES | ALIASES | FUNCTIONS | VALUES | {"ENUM_DECL"}:
        is_unscoped = kind(cursor) == "ENUM_DECL" and not cursor.is_scoped_enum()
        is_unnamed = cursor.is_anonymous() or not cursor.spelling
        if is_unscoped or is_unnamed:
            for member in cursor.get_children():
                declare(scope, member)
        if not is_unnamed and not cursor.spelling.startswith("<deduction"):
            scope[name_of(cursor)].append(cursor)


class Library:
    """The namespaces and classes of one translation unit."""

    def __init__(self, headers: Iterable[str], flags: list[str]) -> None:
        resources = subprocess.check_output([COMPILER, "-print-resource-dir"], text=True).strip()
        flags = [*flags, "-std=c++17", "-w", "--offload-host-only", f"-resource-dir={resources}"]
        source = "".join(f"#include <{header}>\n" for header in headers)
        self._unit = cindex.TranslationUnit.from_source(
            "all.cu",
            flags,
            [("all.cu", source)],
            cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES,
        )
        for message in self._unit.diagnostics:
            if message.severity >= cindex.Diagnostic.Error:
                sys.exit(f"the headers do not compile: {message}")
        self._parts: Scope = defaultdict(list)
        self._specialisations: Scope = defaultdict(list)
        self._index(self._unit.cursor, "")

    def _index(self, parent: Cursor, path: str) -> None:
        for child in parent.get_children():
            if kind(child) == "NAMESPACE":
                is_inline = cindex.conf.lib.clang_Cursor_isInlineNamespace(child)
                inner = path if is_inline else f"{path}::{child.spelling}"
                self._parts[inner.removeprefix("::")].append(child)
                self._index(child, inner)
            elif kind(child) in CLASSES:
                self._specialisations[f"{parent.get_usr()}::{child.spelling}"].append(child)

    def namespace(self, name: str) -> Scope:
        scope: Scope = defaultdict(list)
        used = set()
        for part in self._parts[name]:
            for child in part.get_children():
                declare(scope, child)
                if kind(child) == "USING_DIRECTIVE":
                    used.add(children(child, "NAMESPACE_REF")[-1].referenced.get_usr())
        for path, parts in list(self._parts.items()):
            if path != name and parts and parts[0].get_usr() in used:
                for member, declarations in self.namespace(path).items():
                    scope[member] += declarations
        return scope

    def members(self, declarations: list[Cursor]) -> Scope:
        """The public members of a class: its own, its specialisations' and its bases'."""
        scope: Scope = defaultdict(list)
        seen: set[str] = set()
        for declaration in declarations:
            self._add_members(scope, declaration, seen)
        return scope

    def _add_members(self, scope: Scope, cursor: Cursor, seen: set[str]) -> None:
        if cursor.get_usr() in seen:
            return
        seen.add(cursor.get_usr())
        if kind(cursor) in ALIASES:
            alias = next(iter(children(cursor, "TYPE_ALIAS_DECL")), cursor)
            self._add_named_classes(scope, alias, seen)
        elif kind(cursor) == "ENUM_DECL":
            for constant in cursor.get_children():
                declare(scope, constant)
        elif kind(cursor) in CLASSES:
            family = f"{cursor.semantic_parent.get_usr()}::{cursor.spelling}"
            for body in self._specialisations.get(family) or [cursor.get_definition() or cursor]:
                self._add_body(scope, body, seen)

    def _add_body(self, scope: Scope, body: Cursor, seen: set[str]) -> None:
        for child in filter(is_public, body.get_children()):
            if kind(child) == "CXX_BASE_SPECIFIER":
                for name, declarations in self._inherited([child], seen).items():
                    if name != CONSTRUCTOR:
                        scope[name] += declarations
            elif kind(child) == "USING_DECLARATION":
                # It may bring up constructors, or a member of a base that is not public.
                inherited = self._inherited(children(body, "CXX_BASE_SPECIFIER"), {body.get_usr()})
                words = [token.spelling for token in child.get_tokens()]
                names_a_class = bool({body.spelling, *words[:-1]} & set(words[-1:]))
                name = CONSTRUCTOR if names_a_class else child.spelling
                scope[name] += inherited.get(name, [child])
            else:
                declare(scope, child)

    def _inherited(self, bases: list[Cursor], seen: set[str]) -> Scope:
        scope: Scope = defaultdict(list)
        for base in bases:
            self._add_named_classes(scope, base, set(seen))
        return scope

    def _add_named_classes(self, scope: Scope, cursor: Cursor, seen: set[str]) -> None:
        """Adds the members of the class that an alias or a base names."""
        named = [ref.referenced for ref in children(cursor, "TEMPLATE_REF", "TYPE_REF")]
        if named and not passes_on_an_argument(named[0]):
            named = named[:1]
        if any(token.spelling == "typename" for token in list(cursor.get_tokens())[:5]):
            # As in `typename Choice<T>::type`.
            choice: Scope = defaultdict(list)
            for target in named:
                self._add_members(choice, target, set(seen))
            named = choice.get("type", named)
        for target in named:
            self._add_members(scope, target, seen)


def passes_on_an_argument(template: Cursor) -> bool:
    """Whether it chooses among its arguments, or derives from one."""
    bases = [base.type.spelling for base in children(template, "CXX_BASE_SPECIFIER")]
    parameters = [parameter.spelling for parameter in children(template, "TEMPLATE_TYPE_PARAMETER")]
    return template.spelling in ("conditional_t", "_If") or bool(set(bases) & set(parameters))


@dataclass(frozen=True)
class Overload:
    fewest: int  # Arguments
    most: int
    is_variadic: bool
    takes_storage: bool
    owner: str  # Each specialisation of a class is an owner of its own.
    signature: str  # The host's and the device's overload share one.


def has_default(parameter: Cursor) -> bool:
    name_end = parameter.location.offset
    return any(
        child.kind.is_expression()
        and child.extent.end.offset > name_end
        and child.extent.end.offset == parameter.extent.end.offset
        for child in parameter.get_children()
    )


def overloads(declarations: list[Cursor]) -> set[Overload]:
    found = set()
    for function in declarations:
        if kind(function) in FUNCTIONS and function.availability.name != "NOT_AVAILABLE":
            parameters = children(function.canonical, "PARM_DECL")
            types = [parameter.type.spelling for parameter in parameters]
            packs = sum(name.endswith("...") for name in types)
            fewest = len(types) - packs - sum(map(has_default, parameters))
            most = sys.maxsize if packs else len(types)
            takes_storage = len(types) > 1 and types[0] == "void *" and types[1].endswith("_t &")
            owner = function.semantic_parent.get_usr()
            found.add(Overload(fewest, most, packs > 0, takes_storage, owner, function.get_usr()))
    return found


def lacking_overloads(theirs: set[Overload], ours: set[Overload]) -> Iterator[str]:
    """Compares, for each number of arguments, how many overloads take that many."""
    for takes_storage in (False, True):
        wanted = [one for one in theirs if one.takes_storage == takes_storage]
        offered = [one for one in ours if one.takes_storage == takes_storage]
        counts = {one.fewest for one in wanted if one.is_variadic}
        for one in wanted:
            counts.update(() if one.is_variadic else range(one.fewest, one.most + 1))
        for count in sorted(counts):
            owners = Counter(one.owner for one in wanted if one.fewest <= count <= one.most)
            needed = max(owners.values())
            fitting = [one for one in offered if one.fewest <= count <= one.most]
            if len(fitting) < needed and not any(one.is_variadic for one in fitting):
                yield f"/{count} {len(fitting)} of {needed}"


class Comparison:
    def __init__(self, peer: Library, folder: Path, ours: Library) -> None:
        self._peer = peer
        self._folder = folder
        self._ours = ours

    def gaps(self, their_name: str, our_name: str) -> Iterator[tuple[str, str]]:
        """The peer's header and name of all that is lacking in a namespace."""
        for inner in ("", "::internal"):
            theirs = self._peer.namespace(their_name + inner)
            ours = self._ours.namespace(our_name + inner)
            prefix = "internal::" if inner else ""
            for name, declarations in theirs.items():
                header = next(filter(None, map(self._header, declarations)), None)
                if header:
                    for gap in self._compare({name: declarations}, ours, prefix):
                        yield header, gap

    def _header(self, cursor: Cursor) -> str | None:
        path = Path(cursor.location.file.name).resolve()
        return str(path.relative_to(self._folder)) if path.is_relative_to(self._folder) else None

    def _compare(self, theirs: Scope, ours: Scope, prefix: str) -> Iterator[str]:
        for name, declarations in theirs.items():
            if name.startswith("_") or not any(map(self._header, declarations)):
                continue
            if name.startswith("operator") and name not in ("operator()", "operator[]"):
                # A member and a friend count their arguments differently. Assignments are implied.
                if name not in ours and name != "operator=":
                    yield prefix + name
            elif name == CONSTRUCTOR or name in ours:
                wanted = overloads([one for one in declarations if not is_implied(one, ours)])
                for gap in lacking_overloads(wanted, overloads(ours.get(name, []))):
                    yield prefix + name + gap
                # A member alias often names its own class.
                classes = [one for one in declarations if not prefix or kind(one) not in ALIASES]
                inner = self._peer.members(classes), self._ours.members(ours.get(name, []))
                yield from self._compare(*inner, f"{prefix}{name}::")
            else:
                yield prefix + name


def is_implied(function: Cursor, our_class: Scope) -> bool:
    """Whether it is a constructor that the compiler writes for our class."""
    if kind(function) != "CONSTRUCTOR":
        return False
    if function.is_copy_constructor() or function.is_move_constructor():
        return True
    return not children(function, "PARM_DECL") and not our_class.get(CONSTRUCTOR)


def read_omissions() -> list[str]:
    lines = Path(__file__).with_suffix(".txt").read_text().splitlines()
    return [line.strip() for line in lines if line.strip() and not line.startswith("#")]


def headers_in(folder: Path, *patterns: str) -> list[str]:
    paths = (path for pattern in patterns for path in folder.glob(pattern))
    return sorted(str(path.relative_to(folder)) for path in paths)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path, metavar="PEER")
    parser.add_argument("--rocm", default=os.environ.get("ROCM_PATH", "/opt/rocm"))
    parser.add_argument("--cuda", default=os.environ.get("CUDA_PATH", "/usr/local/cuda"))
    options = parser.parse_args()
    folder = options.peer.resolve()
    amd = ["-xhip", f"--rocm-path={options.rocm}", "-isystem", f"{options.rocm}/include"]
    nvidia = ["-xcuda", f"--cuda-path={options.cuda}", "--offload-arch=sm_90"]
    nvidia += ["-isystem", f"{options.cuda}/include/cccl"]

    beside = [f"-I{folder}/{part}" for part in ("thrust", "libcudacxx/include")]
    if (folder / "cub/cub").is_dir():
        folder /= "cub"
    our_headers = ["hipcub/hipcub.hpp"]
    views = [
        ("amd", "hipcub", Library(our_headers, [f"-I{ROOT}", *amd])),
        ("nvidia", "hipcub", Library(our_headers, [f"-I{ROOT}", *nvidia])),
    ]
    if (folder / "cub/cub.cuh").is_file():
        name = "cub"
        headers = headers_in(folder, *(f"cub/{layer}*.cuh" for layer in LAYERS))
        peer = Library(headers, [f"-I{folder}", *beside, *nvidia])
        dropin = ROOT / "dropin"
        flags = [f"-I{ROOT}", f"-I{dropin}", "-include", "cuda_runtime.h", *amd]
        views.append(("dropin", "cub", Library(headers_in(dropin, "cub/**/*.cuh"), flags)))
    elif (folder / "hipcub/backend/rocprim").is_dir():
        name = "hipcub"
        headers = headers_in(folder, "hipcub/*.hpp", "hipcub/*/*.hpp")
        peer = Library(headers, [f"-I{folder}", *amd])
    else:
        parser.error(f"{folder} holds neither cub/cub.cuh nor hipcub/backend/rocprim")

    omissions = read_omissions()
    lacking = defaultdict(list)
    for view, our_name, ours in views:
        for header, gap in Comparison(peer, folder, ours).gaps(name, our_name):
            if not any(fnmatchcase(f"{view} {header} {gap}", one) for one in omissions):
                lacking[header, gap].append(view)
    for (header, gap), where in sorted(lacking.items()):
        print(",".join(where), header, gap)
    return 1 if lacking else 0


if __name__ == "__main__":
    sys.exit(main())
