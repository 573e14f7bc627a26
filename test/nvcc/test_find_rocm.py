"""The wrapper, the scripts and the CMake package find the same ROCm, in each of its layouts."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from scratch_folder import NVCC, ROOT
from stand_in_machine import OnStandInMachine

SCRIPTS = """source "$1/scripts/lib/target.sh"; arch=$2; choose_target
printf '%s\\n' "$preset $arch" "$rocm" "$compiler" "$runtime" "${HIP_DEVICE_LIB_PATH:-}"
"""
PACKAGE = """include("${ROOT}/cmake/package/find_rocm.cmake")
_crosscub_find_rocprim_headers(headers)
message("${headers}")
"""
WRAPPER = """import pathlib, sys
sys.path.insert(0, sys.argv[1])
from crosscub_nvcc.toolchain import find_toolchain
print(find_toolchain(pathlib.Path("checkout").absolute()).rocm)
"""


def scripts_choose(case: OnStandInMachine, arch: str = "") -> subprocess.CompletedProcess[str]:
    return case.succeed("bash", "-c", SCRIPTS, "bash", str(ROOT), arch)


def write_clang(case: OnStandInMachine, llvm: str, resources: str = "lib/clang/21") -> None:
    folder = shlex.quote(f"{case.folder}/{llvm}/{resources}")
    case.write_program(f"{llvm}/bin/clang++", f"echo {folder}")


def write_gpu(case: OnStandInMachine, version: int) -> None:
    """What the kernel's driver shows of a CPU and a GPU."""
    for node, target in enumerate((0, version)):
        name = f"sys/class/kfd/kfd/topology/nodes/{node}/properties"
        case.write(name, f"simd_count 4\ngfx_target_version {target}\nvendor_id 4098\n")
    case.write("dev/kfd", "")


class RocmLayouts(OnStandInMachine):
    def setUp(self) -> None:
        super().setUp()
        write_gpu(self, 90010)

    def package_finds(self, *settings: str) -> Path:
        self.write("find.cmake", PACKAGE)
        command = [os.environ["CMAKE"], f"-DROOT={ROOT}", *settings, "-P", "find.cmake"]
        return Path(self.succeed(*command).stderr.strip()).parent

    def assert_found(self, root: str, llvm: str, libraries: str, bitcode: str = "") -> None:
        rocm, clang = self.folder / root, self.folder / llvm / "bin/clang++"
        runtime = rocm / libraries
        if bitcode:
            bitcode = f"{self.folder}/{bitcode}/amdgcn/bitcode"
            Path(bitcode).mkdir(parents=True, exist_ok=True)

        expected = ["rocm gfx90a", str(rocm), str(clang), f"{runtime}/libamdhip64.so", bitcode]
        self.assertEqual(scripts_choose(self).stdout.splitlines(), expected)
        self.assertEqual(self.package_finds(), rocm)

        self.write("a.cu", "")
        words = shlex.split(self.succeed(NVCC, "--dryrun", "a.cu").stderr)
        for word in (
            clang,
            f"--rocm-path={rocm}",
            "--offload-arch=gfx90a",
            f"-L{runtime}",
            runtime,
        ):
            self.assertIn(str(word), words)
        named = {word.partition("=")[2] for word in words if "device-lib-path" in word}
        self.assertEqual(named, {bitcode} - {""})

    def write_amds(self, root: str, release: str = "7.2") -> None:
        self.write_rocm(root, "lib", release)
        write_clang(self, f"{root}/lib/llvm")
        self.write(f"{root}/amdgcn/bitcode/ockl.bc", "")

    def test_amds_packages(self) -> None:
        for release in ("6.4", "7.2", "7.10"):
            self.write_amds(f"opt/rocm-{release}.0", release)
        self.assert_found("opt/rocm-7.10.0", "opt/rocm-7.10.0/lib/llvm", "lib")
        (self.folder / "opt/rocm").symlink_to("rocm-6.4.0")
        self.assert_found("opt/rocm", "opt/rocm/lib/llvm", "lib")

    def test_debian(self) -> None:
        libraries = "lib/x86_64-linux-gnu"
        self.write_rocm("usr", libraries, "6.4")
        for version in (9, 19, 21, 22):
            write_clang(self, f"usr/lib/llvm-{version}", f"lib/clang/{version}")
        self.write("usr/lib/llvm-9/lib/clang/9/amdgcn/bitcode/ockl.bc", "")
        self.assert_found("usr", "usr/lib/llvm-21", libraries, "usr/lib/llvm-21/lib/clang/21")
        folder = shlex.quote(f"{self.folder}/usr/lib/llvm-19/bin")
        self.write_program("usr/bin/hipconfig", f"printf %s {folder}")
        self.assert_found("usr", "usr/lib/llvm-19", libraries, "usr/lib/llvm-19/lib/clang/19")

    def test_fedora(self) -> None:
        llvm = "usr/lib64/rocm/llvm"
        self.write_rocm("usr", "lib64")
        write_clang(self, "usr")
        write_clang(self, llvm)
        self.assert_found("usr", llvm, "lib64", f"{llvm}/lib/clang/21/lib")

    def test_conda(self) -> None:
        self.write_amds("opt/rocm")
        self.write_rocm("env", "lib")
        write_clang(self, "env")
        self.environment["CONDA_PREFIX"] = str(self.folder / "env")
        self.assert_found("env", "env", "lib", "env/lib")

    def test_an_old_one_does_not_hide_a_new_one(self) -> None:
        self.write_amds("old", "5.7")
        self.write_program("bin/hipconfig", f"echo {shlex.quote(str(self.folder))}/old")
        self.write_amds("opt/rocm")
        self.assert_found("opt/rocm", "opt/rocm/lib/llvm", "lib")

    def test_the_named_one_comes_first(self) -> None:
        for root in ("opt/rocm", "named", "projects"):
            self.write_amds(root)
        self.environment["ROCM_PATH"] = str(self.folder / "named")
        self.assert_found("named", "named/lib/llvm", "lib")
        del self.environment["ROCM_PATH"]
        for folder in ("llvm", "lib/llvm", "lib/llvm-21", "lib64/rocm/llvm"):
            compiler = f"-DCMAKE_HIP_COMPILER={self.folder}/projects/{folder}/bin/clang++"
            self.assertEqual(self.package_finds(compiler), self.folder / "projects")

    def test_says_what_the_named_one_lacks(self) -> None:
        self.write_amds("opt/rocm")
        self.environment["ROCM_PATH"] = "named"
        self.write_amds("named", "6.3")
        self.assert_refused("has ROCm 6.3, which is older than 6.4")
        self.write_amds("named")
        for part in ("lib/libamdhip64.so", "include/rocprim", "include/hip"):
            (self.folder / "named" / part).rename(self.folder / Path(part).name)
            self.assert_refused(Path(part).name)

    def assert_refused(self, message: str) -> None:
        self.assert_fails(message, NVCC, "--dryrun", "a.cu")
        result = self.attempt("bash", "-c", SCRIPTS, "bash", str(ROOT), "")
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, f"ROCM_PATH is 'named', which .*{message}")


class EmulatorOrGpu(OnStandInMachine):
    def scripts_warning(self, arch: str = "") -> str:
        result = scripts_choose(self, arch)
        self.assertEqual(result.stdout.splitlines()[0], "emulated gfx942")
        return "".join(line for line in result.stderr.splitlines() if "warning" in line)

    def wrappers_warning(self) -> str:
        emulator = "checkout/build/emulated-rocm"
        self.write_rocm(emulator, "lib")
        write_clang(self, f"{emulator}/llvm")
        self.write("checkout/emulator/CMakeLists.txt", "")
        self.write("checkout/scripts/lib/emulated_rocm.sh", "set_up_emulated_rocm() { :; }")
        result = self.succeed(sys.executable, "-B", "-c", WRAPPER, str(ROOT / "dropin/bin"))
        self.assertEqual(result.stdout, f"{self.folder / emulator}\n")
        return result.stderr

    def assert_both_warn(self, pattern: str) -> None:
        self.assertRegex(self.scripts_warning(), pattern)
        self.assertRegex(self.wrappers_warning(), pattern)

    def test_no_gpu_needs_no_warning(self) -> None:
        self.assertEqual(self.scripts_warning() + self.wrappers_warning(), "")

    def test_a_gpu_without_rocm(self) -> None:
        self.write("dev/kfd", "")
        self.assert_both_warn("emulator, and not this machine's AMD GPU, since no ROCm was found")
        write_gpu(self, 120001)
        self.assert_both_warn(r"AMD GPU \(gfx1201\), since no ROCm was found")

    def test_a_gpu_with_a_part_of_rocm(self) -> None:
        write_gpu(self, 90402)
        self.write_rocm("usr", "lib64")
        shutil.rmtree(self.folder / "usr/include/rocprim")
        self.assert_both_warn(r"\(gfx942\), since the ROCm in '.*/usr' lacks rocPRIM")

    def test_a_gpu_that_a_container_was_not_given(self) -> None:
        write_gpu(self, 90402)
        self.write_rocm("opt/rocm", "lib")
        write_clang(self, "opt/rocm/llvm")
        self.assertEqual(scripts_choose(self).stdout.splitlines()[0], "rocm gfx942")
        (self.folder / "dev/kfd").unlink()
        self.assertIn("since there is no /dev/kfd", self.scripts_warning())

    def test_an_nvidia_gpu_that_its_tool_does_not_list(self) -> None:
        self.write("dev/nvidia0", "")
        self.assertIn("NVIDIA GPU, since nvidia-smi does not list it", self.scripts_warning())
        self.assertEqual(self.scripts_warning("gfx942"), "")
