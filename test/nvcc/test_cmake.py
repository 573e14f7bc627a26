"""Builds projects that use CMake's CUDA language, or that take a toolkit's folder."""

from __future__ import annotations

import os

from cmake_folder import SETTINGS, WithCMake
from scratch_folder import NVCC, PROGRAM, ROOT


class CMakeProject(WithCMake):
    def test_builds_with_ninja_and_a_name_on_the_path(self) -> None:
        self.environment["PATH"] += os.pathsep + os.path.dirname(NVCC)
        self.check_whole_project("crosscub-nvcc", "-GNinja", "-DCMAKE_CUDA_ARCHITECTURES=native")


class NewestCMake(WithCMake):
    def test_builds_with_make_and_a_moved_installation(self) -> None:
        self.cmake = self.environment.get("CROSSCUB_NEWEST_CMAKE", "")
        if not self.cmake:
            self.skipTest("CROSSCUB_NEWEST_CMAKE names no second CMake")
        self.succeed(self.cmake, "-S", str(ROOT), "-B", "library", "-DCMAKE_CXX_COMPILER=c++")
        self.succeed(self.cmake, "--install", "library", "--prefix", "first")
        (self.folder / "first").rename(self.folder / "moved")
        self.check_whole_project(str(self.folder / "moved/bin/crosscub-nvcc"), "-GUnix Makefiles")


class ToolkitFolder(WithCMake):
    def setUp(self) -> None:
        super().setUp()
        self.top = self.nvcc("--cuda-home").strip()
        for name in SETTINGS:
            self.environment.pop(name, None)

    def test_serves_as_cuda_home(self) -> None:
        self.write("print.cu", PROGRAM.replace("int main", "int print_answer"))
        main = "int main() { return cudaFree(nullptr) || print_answer(); }"
        self.write("main.cpp", f"#include <cuda_runtime.h>\nint print_answer();\n{main}")
        include, libraries = f"-I{self.top}/include", f"{self.top}/lib64"
        self.succeed(f"{self.top}/bin/nvcc", include, "-c", "print.cu")
        link = [f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-lcudart", "-lcuda"]
        self.succeed("c++", "-Wall", "-Wextra", "-Werror", include, "main.cpp", "print.o", *link)
        self.assertEqual(self.output_of("a.out"), "42\n")
        self.assertEqual(
            self.succeed(f"{self.top}/bin/nvcc", "--cuda-home").stdout.strip(), self.top
        )

    def test_gives_the_host_thrusts_pointers(self) -> None:
        self.write(
            "a.cpp", "#include <thrust/detail/pointer.h>\n#include <thrust/detail/reference.h>\n"
        )
        flags = ["-Wundef", "-Werror", "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA"]
        self.succeed("c++", *flags, f"-I{self.top}/include", "-fsyntax-only", "a.cpp")

    def test_headers_state_their_versions(self) -> None:
        for header, line in {
            "cuda.h": "CUDA_VERSION 12090",
            "cuda_runtime_api.h": "CUDART_VERSION 12090",
            "cub/version.cuh": "CUB_VERSION 300402",
            "thrust/version.h": r"THRUST_VERSION [2-9]\d{5}",
        }.items():
            text = (self.folder / self.top / "include" / header).read_text()
            self.assertRegex(text, f"#define {line}")

    def test_is_found_before_cuda_is_enabled(self) -> None:
        self.write_project(
            "CXX",
            "find_package(CUDAToolkit REQUIRED)\n"
            "find_package(CUB REQUIRED NO_DEFAULT_PATH HINTS ${CUDAToolkit_LIBRARY_DIR}/cmake)\n"
            'message("${CUDAToolkit_VERSION} ${CUB_VERSION}")\n',
        )
        result = self.succeed(self.cmake, "-B", "build", f"-DCUDAToolkit_ROOT={self.top}")
        self.assertEqual(result.stderr, "12.9.0 3.4.2.0\n")


class ProjectsOwnWays(WithCMake):
    def test_are_kept(self) -> None:
        """An early search for OpenMP, a find module, and a copy of CCCL."""
        self.write(
            "cccl/CMakeLists.txt",
            "project(CCCL NONE)\nfind_package(CUB NO_DEFAULT_PATH HINTS ${CCCL_SOURCE_DIR})",
        )
        self.write("cccl/cub-config.cmake", "add_library(own::cub INTERFACE IMPORTED GLOBAL)")
        self.write("FindThrust.cmake", "add_library(own::thrust INTERFACE IMPORTED)\n")
        self.write(
            "a.cu",
            "#include <omp.h>\nint main() {\n int sum = 0;\n"
            "#pragma omp parallel num_threads(4) reduction(+ : sum)\n"
            'sum += omp_get_thread_num();\nprintf("%d", sum);\n}\n',
        )
        self.write_project(
            "CXX",
            "find_package(OpenMP REQUIRED)\n"
            "enable_language(CUDA)\n"
            "list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR})\n"
            "find_package(Thrust REQUIRED)\n"
            "add_subdirectory(cccl)\n"
            "add_executable(a a.cu)\n"
            "target_compile_options(a PRIVATE -Xcompiler=-fopenmp)\n"
            "target_link_libraries(a own::cub own::thrust OpenMP::OpenMP_CXX)\n",
        )
        self.succeed(self.cmake, "-B", "build", f"-DCMAKE_CUDA_COMPILER={NVCC}")
        self.succeed(self.cmake, "--build", "build")
        self.assertEqual(self.output_of("build/a"), "6")
        self.assertNotIn("Configuring", self.succeed(self.cmake, "--build", "build").stdout)


class NvidiasFiles(WithCMake):
    def test_a_library_is_named(self) -> None:
        self.write("a.cu", "#include <cublas_v2.h>\n")
        self.assert_fails("in 'a.cu', <cublas_v2.h> belongs to cuBLAS", NVCC, "-c", "a.cu")
        self.write("toolkit/crt/host_config.h", "")
        self.write("toolkit/curand_kernel.h", "")
        self.write("b.cpp", '#include "toolkit/curand_kernel.h"\n')
        self.assert_fails("<curand_kernel.h> belongs to cuRAND", NVCC, "-c", "b.cpp")

    def test_a_projects_own_thrust_gives_way(self) -> None:
        self.write("deps/thrust/system/cuda/detail/reduce.h", "")
        self.write("deps/thrust/version.h", "#error NVIDIA's header\n")
        self.write("deps/other.h", "#define OTHER\n")
        self.write("a.cpp", "#include <thrust/version.h>\n#include <other.h>\n")
        self.assertIn("#define OTHER", self.nvcc("-E", "-Ideps", "a.cpp", "-Xcompiler=-dM"))

    def test_a_header_that_libcudacxx_lacks_is_not_offered(self) -> None:
        for name in ("version", "optional"):
            self.write(f"cccl/cuda/std/{name}", "")
        self.environment["CROSSCUB_LIBCUDACXX"] = "cccl"
        names = ("optional", "variant", "tuple")
        self.write(
            "a.cpp", "".join(f"#if __has_include(<cuda/std/{n}>)\n{n}\n#endif\n" for n in names)
        )
        self.assertEqual(self.nvcc("-E", "-Xcompiler=-P", "a.cpp").split(), ["optional", "tuple"])

    def test_a_runtime_that_cmake_found_is_refused(self) -> None:
        self.write("a.cu", PROGRAM)
        found = self.write("nvidia/lib/libcudart.so", b"\x7fELF")
        early = f'set(CUDA_CUDART "{found}" CACHE FILEPATH "")\n'
        self.write_project("NONE", f"{early}enable_language(CUDA)\nadd_executable(a a.cu)\n")
        self.succeed(self.cmake, "-B", "build", f"-DCMAKE_CUDA_COMPILER={NVCC}")
        result = self.attempt(self.cmake, "--build", "build")
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("-DCUDAToolkit_ROOT=", result.stdout + result.stderr)
