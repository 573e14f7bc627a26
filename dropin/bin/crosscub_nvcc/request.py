"""What a command line asks for."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto


class Goal(Enum):
    PROGRAM = auto()
    OBJECTS = auto()
    ARCHIVE = auto()
    DEVICE_LINK = auto()
    PREPROCESSED = auto()
    DEPENDENCIES = auto()


class Language(Enum):
    """The values are clang's names."""

    CUDA = "hip"
    CXX = "c++"
    C = "c"
    ASSEMBLY = "assembler-with-cpp"


@dataclass(frozen=True)
class Input:
    path: str


@dataclass
class Request:
    goal: Goal = Goal.PROGRAM
    # The files, among the linker's flags, since their order matters to it.
    link_line: list[Input | str] = field(default_factory=list)
    language: Language | None = None
    is_hip: bool = False
    output: str = ""
    output_folder: str = ""
    targets: list[str] = field(default_factory=list)
    # NVIDIA's, as __CUDA_ARCH__ counts them.
    architectures: list[int] = field(default_factory=list)

    # Pairs such as ("-I", folder).
    include_folders: list[tuple[str, str]] = field(default_factory=list)
    # For every run of clang, the link included.
    flags: list[str] = field(default_factory=list)
    host_flags: list[str] = field(default_factory=list)
    device_flags: list[str] = field(default_factory=list)
    # The definitions by which nvcc tells CUDA source of its flags.
    feature_macros: list[str] = field(default_factory=list)
    cxx_standard: str = "gnu++17"
    c_standard: str = ""
    device_optimisation: str = ""
    device_debug: bool = False
    # Those of ftz, prec-div, prec-sqrt and fmad that were given.
    arithmetic: dict[str, bool] = field(default_factory=dict)
    fast_math: bool = False
    relocatable: bool = False
    per_thread_stream: bool = False
    host_compiler: str = ""
    mpi_compiler: str = ""
    archiver: str = "ar"

    write_dependencies: bool = False
    system_dependencies: bool = False
    phony_dependencies: bool = False
    dependency_file: str = ""
    dependency_targets: list[str] = field(default_factory=list)

    run: bool = False
    run_arguments: list[str] = field(default_factory=list)
    forward_unknown: bool = False
    verbose: bool = False
    dry_run: bool = False
    show_help: bool = False
    show_version: bool = False
    show_toolkit: bool = False
    silent: bool = False
    warnings: list[str] = field(default_factory=list)

    @property
    def inputs(self) -> list[str]:
        return [item.path for item in self.link_line if isinstance(item, Input)]

    def defines(self, macro: str) -> bool:
        return any(flag.partition("=")[0] == f"-D{macro}" for flag in self.flags)

    def ignore(self, flag: str, reason: str) -> None:
        self.warnings.append(f"ignoring '{flag}': {reason}")
