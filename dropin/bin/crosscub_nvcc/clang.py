"""The clang commands that carry out a request."""

from __future__ import annotations

import os
from functools import cached_property
from pathlib import Path

from . import device_link, macros, nvidia
from .includes import include_folders
from .request import Language, Request
from .toolchain import Toolchain, cuda_version, file_holds

# What nvcc and g++ accept, or accepted in the older C++ that the source may be written in.
LENIENCE = [
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-dynamic-exception-spec",
    "-Wno-reserved-user-defined-literal",
    "-Wno-vla-cxx-extension",
]
# nvcc's own pragmas, `#pragma unroll(4)`, a loop that cannot be unrolled, and `while (locked);`.
CUDA_LENIENCE = ["-Wno-unknown-pragmas", "-Wno-cuda-compat", "-Wno-pass-failed", "-Wno-empty-body"]
# nvcc's host pass skips device code, so a macro for __device__ may depend on __CUDA_ARCH__.
UNCHECKED_DEVICE_CALLS = "-fgpu-defer-diag"
# The old driver cannot link device code from an archive.
RELOCATABLE = ["-fgpu-rdc", "--offload-new-driver"]


def only_for(side: str, flags: list[str]) -> list[str]:
    return [word for flag in flags for word in (f"-Xarch_{side}", flag)]


class Clang:
    def __init__(self, request: Request, toolchain: Toolchain) -> None:
        self._request = request
        self._toolchain = toolchain
        self._driver = [
            request.mpi_compiler or str(toolchain.clang),
            "--driver-mode=g++",
            *toolchain.rocm_flags(),
            "-Wno-unused-command-line-argument",
            "-Wno-unknown-warning-option",
            "-Wno-ignored-optimization-argument",
        ]

    def environment(self, scratch: Path) -> dict[str, str]:
        environment = dict(os.environ, TMPDIR=str(scratch))
        for name in ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"):
            if name in environment:
                folders = environment[name].split(":")
                environment[name] = ":".join(f for f in folders if not nvidia.is_toolkit_include(f))
        if self._request.mpi_compiler:
            for name in ("OMPI_CC", "OMPI_CXX", "MPICH_CC", "MPICH_CXX"):
                environment[name] = str(self._toolchain.clang)
        return environment

    @cached_property
    def targets(self) -> list[str]:
        names = self._toolchain.choose_targets(self._request.targets)
        return [f"--offload-arch={name}" for name in names]

    def front_end(self, language: Language) -> list[str]:
        """A command that lacks its source, its stage and, for CUDA, its targets."""
        request = self._request
        command = [*self._driver, "-x", language.value, *self._include_flags()]
        command += self._nvcc_macros(language)
        if language is Language.CUDA:
            command += only_for("host", [UNCHECKED_DEVICE_CALLS])
            command += ["-include", "cuda_runtime.h", *self._device_flags()]
            command += only_for("host", ["-O0", *request.host_flags])
        else:
            command += ["-D__HIP_PLATFORM_AMD__", *request.host_flags]
        if request.per_thread_stream:
            command += ["-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"]
            command += ["-DHIP_API_PER_THREAD_DEFAULT_STREAM=1", "-fgpu-default-stream=per-thread"]
        command += map(macros.respell_definition, request.flags)
        if language in (Language.CUDA, Language.CXX):
            command += [f"-std={request.cxx_standard}", *LENIENCE]
        elif request.c_standard:
            command.append(f"-std={request.c_standard}")
        return command + (CUDA_LENIENCE if language is Language.CUDA else [])

    def as_nvcc_for_host(self) -> list[str]:
        """A command that lacks its source: plain C++, with nvcc's macros and no private copies."""
        macros_of_nvcc = ["-D__NVCC__", "-D__CUDACC__", *self._nvcc_macros(Language.CXX)]
        return [*self._driver, "-x", "c++", f"-std={self._request.cxx_standard}", *macros_of_nvcc]

    def plain_c(self) -> list[str]:
        """For the wrapper's own C source, which the user's flags must not reach."""
        return [*self._driver, "-x", "c", "-O1"]

    def link(self, link_line: list[str]) -> list[str]:
        """A command that lacks its output."""
        request = self._request
        command = [*self._driver, "--hip-link", *request.host_flags, *request.flags]
        files = device_link.linked_files(link_line)
        # What clang makes of OpenMP needs its own library, which also serves what g++ makes.
        if "-lgomp" in link_line and any(file_holds(file, b"__kmpc_") for file in files):
            link_line = ["-fopenmp" if word == "-lgomp" else word for word in link_line]
        # With nvcc a library may come before the objects that need it.
        if not any("--start-group" in word for word in link_line):
            link_line = ["-Wl,--start-group", *link_line, "-Wl,--end-group"]
        command += [*link_line, "-pthread", "-ldl", "-lrt"]
        # Older versions of libgcc lack the host's bfloat16 conversions.
        command += ["--rtlib=compiler-rt", "--unwindlib=libgcc"]
        return [*command, *self._toolchain.runtime_flags()]

    def link_device_code(self, link_line: list[str]) -> list[str]:
        """A command that lacks its output, an object that registers the linked device code."""
        flags = [*self.targets, *self._device_flags(), *RELOCATABLE, "--no-offload-compress"]
        return [*self.link(link_line), *flags, f"--ld-path={device_link.STAND_IN_LINKER}"]

    def _nvcc_macros(self, language: Language) -> list[str]:
        request = self._request
        flags = [macros.respell_definition("-D__NVCC__"), "-DCROSSCUB_DETAIL_WRAPPER"]
        major, minor = cuda_version(self._toolchain.headers)
        for prefix in ("__CUDACC_VER", "__CUDA_API_VER"):
            flags += [f"-D{prefix}_MAJOR__={major}", f"-D{prefix}_MINOR__={minor}"]
        flags += ["-D__CUDACC_VER_BUILD__=0", "-D__NVCC_DIAG_PRAGMA_SUPPORT__"]
        # The lowest brings the least inline PTX.
        if request.architectures:
            flags.append(f"-DCROSSCUB_DETAIL_NAMED_ARCH={min(request.architectures)}")
        if language is Language.CUDA:
            flags += [macros.respell_definition("-D__CUDACC__"), *request.feature_macros]
            flags += ["-D__CUDACC_DEBUG__"] * request.device_debug
        return flags

    def _include_flags(self) -> list[str]:
        # As system folders ours stay out of the user's warnings and dependency files.
        folders = include_folders(self._toolchain)
        flags = [word for folder in folders for word in ("-isystem", str(folder))]
        # NVIDIA's Thrust must come after rocThrust, which may be among the system's own headers.
        later = "-isystem" if self._toolchain.rocm / "include" in folders else "-idirafter"
        for flag, name in self._request.include_folders:
            if not nvidia.is_toolkit_include(name) and Path(name) not in folders:
                flags += [later if nvidia.holds_thrust_or_libcudacxx(name) else flag, name]
        return flags

    def _device_flags(self) -> list[str]:
        request = self._request
        fast = request.fast_math
        asked = {"ftz": fast, "prec-div": not fast, "prec-sqrt": not fast, "fmad": True}
        asked.update(request.arithmetic)
        flags = [request.device_optimisation or ("-Og" if request.device_debug else "-O3")]
        flags += only_for("device", request.device_flags + ["-g"] * request.device_debug)
        # Not -ffast-math, which unlike nvcc assumes that there is no NaN or infinity.
        if fast:
            flags.append("-fgpu-approx-transcendentals")
        if asked["ftz"]:
            flags.append("-fgpu-flush-denormals-to-zero")
        if not asked["prec-div"] and not asked["prec-sqrt"]:
            flags.append("-fno-hip-fp32-correctly-rounded-divide-sqrt")
        if not asked["fmad"]:
            flags += only_for("device", ["-ffp-contract=off"])
        return flags + (RELOCATABLE if request.relocatable else [])
