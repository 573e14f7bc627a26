"""nvcc's flags: what becomes of them, and which are named as not honoured."""

from __future__ import annotations

import re
import shlex

from scratch_folder import NVCC, InScratchFolder


class Flags(InScratchFolder):
    def commands(self, line: str) -> str:
        """The commands of a dry run, with | round each word."""
        lines = self.succeed(NVCC, "--dryrun", *shlex.split(line)).stderr.splitlines()
        return "\n".join(f"|{'|'.join(shlex.split(line))}|" for line in lines if line[:2] == "#$")

    def test_are_translated(self) -> None:
        (self.folder / "a b,c").mkdir()
        cases = {
            "": "|-O3|-Xarch_host|-O0|-std=gnu++17|",
            "--optimize 2 -g": "|-O3|-Xarch_host|-O0|-Xarch_host|-O2|-Xarch_host|-g|",
            "-G": "|-Og|-Xarch_device|-g|",
            "-G -dopt=on": "|-O3|-Xarch_device|-g|",
            "-Xptxas=-O1,-v": "|-O1|-Xarch_device|-Rpass-analysis=kernel-resource-usage|",
            "-std c++14": "|-std=c++17|",
            "-Xcompiler -std=gnu++11": "|-std=gnu++17|",
            "--std=c++20": "|-std=c++20|",
            "-DA=1,B -D C --define-macro=D -UE,F": "|-DA=1|-DB|-DC|-DD|-UE|-UF|",
            """'-DS="a, b"' -DL=1,2 '-DF(a,b)=a'""": '|-DS="a, b"|-DL=1,2|-DF(a,b)=a|',
            "-Ia,b -I=c -I 'a b,c' -isystem d": "|-I|a|-I|b|-I|c|-I|a b,c|-isystem|d|",
            "-Xcompiler '-I./a b,c'": "|-I|./a b,c|",
            "-Xcompiler -fPIC,-Wall --compiler-options='-DA -DB'": "|-fPIC|-Wall|-DA|-DB|",
            "-Xcompiler -include -Xcompiler x.h": "|-include|x.h|",
            "-Xcompiler=-ffast-math": "|-Xarch_host|-ffast-math|",
            "-fPIC -pthread -Werror": "|-fPIC|-pthread|",
            "-Werror=reorder -Werror all-warnings": "|-Werror=reorder|",
            "--use_fast_math": "|-fgpu-approx-transcendentals|-fgpu-flush-denormals-to-zero|",
            "--use_fast_math -ftz=false": "|-fgpu-approx-transcendentals|-fno-hip-fp32-",
            "--fmad false": "|-Xarch_device|-ffp-contract=off|",
            "-rdc=true": "|-fgpu-rdc|",
            "-arch gfx90a": "|--offload-arch=gfx90a|",
            "-ccbin mpicxx": "|#$|mpicxx|",
            "-odir out": "|-o|out/a.o|",
            "-forward-unknown-opts -nostdinc++": "|-nostdinc++|",
        }
        for line, expected in cases.items():
            with self.subTest(line):
                self.assertIn(expected, self.commands(f"-c a.cu {line}"))

    def test_choose_the_lowest_architecture(self) -> None:
        cases = {
            "-arch=sm_90a": ["900"],
            "-arch compute_100f -code sm_103": ["1000"],
            "-gencode arch=compute_80,code=sm_80 --generate-code=code=sm_70,arch=compute_70": [
                "700"
            ],
            "--gpu-architecture native -t4 -m 64": [],
        }
        for line, expected in cases.items():
            with self.subTest(line):
                commands = self.commands(f"-c a.cu {line}")
                self.assertEqual(re.findall(r"_NAMED_ARCH=(\d+)", commands), expected)

    def test_choose_the_language(self) -> None:
        found = re.findall(r"\|-x\|(.+?)\|", self.commands("-c a.cu b.cpp c.c"))
        self.assertEqual(found, ["hip", "c++", "c"])
        self.assertEqual(re.findall(r"\|-x\|(.+?)\|", self.commands("a.cpp -x cu b.o")), ["hip"])

    def test_reach_the_linker_in_order(self) -> None:
        line = "-L x -lm,cudart -Xlinker -rpath,y a.o -lcuda /cuda/libcudart_static.a b.so.1 -Wl,-s"
        self.assertIn("|-Lx|-lm|-Xlinker|-rpath|-Xlinker|y|a.o|b.so.1|-Wl,-s|", self.commands(line))

    def test_come_from_files_and_the_environment(self) -> None:
        self.write("outer", b'\xef\xbb\xbf-DB "-DC=x y"\r\n-optf inner\r\n')
        self.write("inner", "-DD \\\n -DE")
        self.environment.update(NVCC_PREPEND_FLAGS="-DA", NVCC_APPEND_FLAGS="-DF")
        self.assertIn("|-DA|-DB|-DC=x y|-DD|-DE|-DF|", self.commands("--options-file outer a.cu"))

    def test_that_are_not_honoured_are_named(self) -> None:
        for line in [
            "-maxrregcount=32",
            "-Xptxas -dlcm=cg",
            "-lcublas",
            "-std=c++11",
        ]:
            with self.subTest(line):
                command = [NVCC, "--dryrun", "a.cu", *line.split()]
                self.assertRegex(self.succeed(*command).stderr, f"warning: .*'{re.escape(line)}'")
                self.assertNotIn("warning:", self.succeed(*command, "-w").stderr)

    def test_mistakes_are_named(self) -> None:
        source = self.write("a.cu", "int x;")
        self.write("b.cu", "int y;")
        self.write("loop", "-optf loop")
        cases = {
            "a.cu -ptx": "cannot honour '-ptx'",
            "a.cu -m32": "cannot honour '-m32'",
            "a.cu --frobnicate": "unknown flag '--frobnicate'",
            "a.cu -c -frobnicate": "'-frobnicate'",
            "a.cu -o": "'-o' needs a value",
            "a.cu -rdc=yes": "'-rdc=yes': the value must be one of true, false",
            "a.cu -arch=hopper": "'-arch=hopper' names no",
            'a.cu -Xcompiler "\'"': "cannot read '-Xcompiler",
            "a.cu -optf loop": "'loop' includes itself",
            "a.cu -optf absent": "'absent'",
            "a.cu -o ./a.cu": "'./a.cu' is also an input",
            "a.cu b.cu -c -o a.o": "several sources",
            "absent.cu": "cannot read 'absent.cu'",
            "loop": "cannot tell the language of 'loop'",
            "-O3": "no input files",
        }
        for line, message in cases.items():
            with self.subTest(line):
                self.assert_fails(message, NVCC, *shlex.split(line))
        self.assertEqual(source.read_text(), "int x;")

    def test_the_host_compiler_tells_its_version_without_a_source(self) -> None:
        number = self.nvcc(".c", "-Xcompiler", "-dumpfullversion -dumpversion").strip()
        self.assertRegex(number, r"^\d+\.\d+")
        self.assertIn(f"clang version {number}", self.nvcc(".c", "-Xcompiler", "--version"))

    def test_version_is_that_of_the_runtime_layer(self) -> None:
        (major, minor), *_ = re.findall(r"release (\d+)\.(\d+), V", self.nvcc("--version"))
        self.write("a.cpp", "#include <cuda_runtime.h>\nversion: CUDART_VERSION")
        self.assertIn(f"version: {int(major) * 1000 + int(minor) * 10}", self.nvcc("-E", "a.cpp"))
