"""Usage: public_view.py ROOT OUTPUT

Writes each public header to OUTPUT as its users see it, for Doxygen to read. Fails if a public
declaration has no `///` comment.

Doxygen cannot do this alone. Many public classes are aliases of classes in `detail`, or inherit
their members from them, and many public names are declared in a backend's header. Here such a class
gets those members as its own, and each name moves to the header that users include for it.
"""

from __future__ import annotations

import re
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from declarations import Declaration, Header, split, take_arguments

FOLDERS = ["hipcub", "hipcub_core", "rocprim_backend", "kernel_backend"]

# The public header of the names in these. That of rocprim_backend/X is otherwise hipcub/X.
PUBLIC_HEADERS = {
    "hipcub_core/call/environment.hpp": "hipcub.hpp",
    "hipcub_core/mdspan/": "util_mdspan.hpp",
    "hipcub_core/platform/config.hpp": "config.hpp",
    "hipcub_core/types/base_traits.hpp": "util_type.hpp",
    "hipcub_core/types/functors.hpp": "thread/thread_operators.hpp",
    "hipcub_core/types/operator_adaptors.hpp": "thread/thread_operators.hpp",
    "hipcub_core/types/radix_key.hpp": "device/dispatch/dispatch_common.hpp",
    "hipcub_core/types/vendor_types.hpp": "util_type.hpp",
    "rocprim_backend/agent/": "agent/single_pass_scan_operators.hpp",
    "rocprim_backend/block/load_direct.hpp": "block/block_load.hpp",
    "rocprim_backend/block/store_direct.hpp": "block/block_store.hpp",
    "rocprim_backend/numeric_traits.hpp": "util_type.hpp",
}

# The group in pages.dox of a public header, by the start of its path.
GROUPS = {
    "device/dispatch/": "dispatch",
    "device/": "device",
    "hipcub.hpp": "environments",
    "thrust.hpp": "thrust",
    "block/": "block",
    "warp/": "warp",
    "util_ptx.hpp": "intrinsics",
    "thread/thread_operators.hpp": "operators",
    "thread/": "thread",
    "iterator/": "iterators",
    "agent/": "grid",
    "grid/": "grid",
    "util_type.hpp": "types",
    "tuple.hpp": "types",
    "util_mdspan.hpp": "mdspans",
    "": "utilities",
}

# How an internal name reads in a signature. `{0}` is its first template argument. Any other name
# from `detail` reads as "unspecified".
READABLE = {
    r"HIPCUB_DEVICE": "__device__",
    r"HIPCUB_HOST_DEVICE": "__host__ __device__",
    r"HIPCUB_(HOST|FORCEINLINE|RUNTIME_FUNCTION)|inline": "",
    r"HIPCUB_DETAIL_CONSTANT_ON_BOTH_SIDES": "constexpr",
    r"if_items_t": "T",
    r"typename Strategy::TempStorage": "TempStorage",
    r"kRank": "Extents::rank()",
    r"detail::if_\w+_t": "hipError_t",
    r"detail::StreamOf": "Environment",
    r"detail::kWholeWarp": "HIPCUB_WARP_THREADS",
    r"detail::(value|element)_t": "value_type_of<{0}>",
    r"detail::(either|answer)_t|ArrowProxy": "auto",
    r"(::)?(detail|backend|rocprim)(::\w+)+|AnySystemCategory|Prefer": "unspecified",
}

# The Doxyfile expands these to documented declarations.
EXPANDED_MACROS = r"HIPCUB_DETAIL_(SINGLE_CALL|SINGLE_CALL_OF|PRINTS_BY_NAME)"


def readable(text: str) -> str:
    for pattern, shown in READABLE.items():
        while match := re.search(rf"(?<![\w:])({pattern})\b", text):
            arguments, rest = take_arguments(text[match.end() :])
            text = text[: match.start()] + shown.format(*arguments) + rest
    return " ".join(re.sub(r"(typename )?unspecified::\w+", "unspecified", text).split())


def substitute(text: str, arguments: dict[str, str]) -> str:
    return re.sub(r"(?<![\w:])\w+", lambda word: arguments.get(word[0], word[0]), text)


def parameter_name(parameter: str) -> str:
    return split(parameter, " = ")[0].split()[-1]


def bases(declaration: Declaration) -> list[str]:
    """The base classes of a class, or what an alias stands for."""
    if declaration.kind == "using":
        return [declaration.text.removeprefix("using ")]
    parts = split(declaration.text, " [:=] ")
    return [base.removeprefix("public ") for part in parts[1:] for base in split(part)]


def is_specialisation(declaration: Declaration) -> bool:
    return bool(re.match(r"(class|struct) \w+<", declaration.text))


class Library:
    def __init__(self, headers: list[Header]) -> None:
        self.names: dict[str, list[Declaration]] = {}  # By their qualified names.
        for header in headers:
            self.index(header.declarations, "")

    def index(self, declarations: list[Declaration], scope: str) -> None:
        for each in declarations:
            if each.kind in ("namespace", "class", "alias"):
                self.names.setdefault(f"{scope}::{each.name}", []).append(each)
            if each.kind == "namespace":
                self.index(each.members, f"{scope}::{each.name}")

    def look_up(self, name: str, scope: str) -> str | None:
        """The qualified name that `name` has in `scope`."""
        while scope and f"{scope}::{name}" not in self.names:
            scope = scope.rpartition("::")[0]
        return f"{scope}::{name}" if scope else None

    def contents(
        self, owner: Declaration, scope: str, given: dict[str, str]
    ) -> tuple[list[Declaration], list[str]]:
        """The members of a class or alias with those from `detail`, and its other bases."""
        members = [replace(each, text=substitute(each.text, given)) for each in owner.members]
        hidden = {each.name for each in members}
        has_constructors_of_base = owner.kind != "class" or any(
            each.kind == "inherited constructors" for each in members
        )
        inherited: list[Declaration] = []
        public_bases: list[str] = []
        for base in bases(owner):
            base_members, base_bases = self.contents_of_type(substitute(base, given), scope)
            public_bases += base_bases
            for each in base_members:
                if each.name.startswith(("@", "~@")) and not has_constructors_of_base:
                    continue
                if each.name == "@" or each.name not in hidden or "friend " in each.text:
                    inherited.append(each)
        # Until the public name is known, that of a constructor is "@".
        own = {owner.name: "@"}
        members = [
            replace(each, name=substitute(each.name, own), text=substitute(each.text, own))
            if each.kind == "function"
            else each
            for each in members
        ]
        return inherited + members, public_bases

    def contents_of_type(self, text: str, scope: str) -> tuple[list[Declaration], list[str]]:
        name = re.split(r"<", text)[0]
        arguments, _ = take_arguments(text[len(name) :])
        if name == "std::conditional_t":
            return [m for each in arguments[1:] for m in self.contents_of_type(each, scope)[0]], []
        qualified = self.look_up(name, scope)
        if qualified is None or "::detail::" not in qualified:
            return [], [text] if qualified else []
        primary = self.names[qualified][0]
        given: dict[str, str] = {}
        for position, parameter in enumerate(primary.template or []):
            default = [substitute(value, given) for value in split(parameter, " = ")[1:]]
            for value in arguments[position : position + 1] or default:
                given[parameter_name(parameter)] = value
        return self.contents(primary, qualified.rpartition("::")[0], given)

    def public(self, declarations: list[Declaration], scope: str) -> Iterator[Declaration]:
        """The public declarations of a namespace, with each class complete."""
        for each in declarations:
            if each.kind == "namespace" and not each.name.startswith("detail"):
                inner = f"{scope}::{each.name}"
                if members := list(self.public(each.members, inner)):
                    yield replace(each, members=members)
            elif each.kind == "using namespace":
                for namespace in self.names[f"{scope}::{each.name}"]:
                    yield from namespace.members
            elif each.kind == "class":
                # One page has the members of all its specialisations.
                forms = self.names[f"{scope}::{each.name}"]
                primaries = [form for form in forms if not is_specialisation(form)]
                if each is max(primaries, key=lambda form: len(form.comment)):
                    yield self.complete(each, forms, scope)
            elif each.kind in ("alias", "using") and self.contents(each, scope, {})[0]:
                target = self.names.get(self.look_up(bases(each)[0], scope) or "", [each])[0]
                yield self.complete(replace(each, template=target.template), [each], scope)
            elif each.kind != "namespace":
                yield each

    def complete(self, shown: Declaration, forms: list[Declaration], scope: str) -> Declaration:
        members: dict[str, Declaration] = {}
        public_bases: list[str] = []
        itself = f"{shown.name}<{', '.join(map(parameter_name, shown.template or []))}>"
        for form in forms:
            own_members, own_bases = self.contents(form, scope, {})
            if not is_specialisation(form):
                public_bases += [base for base in own_bases if split(base, "<")[0] != shown.name]
            for each in own_members:
                if each.name == "TempStorage":
                    each = replace(each, kind="alias", text="using TempStorage = unspecified")
                elif each.kind == "class":
                    each = self.complete(each, [each], scope + "::detail")
                text = each.text.replace("@", shown.name).replace(itself, shown.name)
                key = f"{each.template} {text}" if each.kind != "alias" else each.name
                members.setdefault(key, replace(each, text=text))
        text = f"{'struct' if shown.text.startswith('struct') else 'class'} {shown.name}"
        if public_bases:
            text += " : " + ", ".join(f"public {split(base, '<')[0]}" for base in public_bases)
        constructors_first = sorted(members.values(), key=lambda each: each.name != "@")
        return replace(shown, kind="class", text=text, members=constructors_first)


class Writer:
    def __init__(self) -> None:
        self.faults: dict[str, None] = {}  # In their order, and each once.

    def comment(self, declaration: Declaration, header: str) -> str:
        if not declaration.comment:
            fault = f"{declaration.place}: no /// comment: {textwrap.shorten(declaration.text, 80)}"
            self.faults[fault] = None
        # Doxygen would link this word to the class of that name.
        text = re.sub(r"(?<![\w`])If\b", "%If", declaration.comment)
        if header and declaration.kind != "class":  # Doxygen names the header of a class.
            text += f"\n\nHeader: `<hipcub/{header}>`"
        return "/**\n" + "".join(f" * {line}\n" for line in text.splitlines()) + " */\n"

    def declaration(self, each: Declaration, header: str = "") -> str:
        """`header` is given for what is in no class."""
        if each.kind in ("ignored", "inherited constructors"):
            return ""
        if re.fullmatch(EXPANDED_MACROS, each.name):
            return f"{each.name}({re.split(r'[(,)]', each.text)[1]})\n"
        result = "" if each.text == "enum" else self.comment(each, header)
        if each.kind == "macro":
            return f"{result}#define {each.text}\n"
        if each.template and each.name != "TempStorage":
            parameters = [
                parameter
                for parameter in each.template
                if not re.search(r"enable_if_t|^(class|bool|int) =|^class Self\b", parameter)
            ]
            result += readable(f"template <{', '.join(parameters)}>") + "\n"
        if each.kind == "class":
            members = "".join(self.declaration(member) for member in each.members)
            return f"{result}{each.text} {{\npublic:\n{members}}};\n"
        if each.kind == "enum":
            members = "".join(f"{self.comment(item, '')}{item.text},\n" for item in each.members)
            return f"{result}{each.text} {{\n{members}}};\n"
        if each.kind == "using":
            return f"{result}using {each.name} = {readable(bases(each)[0])};\n"
        text = split(each.text, " = ")[0] if each.kind == "variable" else each.text
        return f"{result}{readable(text)};\n"

    def group(self, declarations: list[Declaration], group: str, header: str) -> str:
        result = ""
        for each in declarations:
            if each.kind == "namespace":
                comment = self.comment(each, "") if each.comment else ""
                members = self.group(each.members, group, header)
                result += f"{comment}namespace {each.name} {{\n{members}}}\n"
            elif text := self.declaration(each, header):
                result += f"/** \\addtogroup {group}\n @{{ */\n{text}/** @}} */\n"
        return result


def public_header(path: str) -> str:
    for start, header in PUBLIC_HEADERS.items():
        if path.startswith(start):
            return header
    return path.removeprefix("rocprim_backend/").removeprefix("hipcub/")


def each_once(macros: list[Declaration]) -> list[Declaration]:
    """The public macros among these. Any one of a macro's definitions may have its comment."""
    merged: dict[str, Declaration] = {}
    for macro in macros:
        first = merged.setdefault(macro.name, macro)
        first.text, first.comment = max(first.text, macro.text), first.comment or macro.comment
    return [macro for name, macro in merged.items() if not re.search(r"_DETAIL_|_$|^CUB_", name)]


def main(root: Path, output: Path) -> None:
    paths = sorted(path for folder in FOLDERS for path in (root / folder).rglob("*.hpp"))
    headers = [Header(root, str(path.relative_to(root))) for path in paths]
    library, writer = Library(headers), Writer()
    sources: dict[str, list[Header]] = {}
    for header in headers:
        sources.setdefault(public_header(header.path), []).append(header)

    for name, parts in sources.items():
        ours = [each for part in parts for each in part.declarations if each.name == "hipcub"]
        group = next(group for start, group in GROUPS.items() if name.startswith(start))
        text = writer.group(list(library.public(ours, "")), group, name)
        if (root / "hipcub" / name).exists() and "/detail/" not in name:
            macros = each_once([macro for part in parts for macro in part.macros])
            if text := text + writer.group(macros, "macros", name):
                (output / "hipcub" / name).parent.mkdir(parents=True, exist_ok=True)
                (output / "hipcub" / name).write_text(text)
        elif text:
            writer.faults[f"{parts[0].path}: has public names, but no PUBLIC_HEADERS entry"] = None
    if writer.faults:
        sys.exit("\n".join(writer.faults))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
