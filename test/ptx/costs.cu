// Pairs of kernels: one with PTX, and one with the intrinsic or the C++ that does the same.
// test/nvcc/test_ptx.py compares their machine code.
#include <cuda_fp16.h>

using u32 = unsigned;
using u64 = unsigned long long;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define KERNEL(name, T, ...)                                       \
  extern "C" __global__ void name(T* out, const T* in, T* words) { \
    [[maybe_unused]] const T a = in[threadIdx.x];                  \
    [[maybe_unused]] const T b = in[threadIdx.x + 256];            \
    [[maybe_unused]] const T c = in[threadIdx.x + 512];            \
    [[maybe_unused]] T* p = words + threadIdx.x;                   \
    [[maybe_unused]] __shared__ T items[256];                      \
    T r = 0;                                                       \
    __VA_ARGS__;                                                   \
    out[threadIdx.x] = r;                                          \
  }
#define PAIR(name, T, letter, text, ...)                                                   \
  KERNEL(ptx_##name, T,                                                                    \
         asm volatile(text : "+" letter(r) : letter(a), letter(b), letter(c), "l"(p),      \
                      "r"(u32(__cvta_generic_to_shared(items + threadIdx.x))) : "memory")) \
  KERNEL(plain_##name, T, __VA_ARGS__)
#define WORDS(name, ...) PAIR(name, u32, "r", __VA_ARGS__)
#define FLOATS(name, ...) PAIR(name, float, "f", __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

constexpr u32 kAll = 0xffffffff;

__device__ __half2 halves(u32 word) { return __builtin_bit_cast(__half2, word); }

WORDS(lane, "mov.u32 %0, %%laneid;", r = __lane_id() % 32)
WORDS(mad, "mad.lo.u32 %0, %1, %2, %3;", r = a * b + c)
WORDS(mul_hi, "mul.hi.u32 %0, %1, %2;", r = __umulhi(a, b))
PAIR(mul_hi_64, u64, "l", "mul.hi.u64 %0, %1, %2;", r = __umul64hi(a, b))
WORDS(mul24, "mul24.lo.u32 %0, %1, %2;", r = __umul24(a, b))
WORDS(div, "div.u32 %0, %1, %2;", r = a / b)
WORDS(rem, "rem.s32 %0, %1, %2;", r = int(a) % int(b))
WORDS(sad, "sad.u32 %0, %1, %2, %3;", r = __usad(a, b, c))
WORDS(dp4a, "dp4a.s32.s32 %0, %1, %2, %3;", r = __dp4a(int(a), int(b), int(c)))
WORDS(carry,
      "{ .reg .u32 x, y; add.cc.u32 x, %1, %2; addc.cc.u32 y, %2, %3; addc.u32 %0, %3, %1;"
      " mad.lo.u32 %0, x, y, %0; }",
      u32 carry = 0;
      const u32 x = __builtin_addc(a, b, 0, &carry);
      const u32 y = __builtin_addc(b, c, carry, &carry);
      r = x * y + __builtin_addc(c, a, carry, &carry))
WORDS(bfe, "bfe.u32 %0, %1, 5, 9;", r = a >> 5 & 511)
WORDS(bfe_signed, "bfe.s32 %0, %1, 5, 9;", r = int(a << 18) >> 23)
WORDS(bfi, "bfi.b32 %0, %1, %2, 4, 8;", r = (b & ~0xff0) | (a << 4 & 0xff0))
WORDS(bfind, "bfind.u32 %0, %1;", r = 31 - __clz(a))
WORDS(brev, "brev.b32 %0, %1;", r = __brev(a))
WORDS(popc, "popc.b32 %0, %1;", r = __popc(a))
WORDS(prmt, "prmt.b32 %0, %1, %2, 0x5140;", r = __byte_perm(a, b, 0x5140))
WORDS(prmt_variable, "and.b32 %0, %3, 0x7777; prmt.b32 %0, %1, %2, %0;", r = __byte_perm(a, b, c))
WORDS(lop3_xor, "lop3.b32 %0, %1, %2, %3, 0x96;", r = a ^ b ^ c)
WORDS(lop3_and_or, "lop3.b32 %0, %1, %2, %3, 0xea;", r = (a & b) | c)
WORDS(lop3_choice, "lop3.b32 %0, %1, %2, %3, 0xca;", r = (a & b) | (~a & c))
WORDS(lop3_majority, "lop3.b32 %0, %1, %2, %3, 0xe8;", r = (a & b) | (a & c) | (b & c))
WORDS(shf, "shf.l.wrap.b32 %0, %1, %2, %3;", r = __funnelshift_l(a, b, c))
WORDS(vadd4, "vadd4.u32.u32.u32.sat %0, %1, %2, %3;", r = __vaddus4(a, b))
WORDS(vmax2, "vmax2.s32.s32.s32 %0, %1, %2, %3;", r = __vmaxs2(a, b))
WORDS(vsad4, "vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;", r = __vsadu4(a, b) + c)
WORDS(selp, "{ .reg .pred p; setp.lt.u32 p, %1, %2; selp.u32 %0, %3, 7, p; }", r = a < b ? c : 7)
FLOATS(fma, "fma.rn.f32 %0, %1, %2, %3;", r = fmaf(a, b, c))
FLOATS(add_rz, "add.rz.f32 %0, %1, %2;", r = __fadd_rz(a, b))
FLOATS(min, "min.f32 %0, %1, %2;", r = fminf(a, b))
FLOATS(div_approx, "div.approx.ftz.f32 %0, %1, %2;", r = __fdividef(a, b))
FLOATS(ex2, "ex2.approx.ftz.f32 %0, %1;", r = __builtin_amdgcn_exp2f(a))
FLOATS(lg2, "lg2.approx.f32 %0, %1;", r = log2f(a))
FLOATS(rsqrt, "rsqrt.approx.f32 %0, %1;", r = rsqrtf(a))
FLOATS(sin, "sin.approx.f32 %0, %1;", r = __sinf(a))
FLOATS(saturate, "cvt.sat.f32.f32 %0, %1;", r = __saturatef(a))
WORDS(to_int, "cvt.rni.s32.f32 %0, %1;", r = __float2int_rn(__uint_as_float(a)))
WORDS(to_halves, "cvt.rn.f16x2.f32 %0, %1, %2;",
      r = __builtin_bit_cast(u32, __floats2half2_rn(__uint_as_float(b), __uint_as_float(a))))
WORDS(fma_halves, "fma.rn.f16x2 %0, %1, %2, %3;",
      r = __builtin_bit_cast(u32, __hfma2(halves(a), halves(b), halves(c))))
WORDS(shfl_up, "shfl.sync.up.b32 %0, %1, 2, 0, -1;", r = __shfl_up_sync(kAll, a, 2))
WORDS(shfl_down, "shfl.sync.down.b32 %0, %1, %2, 0x101f, -1;", r = __shfl_down_sync(kAll, a, b, 16))
WORDS(shfl_bfly, "shfl.sync.bfly.b32 %0, %1, 4, 31, -1;", r = __shfl_xor_sync(kAll, a, 4))
WORDS(shfl_idx, "shfl.sync.idx.b32 %0, %1, %2, 31, -1;", r = __shfl_sync(kAll, a, b))
WORDS(ballot, "{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, -1; }",
      r = __ballot_sync(kAll, a))
WORDS(match, "match.any.sync.b32 %0, %1, -1;", r = __match_any_sync(kAll, a))
WORDS(redux, "redux.sync.add.u32 %0, %1, -1;", r = __reduce_add_sync(kAll, a))
WORDS(ld, "ld.global.nc.u32 %0, [%4+8];", r = __ldg(p + 2))
WORDS(ld_cg, "ld.global.cg.u32 %0, [%4];", r = __ldcg(p))
WORDS(ld_volatile, "ld.volatile.global.u32 %0, [%4];", r = *static_cast<volatile u32*>(p))
WORDS(st_vector, "st.global.v4.u32 [%4], {%1, %2, %3, 1};",
      *reinterpret_cast<uint4*>(p) = {a, b, c, 1})
WORDS(shared, "st.shared.u32 [%5], %1; bar.sync 0; ld.shared.u32 %0, [%5+4];",
      items[threadIdx.x] = a;
      __syncthreads(); r = items[threadIdx.x + 1])
WORDS(cp_async,
      "cp.async.ca.shared.global [%5], [%4], 4; cp.async.wait_all; bar.sync 0; ld.shared.u32 %0, "
      "[%5+4];",
      items[threadIdx.x] = *p;
      __syncthreads(); r = items[threadIdx.x + 1])
WORDS(atom, "atom.global.add.u32 %0, [%4], %1;", r = atomicAdd(p, a))
FLOATS(red, "red.global.add.f32 [%4], %1;", atomicAdd(p, a))
WORDS(membar, "st.u32 [%4], %1; membar.gl;", *p = a; __threadfence())
WORDS(release, "st.release.gpu.u32 [%4], %1;", __threadfence(); __stcg(p, a))
WORDS(prefetch, "prefetch.global.L2 [%4];", r = 0)
