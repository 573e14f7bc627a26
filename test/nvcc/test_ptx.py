"""What the wrapper makes of inline PTX. test/ptx has the instructions' results."""

from __future__ import annotations

import re

from scratch_folder import NVCC, ROOT, InScratchFolder

ASSEMBLY = "-Xcompiler=--offload-device-only,-S"
ADVICE = "a lower architecture in -arch may avoid it"


class PtxCosts(InScratchFolder):
    def test_no_more_instructions_than_the_intrinsic(self) -> None:
        for target in self.environment["CROSSCUB_ARCH"].split(","):
            self.environment["CROSSCUB_ARCH"] = target
            self.nvcc("-c", ASSEMBLY, str(ROOT / "test/ptx/costs.cu"), "-o", "costs.s")
            text = (self.folder / "costs.s").read_text()
            kernels = dict(re.findall(r"^((?:ptx|plain)_\w+):(.*?)^\t\.section", text, re.M | re.S))
            # How long the hardware must wait depends on the order that the compiler has chosen.
            instruction = re.compile(r"^\t(?!s_waitcnt|s_nop|s_delay_alu|s_clause)[a-z]", re.M)
            costs = {name: len(instruction.findall(code)) for name, code in kernels.items()}
            self.assertGreater(len(costs), 100)
            for name in (name[4:] for name in costs if name.startswith("ptx_")):
                with self.subTest(target=target, name=name):
                    self.assertLessEqual(costs[f"ptx_{name}"], costs[f"plain_{name}"])
            if "buffer_wbl2" in kernels["plain_release"]:
                self.assertRegex(kernels["ptx_release"], r"wbl2.*\n(\t[;s].*\n)*\ts_waitcnt vmcnt")


class PtxErrors(InScratchFolder):
    def setUp(self) -> None:
        super().setUp()
        header = """\
            #define MATRIX(x) asm volatile( \\
                "movmatrix.sync.aligned" ".m8n8.trans.b16 %0, %0;" : "+r"(x))
            inline __device__ void never_called(int x) { MATRIX(x); }
            template <int Architecture> __device__ void transpose(int& x) {
              if (Architecture >= 75) MATRIX(x);
            }"""
        self.write("matrix.cuh", header)

    def test_name_the_instruction_and_its_place(self) -> None:
        source = """\
            #include "matrix.cuh"
            __global__ void k(int* x, float* y) {
              asm("add.s32 %0, %0, 1;"
                  : "+r"(x[0]));
              transpose<80>(x[1]);
              asm("add.rn.sparkling.f32 %0, %0, %0;" : "+f"(*y));
              asm("mov.u32 %0, %%pm3;" : "=r"(x[2]));
              asm("add.s32 %0, 1;" : "=r"(x[3]));
              asm("add.s32 %0, %1, 1;" : "=r"(x[4]));
              asm("{ bra nowhere; }");
            }"""
        self.write("a.cu", source)
        expected = [
            "matrix.cuh:5: error: the PTX instruction 'movmatrix.sync.aligned.m8n8.trans.b16'",
            "a.cu:6: error: the PTX instruction 'add.rn.sparkling.f32' has no translation",
            "a.cu:7: error: the PTX instruction 'mov.u32' names '%pm3'",
            "a.cu:8: error: the PTX instruction 'add.s32' has 2 operands, but takes 3",
            "a.cu:9: error: the PTX instruction 'add.s32' names '%1', which is no operand",
            "a.cu:10: error: the PTX instruction 'bra' jumps to 'nowhere'",
        ]
        for flags in (["-c"], ["-dc", "-G"]):
            result = self.attempt(NVCC, *flags, "a.cu")
            self.assertEqual(result.returncode, 1)
            self.assertEqual(len(result.stderr.splitlines()), len(expected), result.stderr)
            for line, start in zip(result.stderr.splitlines(), expected):
                self.assertIn(start, line)
                self.assertIn(ADVICE, line)
            self.assertFalse((self.folder / "a.o").exists())

    def test_none_for_code_that_is_not_emitted(self) -> None:
        source = """\
            #include "matrix.cuh"
            __device__ void unused(int x) { MATRIX(x); }
            __global__ void k(int* x) { transpose<61>(*x); }"""
        self.write("a.cu", source)
        self.nvcc("-c", "a.cu")

    def test_other_errors_keep_their_columns(self) -> None:
        source = '__global__ void k(float* x) { asm("neg.f32 %0, %0;" : "+f"(*x));   missing(); }'
        self.write("a.cu", source)
        errors = re.findall(r".*error: .*", self.attempt(NVCC, "-c", "a.cu").stderr)
        self.assertEqual(errors, ["a.cu:1:68: error: use of undeclared identifier 'missing'"])


class PtxBesideOtherCode(InScratchFolder):
    def test_other_assembly_and_what_only_clang_takes(self) -> None:
        source = r"""
            #include <cstdio>
            #define TURNS (HALF * 2)
            #define HALF 2
            #define SAME(x) ((x) == (x))
            struct Counter { int count; __device__ Counter() {} };
            __device__   int twice(int x);
            __host__ __device__   int twice(int x) { return 2 * x; }
            __device__ int low_sum(int a, int b) {
              asm volatile("add.cc.s32 %0, %0, %1;" : "+r"(a) : "r"(b));
              return a;
            }
            __global__ void k(int x) {
              __shared__ Counter counter;
              int named, tied, native, carry;
              float hidden = twice(x);
              asm("" : "+f"(hidden));
              asm("sub.s32 %[to], %[from], 1;" : [to] "=r"(named) : [from] "r"(x));
              asm("mul.lo.s32 %0, %0, 3;" : "=r"(tied) : "0"(int(hidden)));
              asm("v_not_b32 %0, %1 ; not.b32 is PTX" : "=v"(native) : "v"(x));
              asm volatile("s_nop 0");
              counter.count = low_sum(x, -2);
              asm volatile("addc.s32 %0, 0, 0;" : "=r"(carry));
              #pragma unroll TURNS
              for (int i = 0; i < x; ++i) counter.count += SAME(i);
              printf("%d %d %d %d %d", named, tied, native, carry, counter.count);
            }
            extern "C" int renamed(const char*) asm("puts");
            int main() {
              int x = 5;
            #ifdef __x86_64__
              asm("{addl $2, %0|add %0, 2}; jmp .Lover%=\n.Lover%=:" : "+r"(x));
              asm volatile("" : "+d"(x));
            #else
              x += 2;
            #endif
              k<<<1, 1>>>(x);
              return cudaDeviceSynchronize() || renamed("") < 0;
            }"""
        self.write("a.cu", source)
        flags = ["-Xcompiler=-Wall,-Werror", "-G", "-rdc=true"]
        self.assertEqual(self.nvcc(*flags, "a.cu", "-run"), "6 42 -8 1 12\n")

    def test_shuffles_and_votes_from_before_sm_70(self) -> None:
        source = """
            __global__ void k() {
              unsigned got, votes;
              asm volatile("shfl.down.b32 %0, %1, 3, 31;" : "=r"(got) : "r"(threadIdx.x));
              asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, 36; vote.ballot.b32 %0, p; }"
                           : "=r"(votes) : "r"(threadIdx.x));
              if (threadIdx.x == 40) printf("%u %u", got, votes);
              if (threadIdx.x == 99) asm("trap;");
            }
            int main(int count, char**) {
              k<<<1, 64 * count>>>();
              return cudaDeviceSynchronize();
            }"""
        self.write("a.cu", source)
        self.assertEqual(self.nvcc("-arch=sm_60", "a.cu", "-run"), "43 15")
        self.assertNotEqual(self.attempt("./a.out", "trap").returncode, 0)

    def test_source_without_ptx_is_preprocessed_no_more(self) -> None:
        source = """
            #include <cerrno>
            #include <sys/stat.h>
            void pause_a_little() { asm volatile("nop" ::: "memory"); }
            __global__ void k(int* x) { asm("v_not_b32 %0, %0" : "+v"(*x)); }"""
        self.write("a.cu", source)
        self.assertNotIn("ptx/instructions.h", self.succeed(NVCC, "-v", "-c", "a.cu").stderr)
