"""Builds programs as users do, and runs them."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from scratch_folder import NVCC, PROGRAM, ROOT, InScratchFolder


class MakefileProject(InScratchFolder):
    def test_builds_unedited(self) -> None:
        original = Path(__file__).with_name("project")
        shutil.copytree(original, self.folder, dirs_exist_ok=True)
        # A toolkit whose headers must not be read. make itself cannot take spaces in its path.
        for name in ("crt/host_config.h", "cuda_runtime.h", "cub/cub.cuh"):
            self.write(f"cuda/include/{name}", "#error NVIDIA's header\n")
        self.environment["CPATH"] = "cuda/include"
        self.environment["PATH"] += os.pathsep + os.path.dirname(NVCC)
        self.environment["TMPDIR"] = str(self.write("tmp/other", "").parent)
        make = ["make", "-j2", "NVCC=crosscub-nvcc", "CUDA_HOME=cuda"]

        self.assertEqual(self.succeed(*make).stderr, "")
        self.assertEqual(self.output_of("ranks"), f"0 999 {sum(i * i for i in range(1000))}\n")

        for path in filter(Path.is_file, original.rglob("*")):
            copy = self.folder / path.relative_to(original)
            self.assertEqual(copy.read_bytes(), path.read_bytes())
        self.assertEqual(os.listdir(self.folder / "tmp"), ["other"])
        self.assertEqual(list((ROOT / "dropin").rglob("__pycache__")), [])
        self.succeed(*make, "--question")
        after_edit = self.succeed(*make, "--dry-run", "--what-if=include/for_each.cuh").stdout
        self.assertIn("src/fill.cu", after_edit)
        self.assertNotIn("src/sort.cu", after_edit)


class SeparateCompilation(InScratchFolder):
    def test_links_device_code_across_files(self) -> None:
        self.write("twice.cu", "__device__ int twice(int number) { return 2 * number; }")
        text = PROGRAM.replace(", number)", ", twice(number))")
        self.write("main.cu", f"__device__ int twice(int);\n{text}")
        self.nvcc("-dc", "main.cu", "twice.cu")

        self.nvcc("-dlink", "main.o", "twice.o")
        self.nvcc("main.o", "twice.o", "a_dlink.o", "-lcudadevrt")
        self.assertEqual(self.output_of("a.out"), "84\n")

        self.nvcc("-lib", "main.o", "twice.o", "-o", "libboth.a")
        self.nvcc("-L.", "-lboth", "-o", "from archive")
        self.assertEqual(self.output_of("from archive"), "84\n")

        libraries = f"{self.environment['ROCM_PATH']}/lib"
        runtime = [f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-lamdhip64"]
        self.assert_fails("crosscub_device_code_needs_dlink", "c++", "main.o", "twice.o", *runtime)
        self.succeed("c++", "main.o", "twice.o", "a_dlink.o", *runtime, "-o", "by host")
        self.assertEqual(self.output_of("by host"), "84\n")

        self.nvcc("-dlink", "libboth.a", "-o", "linked.o")
        self.succeed("ar", "r", "libboth.a", "linked.o")
        self.succeed("c++", "libboth.a", *runtime, "-o", "by host")
        self.assertEqual(self.output_of("by host"), "84\n")


class SharedLibrary(InScratchFolder):
    def test_serves_a_c_program(self) -> None:
        self.write("print.cpp", PROGRAM.replace("int main", 'extern "C" int print_answer'))
        self.write("main.c", "int print_answer(void); int main(void) { return print_answer(); }")
        self.nvcc("-G", "-x", "cu", "-shared", "-Xcompiler=-fPIC", "print.cpp", "-o", "libprint.so")
        run_path = f"-Xlinker=-rpath={self.folder}"
        self.assertEqual(self.nvcc("main.c", "-L.", "-lprint", run_path, "-run"), "42\n")


class PerThreadStreams(InScratchFolder):
    def test_take_a_launch(self) -> None:
        wait = "cudaStreamSynchronize(cudaStreamPerThread)"
        self.write("a.cu", PROGRAM.replace("cudaDeviceSynchronize()", wait))
        self.assertEqual(self.nvcc("--default-stream", "per-thread", "a.cu", "-run"), "42\n")


class Warnings(InScratchFolder):
    def test_of_clang_stop_a_build_only_on_request(self) -> None:
        self.write("a.cpp", "bool less(int a, unsigned b) { return a < b; }")
        build = [NVCC, "-c", "a.cpp", "-Xcompiler=-Wextra,-Werror", "-Werror", "all-warnings"]
        self.assertIn("warning: comparison", self.succeed(*build).stderr)
        self.assert_fails("error: comparison", *build, "-Xcompiler=-Werror=sign-compare")
        self.assert_fails("error: comparison", *build, "-Xcompiler=-Xclang=-Werror")


class Run(InScratchFolder):
    def test_keeps_the_users_temporary_folder_and_terminal(self) -> None:
        includes = "".join(f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "unistd"))
        self.write("a.c", includes + 'int main() { printf("%s %d", getenv("TMPDIR"), getsid(0)); }')
        self.environment["TMPDIR"] = str(self.folder)
        self.assertEqual(self.nvcc("a.c", "-run"), f"{self.folder} {os.getsid(0)}")


class PrivateCopies(InScratchFolder):
    def test_base_traits_take_four_or_five_arguments(self) -> None:
        self.write(
            "traits.cu",
            "#include <cub/util_type.cuh>\n"
            "struct A : cub::BaseTraits<cub::SIGNED_INTEGER, true,\n false, unsigned, int> {};\n"
            "struct B : cub::BaseTraits<cub::SIGNED_INTEGER, true, unsigned, int> {};\n"
            'int main() { printf("%x %x", A::TwiddleIn(1), B::TwiddleIn(2)); }\n',
        )
        self.assertEqual(self.nvcc("traits.cu", "-run"), "80000001 80000002")

    def test_diagnostics_name_the_users_file_line_and_column(self) -> None:
        code = b"__global__ void k();\r\nvoid f() { k<< <1, 1>> >(); oops; }\r\n"
        self.write("my headers/k.cuh", b"\xef\xbb\xbf// Latin-1: \xe9\r\n" + code)
        self.write("src/a.cu", '#include "../my headers/k.cuh"\n')
        (self.folder.parent / "link").symlink_to(self.folder)
        self.environment["PWD"] = str(self.folder.parent / "link")
        result = self.attempt(NVCC, "-c", "src/a.cu")
        self.assertIn("my headers/k.cuh:3:29: error: use of undeclared identifier", result.stderr)
        self.assertEqual(result.stderr.count("error:"), 1)
        self.assertEqual(result.returncode, 1)
        self.assertFalse((self.folder / "a.o").exists())

    def test_reach_every_header_under_every_name(self) -> None:
        self.write(
            "real/k.cuh", "#pragma once\n__global__ void k();\nvoid f() { k<< <1, 1>> >(); }"
        )
        (self.folder / "link").symlink_to("real")
        guarded = '#include <k.cuh>\n#include "link/k.cuh"\n__device__ int x;'
        self.write("a.cu", f"#ifdef __CUDACC__\n{guarded}\n#endif\nvoid g() {{ f(); }}")
        self.nvcc("-c", "a.cu", "-isystem", "real")

    def test_replace_a_projects_own_cub(self) -> None:
        for name in ("cub.cuh", "util_type.cuh", "version.cuh"):
            self.write(f"cub-1.8.0/cub/{name}", "#error NVIDIA's header\n")
        self.write("a.cu", '#include "cub-1.8.0/cub/version.cuh"\n#include <cub/version.cuh>\n')
        output = self.nvcc("-E", "-Icub-1.8.0", "a.cu", "-Xcompiler=-dM")
        self.assertIn("#define CUB_VERSION", output)

    def test_replace_another_hipcub(self) -> None:
        for name in ("hipcub.hpp", "hipcub_version.hpp"):
            self.write(f"other/hipcub/{name}", "#error AMD's header\n")
        self.write("a.cu", "#include <hipcub/hipcub_version.hpp>\n")
        self.environment["CPATH"] = "other"
        self.assertIn("#define HIPCUB_VERSION", self.nvcc("-E", "a.cu", "-Xcompiler=-dM"))


class Dependencies(InScratchFolder):
    def setUp(self) -> None:
        super().setUp()
        self.write("a #$b.cuh", PROGRAM)
        self.write("device.cuh", "")
        includes = '#include "a #$b.cuh"\n#ifdef __CUDA_ARCH__\n#include "device.cuh"\n#endif\n'
        self.write("my main.cu", includes)

    def test_name_the_users_files(self) -> None:
        files = "my\\ main.cu \\\n    a\\ \\#$$b.cuh \\\n    device.cuh\n"
        self.assertEqual(self.nvcc("-MM", "my main.cu"), f"my\\ main.o : {files}")
        self.nvcc("-MM", "-MP", "-MT", "x y", "-MF", "rules", "my main.cu")
        phony = "\na\\ \\#$$b.cuh:\n\ndevice.cuh:\n"
        self.assertEqual((self.folder / "rules").read_text(), f"x y : {files}{phony}")

    def test_with_system_headers_all_exist(self) -> None:
        self.nvcc("-M", "my main.cu", "-MT", "all", "-o", "rules")
        self.assertIn("cuda_runtime.h", (self.folder / "rules").read_text())
        self.succeed("make", "-f", "rules", "all")


class Try(InScratchFolder):
    def test_takes_cuda_source_and_both_compilers_flags(self) -> None:
        self.write("a.cu", "#include <cub/version.cuh>\n" + PROGRAM.replace("42", "SUM(LIST)"))
        target = self.environment.pop("CROSSCUB_ARCH").split(",")[0].split(":")[0]
        self.forget_emulated_rocm()
        macros = ["-DLIST=40,2", "-DADD(a,b)=a+b", "-DSUM(x)=ADD(x)"]
        flags = ["-Wall", "-Werror", "-Xarch_device", "-O2", "--extended-lambda", "-arch=sm_90"]
        result = self.succeed(str(ROOT / "scripts/try"), "--arch", target, "a.cu", *macros, *flags)
        self.assertEqual(result.stdout, "42\n")
