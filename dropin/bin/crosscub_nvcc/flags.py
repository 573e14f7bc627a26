"""nvcc's flags, and what each does to a request."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from . import nvidia
from .messages import Refusal
from .request import Goal, Input, Language, Request


class Value(Enum):
    NONE = auto()
    NEEDED = auto()  # -name VALUE or -name=VALUE
    JOINED = auto()  # Those, or -nVALUE


@dataclass(frozen=True)
class Use:
    """One flag on a command line."""

    name: str
    value: str
    as_written: str

    def choice(self, *choices: str) -> str:
        if self.value not in choices:
            raise Refusal(f"'{self.as_written}': the value must be one of {', '.join(choices)}")
        return self.value

    def is_true(self) -> bool:
        return self.choice("true", "false") == "true"

    def items(self) -> list[str]:
        """The items of a comma list. Quotes, parentheses and a backslash protect a comma."""
        if names_existing_path(self.value):
            return [self.value]
        items = re.findall(r'(?:\\.|"[^"]*"|\([^()]*\)|[^,])+', self.value)
        return [item.replace("\\,", ",") for item in items]

    def paths(self) -> list[str]:
        return [item if os.path.exists(item) else item.strip('"') for item in self.items()]

    def words(self) -> list[str]:
        """The flags for another tool. nvcc hands each item to a shell, which splits it again."""
        words = []
        for item in [self.value] if self.value.startswith("-Wl,") else self.items():
            if names_existing_path(item):
                words.append(item)
            else:
                words += split_words(item, self.as_written)
        return words


def names_existing_path(text: str) -> bool:
    """Such a path is one word, whatever spaces, commas or quotes it holds."""
    return os.path.exists(re.sub(r"^-[IL]|^-[-\w]+=", "", text))


def split_words(text: str, origin: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise Refusal(f"cannot read '{origin}': {error}") from error


Action = Callable[[Request, Use], None]
FLAGS: dict[str, tuple[Value, Action]] = {}


def flag(names: str, value: Value = Value.NONE) -> Callable[[Action], Action]:
    def register(action: Action) -> Action:
        FLAGS.update(dict.fromkeys(names.split(), (value, action)))
        return action

    return register


def sets(names: str, **fields: object) -> None:
    flag(names)(lambda request, _: vars(request).update(fields))


def stores(names: str, field: str) -> None:
    flag(names, Value.NEEDED)(lambda request, use: setattr(request, field, use.value))


def becomes(names: str, field: str, *clang_flags: str) -> None:
    @flag(names)
    def add(request: Request, _: Use) -> None:
        getattr(request, field).extend(clang_flags)


def needless(names: str, value: Value = Value.NONE) -> None:
    flag(names, value)(lambda _request, _use: None)


def ignored(reason: str, names: str, value: Value = Value.NONE) -> None:
    flag(names, value)(lambda request, use: request.ignore(use.as_written, reason))


def refused(reason: str, names: str, value: Value = Value.NONE) -> None:
    @flag(names, value)
    def refuse(_: Request, use: Use) -> None:
        raise Refusal(f"cannot honour '{use.as_written}': {reason}")


# What to make

GOALS = {
    "--link -link": Goal.PROGRAM,
    "--compile -c --device-w -dw --device-c -dc": Goal.OBJECTS,
    "--lib -lib": Goal.ARCHIVE,
    "--device-link -dlink": Goal.DEVICE_LINK,
    "--preprocess -E": Goal.PREPROCESSED,
    "--generate-dependencies -M --generate-nonsystem-dependencies -MM": Goal.DEPENDENCIES,
}


@flag(" ".join(GOALS))
def choose_goal(request: Request, use: Use) -> None:
    goal = next(goal for names, goal in GOALS.items() if use.name in names.split())
    # Makefiles add -E or -M to their usual flags, so the earliest stage wins.
    request.goal = max(request.goal, goal, key=list(GOALS.values()).index)
    request.relocatable |= use.name in ("--device-c", "-dc")
    request.system_dependencies |= use.name in ("--generate-dependencies", "-M")


sets("--run -run", run=True)
sets("--help -h", show_help=True)
sets("--version -V", show_version=True)
sets("--cuda-home", show_toolkit=True)
sets("--verbose -v", verbose=True)
sets("--dryrun -dryrun", dry_run=True, verbose=True)
stores("--output-file -o", "output")
stores("--output-directory -odir", "output_folder")
stores("--archiver-binary -arbin", "archiver")
sets(
    "--forward-unknown-to-host-compiler -forward-unknown-to-host-compiler"
    " --forward-unknown-to-host-linker -forward-unknown-to-host-linker"
    " --forward-unknown-opts -forward-unknown-opts",
    forward_unknown=True,
)


@flag("--run-args -run-args", Value.NEEDED)
def add_run_arguments(request: Request, use: Use) -> None:
    request.run_arguments += use.words()


sets("--generate-nonsystem-dependencies-with-compile -MMD", write_dependencies=True)
sets("--generate-dependencies-with-compile -MD", write_dependencies=True, system_dependencies=True)
sets("--generate-dependency-targets -MP", phony_dependencies=True)
stores("--dependency-output -MF", "dependency_file")


@flag("--dependency-target-name -MT", Value.NEEDED)
def add_dependency_target(request: Request, use: Use) -> None:
    request.dependency_targets.append(use.value)


# The source


@flag("--x -x", Value.NEEDED)
def choose_language(request: Request, use: Use) -> None:
    languages = {"cu": Language.CUDA, "c++": Language.CXX, "c": Language.C, "hip": Language.CUDA}
    request.language = languages[use.choice(*languages)]
    request.is_hip = use.value == "hip"


@flag("--std -std", Value.NEEDED)
def choose_standard(request: Request, use: Use) -> None:
    if "++" not in use.value:
        request.c_standard = use.value
    elif old := re.fullmatch(r"(c|gnu)\+\+(98|03|0x|11|1y|14)", use.value):
        request.cxx_standard = f"{old[1]}++17"
        request.warnings.append(f"raising '{use.as_written}' to C++17, which the headers need")
    else:
        request.cxx_standard = use.value


@flag("--define-macro -D", Value.JOINED)
def define_macros(request: Request, use: Use) -> None:
    items = use.items()
    if not all(re.match(r"[A-Za-z_]\w*($|[=(])", item) for item in items):
        items = [use.value]  # The commas are part of one value.
    request.flags += ["-D" + item.replace('\\"', '"') for item in items]


@flag("--undefine-macro -U", Value.JOINED)
def undefine_macros(request: Request, use: Use) -> None:
    request.flags += [f"-U{item}" for item in use.items()]


@flag("--include-path -I", Value.JOINED)
def add_include_folders(request: Request, use: Use) -> None:
    request.include_folders += [("-I", path) for path in use.paths()]


@flag("--system-include -isystem", Value.JOINED)
def add_system_include_folders(request: Request, use: Use) -> None:
    request.include_folders += [("-isystem", path) for path in use.paths()]


@flag("--pre-include -include", Value.NEEDED)
def include_first(request: Request, use: Use) -> None:
    for path in use.paths():
        request.flags += ["-include", path]


@flag("--ftemplate-depth -ftemplate-depth", Value.NEEDED)
@flag("--ftemplate-backtrace-limit -ftemplate-backtrace-limit", Value.NEEDED)
def set_template_limit(request: Request, use: Use) -> None:
    request.flags.append(f"-{use.name.lstrip('-')}={use.value}")


becomes("--no-exceptions -noeh", "flags", "-fno-exceptions")

# Host code

becomes("--debug -g", "host_flags", "-g")
becomes("--profile -pg", "host_flags", "-pg")


@flag("--optimize -O", Value.JOINED)
def optimise_host(request: Request, use: Use) -> None:
    if not re.fullmatch(r"\d+|[sgz]|fast", use.value):
        raise Refusal(f"'{use.as_written}': the level must be a number")
    level = min(int(use.value), 3) if use.value.isdigit() else use.value
    request.host_flags += ["-O3", "-ffast-math"] if level == "fast" else [f"-O{level}"]


@flag("--compiler-bindir -ccbin", Value.NEEDED)
def choose_host_compiler(request: Request, use: Use) -> None:
    request.host_compiler = use.value
    if re.fullmatch(r"mpi(cc|CC|cxx|c\+\+)(\.\w+)?", os.path.basename(use.value)):
        request.mpi_compiler = use.value


@flag("--machine -m", Value.NEEDED)
def check_word_size(_: Request, use: Use) -> None:
    use.choice("64")


# Device code

ARCHITECTURE = r"(?:sm|compute|lto)_([1-9]\d{1,2})[af]?"


@flag("--gpu-architecture -arch --offload-arch", Value.NEEDED)
def add_targets(request: Request, use: Use) -> None:
    for item in use.items():
        if item.startswith("gfx"):
            request.targets.append(item)
        elif nvidias := re.fullmatch(ARCHITECTURE, item):
            request.architectures.append(10 * int(nvidias[1]))
        elif item not in ("native", "all", "all-major"):
            raise Refusal(f"'{use.as_written}' names no NVIDIA or AMD architecture")


@flag("--generate-code -gencode", Value.NEEDED)
def add_architecture(request: Request, use: Use) -> None:
    named = re.search(rf"\barch=\W*{ARCHITECTURE}\b", use.value)
    if not named:
        raise Refusal(f"'{use.as_written}' lacks an architecture, such as arch=compute_80")
    request.architectures.append(10 * int(named[1]))


@flag("--relocatable-device-code -rdc", Value.NEEDED)
def choose_relocatable(request: Request, use: Use) -> None:
    request.relocatable = use.is_true()


@flag("--default-stream -default-stream", Value.NEEDED)
def choose_default_stream(request: Request, use: Use) -> None:
    request.per_thread_stream = use.choice("legacy", "null", "per-thread") == "per-thread"


@flag("--ftz -ftz --prec-div -prec-div --prec-sqrt -prec-sqrt --fmad -fmad", Value.NEEDED)
def choose_arithmetic(request: Request, use: Use) -> None:
    request.arithmetic[use.name.lstrip("-")] = use.is_true()


RESOURCE_USAGE = "-Rpass-analysis=kernel-resource-usage"
sets("--use_fast_math -use_fast_math", fast_math=True)
sets("--device-debug -G", device_debug=True)
becomes("--generate-line-info -lineinfo", "device_flags", "-gline-tables-only")
becomes("--resource-usage -res-usage", "device_flags", RESOURCE_USAGE)

# clang allows these anyway, but libraries ask.
becomes(
    "--extended-lambda -extended-lambda --expt-extended-lambda -expt-extended-lambda",
    "feature_macros",
    "-D__CUDACC_EXTENDED_LAMBDA__",
)
becomes(
    "--expt-relaxed-constexpr -expt-relaxed-constexpr",
    "feature_macros",
    "-D__CUDACC_RELAXED_CONSTEXPR__",
)


@flag("--dopt -dopt", Value.NEEDED)
def optimise_device(request: Request, use: Use) -> None:
    use.choice("on")
    request.device_optimisation = "-O3"


@flag("--ptxas-options -Xptxas", Value.NEEDED)
def add_assembler_flags(request: Request, use: Use) -> None:
    others = []
    for word in use.words():
        if word in ("-v", "--verbose"):
            request.device_flags.append(RESOURCE_USAGE)
        elif re.fullmatch("-O[0-3]", word):
            request.device_optimisation = "-Og" if word == "-O0" else word
        else:
            others.append(word)
    if others:
        request.ignore(f"{use.name} {','.join(others)}", "there is no ptxas on AMD")


# Warnings

WARNING_KINDS: dict[str, list[str] | None] = {
    "all-warnings": [],  # A project that nvcc and g++ pass would stop at clang's other warnings.
    "reorder": ["-Werror=reorder"],
    "deprecated-declarations": ["-Werror=deprecated-declarations"],
    "cross-execution-space-call": [],  # Always an error.
    "default-stream-launch": None,
    "missing-launch-bounds": None,
    "ext-lambda-captures-this": None,
}


@flag("--Werror -Werror", Value.NEEDED)
def make_warnings_errors(request: Request, use: Use) -> None:
    for kind in use.items():
        flags = WARNING_KINDS.get(kind, [f"-Werror={kind}"])
        if flags is None:
            request.ignore(f"{use.name} {kind}", "clang has no such warning")
        else:
            request.flags += flags


@flag("--disable-warnings -w")
def disable_warnings(request: Request, _: Use) -> None:
    request.silent = True
    request.flags.append("-w")


becomes("--Wreorder", "flags", "-Wreorder")
becomes("--Wno-deprecated-declarations", "flags", "-Wno-deprecated-declarations")

# Linking


def add_to_link_line(request: Request, word: str, *items: Input | str) -> None:
    """Adds the items, unless the word names one of NVIDIA's libraries."""
    library = nvidia.library_name(word)
    if nvidia.OTHER_LIBRARIES.fullmatch(library):
        request.ignore(word, "NVIDIA's libraries do not run on AMD")
    elif not nvidia.RUNTIME_LIBRARIES.fullmatch(library):
        request.link_line += items


@flag("--library -l", Value.JOINED)
def add_libraries(request: Request, use: Use) -> None:
    for item in use.items():
        add_to_link_line(request, f"-l{item}", f"-l{item}")


@flag("--library-path -L", Value.JOINED)
def add_library_folders(request: Request, use: Use) -> None:
    request.link_line += [f"-L{path}" for path in use.paths()]


@flag("--linker-options -Xlinker", Value.NEEDED)
def add_linker_flags(request: Request, use: Use) -> None:
    for word in use.words():
        add_to_link_line(request, word, "-Xlinker", word)


becomes("--shared -shared", "link_line", "-shared")

# Flags that ask for what clang does anyway, or that change nothing that the user can see.

needless(
    "--m64 -m64 --allow-unsupported-compiler -allow-unsupported-compiler"
    " --Wno-deprecated-gpu-targets -Wno-deprecated-gpu-targets --dlink-time-opt -dlto --lto -lto"
    " --extra-device-vectorization -extra-device-vectorization --no-compress -no-compress"
    " --display-error-number -err-no --no-display-error-number -no-err-no"
    " --objdir-as-tempdir -objtemp --dont-use-profile -noprof --use-local-env -use-local-env"
    " --jobserver -jobserver"
)
needless(
    "--gpu-code -code --fatbin-options -Xfatbin --cudart -cudart --cudadevrt -cudadevrt"
    " --diag-suppress -diag-suppress --libdevice-directory -ldir --target-directory -target-dir"
    " --split-compile -split-compile --split-compile-extended -split-compile-extended"
    " --static-global-template-stub -static-global-template-stub",
    Value.NEEDED,
)
needless("--threads -t", Value.JOINED)

# Flags that cannot be honoured, though the program is right without them.

ignored(
    "clang has no such setting",
    "--restrict -restrict --keep-device-functions -keep-device-functions"
    " --source-in-ptx -src-in-ptx --extensible-whole-program -ewp --gen-opt-lto -gen-opt-lto"
    " --no-host-device-initializer-list -nohdinitlist --no-host-device-move-forward"
    " -nohdmoveforward --no-device-link -nodlink --relocatable-ptx -reloc-ptx",
)
ignored(
    "clang has no such setting",
    "--maxrregcount -maxrregcount --optimization-info -opt-info --Ofast-compile -Ofc --entries -e"
    " --diag-error -diag-error --diag-warn -diag-warn --brief-diagnostics -brief-diag"
    " --jump-table-density -jtd --device-stack-protector -device-stack-protector"
    " --compress-mode -compress-mode --frandom-seed -frandom-seed --time -time"
    " --fdevice-time-trace -fdevice-time-trace --sanitize -sanitize"
    " --device-entity-has-hidden-visibility -device-entity-has-hidden-visibility",
    Value.NEEDED,
)
ignored(
    "clang has no such warning",
    "--Wdefault-stream-launch -Wdefault-stream-launch --Wmissing-launch-bounds"
    " -Wmissing-launch-bounds --Wext-lambda-captures-this -Wext-lambda-captures-this",
)
ignored(
    "that tool has no part in an AMD build",
    "--nvlink-options -Xnvlink --cudafe-options -Xcudafe -Xcicc",
    Value.NEEDED,
)
ignored("the archive is always made anew", "--archive-options -Xarchive", Value.NEEDED)
ignored("no intermediate files are kept", "--keep -keep --save-temps -save-temps")
ignored("no intermediate files are kept", "--keep-dir -keep-dir", Value.NEEDED)

# Flags without which the result would be something else than was asked for.

refused(
    "that kind of output exists only for NVIDIA GPUs",
    "--ptx -ptx --cubin -cubin --fatbin -fatbin --cuda -cuda --optix-ir -optix-ir --ltoir -ltoir"
    " --compile-as-tools-patch -astoolspatch",
)
refused("AMD GPUs need 64-bit host code", "--m32 -m32 --no-align-double")
refused(
    "the targets are AMD's; name them in CROSSCUB_ARCH",
    "--list-gpu-code -code-ls --list-gpu-arch -arch-ls",
)
refused(
    "this step has no counterpart here",
    "--clean-targets -clean --relocatable-link -r --fdevice-syntax-only -fdevice-syntax-only"
    " --augment-host-linker-script -aug-hls",
)
refused("this step has no counterpart here", "--host-linker-script -hls", Value.NEEDED)
