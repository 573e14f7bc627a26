// PTX that involves memory or other threads, and the forms that an asm statement can take.
#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "test/support/cuda_source.cuh"

// NOLINTBEGIN(bugprone-macro-parentheses)
namespace {

using Words = std::vector<unsigned>;
using Long = unsigned long long;
constexpr unsigned kAll = 0xffffffff;
constexpr unsigned kThreads = 96;

// What `function(thread)` gives in each thread of one block.
template <class Function>
__global__ void evaluate(Function function, unsigned* results) {
  const unsigned thread = threadIdx.x;
  results[thread] = function(thread);
}

template <class Function, class Reference>
void expect_each(int line, Function function, Reference reference) {
  const test::DeviceArray<unsigned> results(kThreads);
  evaluate<<<1, kThreads>>>(function, results.get());
  Words expected;
  for (unsigned t = 0; t < kThreads; ++t) expected.push_back(reference(t, t % 32));
  EXPECT_EQ(results.read(), expected) << "at line " << line;
}

// The statements leave their result in `r`. Both they and the reference know the thread as `t`.
#define EXPECT_EACH(reference, ...)                                                  \
  expect_each(                                                                       \
      __LINE__,                                                                      \
      [=] __device__(unsigned t [[maybe_unused]]) {                                  \
        unsigned r = 0;                                                              \
        __VA_ARGS__;                                                                 \
        return r;                                                                    \
      },                                                                             \
      [=]([[maybe_unused]] unsigned t, [[maybe_unused]] unsigned lane) -> unsigned { \
        return reference;                                                            \
      })
#define EXPECT_PTX(reference, text) EXPECT_EACH(reference, asm volatile(text : "+r"(r) : "r"(t)))

// nvcc takes no device lambda in a test's own body, which is private.
#define PTX_TEST(name)          \
  void name();                  \
  TEST(Ptx, name) { ::name(); } \
  void name()

__device__ unsigned shared_address(const void* pointer) {
  return __cvta_generic_to_shared(pointer);
}

PTX_TEST(LaneRegisters) {
  EXPECT_EACH(lane, asm("mov.u32 %0, %laneid;" : "=r"(r)));
  EXPECT_PTX(1U << lane, "mov.u32 %0, %%lanemask_eq;");
  EXPECT_PTX((1ULL << lane) - 1, "mov.u32 %0, %%lanemask_lt;");
  EXPECT_PTX((2ULL << lane) - 1, "mov.u32 %0, %%lanemask_le;");
  EXPECT_PTX(-(1ULL << lane), "mov.u32 %0, %%lanemask_ge;");
  EXPECT_PTX(-(2ULL << lane), "mov.u32 %0, %%lanemask_gt;");
  EXPECT_PTX(32, "mov.u32 %0, WARP_SZ;");
}

#define SPECIAL(name)                                       \
  [] {                                                      \
    unsigned value;                                         \
    asm volatile("mov.u32 %0, %%" #name ";" : "=r"(value)); \
    return value;                                           \
  }()

__global__ void read_places(unsigned* out) {
  const bool is_last = threadIdx.x == 3 && threadIdx.y == 4 && threadIdx.z == 5;
  if (!is_last || blockIdx.x != 0 || blockIdx.y != 1 || blockIdx.z != 2) return;
  Long times[4];
  asm volatile("mov.u64 %0, %%clock64; mov.u64 %1, %%globaltimer;"
               : "=l"(times[0]), "=l"(times[1]));
  for (int i = 0; i < 10; ++i) asm volatile("nanosleep.u32 20000;");
  asm volatile("mov.u64 %0, %%clock64; mov.u64 %1, %%globaltimer;"
               : "=l"(times[2]), "=l"(times[3]));
  const unsigned values[] = {SPECIAL(tid.x),
                             SPECIAL(tid.y),
                             SPECIAL(tid.z),
                             SPECIAL(ntid.y),
                             SPECIAL(ctaid.z),
                             SPECIAL(nctaid.y),
                             SPECIAL(warpid) < SPECIAL(nwarpid),
                             SPECIAL(smid) < SPECIAL(nsmid),
                             times[0] < times[2],
                             times[1] < times[3]};
  for (const unsigned value : values) *out++ = value;
}

PTX_TEST(PlacesAndClocks) {
  const test::DeviceArray<unsigned> out(10);
  read_places<<<dim3(1, 2, 3), dim3(4, 5, 6)>>>(out.get());
  EXPECT_EQ(out.read(), (Words{3, 4, 5, 5, 2, 2, 1, 1, 1, 1}));
}

// Adds 1000 if the source lane is in range.
#define SHUFFLE(mode, operand, bounds)                                    \
  "{ .reg .pred p; shfl.sync." mode ".b32 %0|p, %1, " operand ", " bounds \
  ", -1; @p add.u32 %0, %0, 1000; }"

PTX_TEST(Shuffles) {
  EXPECT_PTX(lane >= 3 ? t + 997 : t, SHUFFLE("up", "3", "0"));
  EXPECT_PTX(lane % 8 >= 5 ? t + 997 : t, SHUFFLE("up", "35", "0x1802"));
  EXPECT_PTX(lane % 16 < 11 ? t + 1005 : t, SHUFFLE("down", "5", "0x101f"));
  EXPECT_PTX((lane ^ 9) <= 20 ? (t ^ 9) + 1000 : t, SHUFFLE("bfly", "9", "20"));
  EXPECT_PTX(lane % 16 >= 8 ? t + 992 : t, SHUFFLE("bfly", "8", "0x181f"));
  EXPECT_PTX(t / 8 * 8 + 1005, SHUFFLE("idx", "13", "0x181f"));
  EXPECT_PTX(t, SHUFFLE("idx", "13", "12"));
}

#define VOTE(mode, limit)                                         \
  "{ .reg .pred p; setp.lt.u32 p, %1, " limit "; vote.sync." mode \
  ".pred p, p, -1; selp.u32 %0, 1, 0, p; }"

PTX_TEST(VotesAndReductions) {
  EXPECT_PTX(t < 64, VOTE("any", "40"));
  EXPECT_PTX(t < 32, VOTE("all", "40"));
  EXPECT_PTX(t / 32 != 1, VOTE("uni", "40"));
  EXPECT_PTX(t < 32   ? 0
             : t < 64 ? ~0xffU
                      : kAll,
             "{ .reg .pred p; setp.lt.u32 p, %1, 40; vote.sync.ballot.b32 %0, !p, -1; }");
  EXPECT_EACH(lane < 5 ? 31 : 0, if (t % 32 < 5) asm volatile("activemask.b32 %0;" : "=r"(r)));
  EXPECT_PTX(0xfU << lane / 4 * 4, "shr.u32 %0, %1, 2; match.any.sync.b32 %0, %0, -1;");
  EXPECT_PTX(t < 64 ? kAll - 1 : 0,
             "{ .reg .pred p; .reg .u64 x; div.u32 %0, %1, 70; mul.wide.u32 x, %0, 1 << 31;"
             " shl.b64 x, x, 4; match.all.sync.b64 %0|p, x, -1; @p sub.u32 %0, %0, 1; }");
  EXPECT_PTX((t - lane) * 32 + 496, "redux.sync.add.u32 %0, %1, -1;");
  EXPECT_PTX(t - lane - 40, "sub.s32 %0, %1, 40; redux.sync.min.s32 %0, %0, -1;");
  EXPECT_PTX(t | 31, "redux.sync.or.b32 %0, %1, -1;");
  EXPECT_PTX(
      1, "{ .reg .pred p; elect.sync _|p, -1; vote.sync.ballot.b32 %0, p, -1; popc.b32 %0, %0; }");
  // Both branches are one shuffle.
  EXPECT_EACH(
      lane % 2 == 0 ? t + 1 : 2 * (t - 1),
      if (t % 2 == 0) {
        asm volatile("shfl.sync.bfly.b32 %0, %1, 1, 31, -1;" : "=r"(r) : "r"(2 * t));
      } else {
        asm volatile("shfl.sync.bfly.b32 %0, %1, 0x1, 31, -1;" : "=r"(r) : "r"(t));
      });
}

#define COUNT(mode, kind, result)                                                   \
  "{ .reg .pred p; .reg ." kind " x; setp.lt.u32 p, %1, 40; bar.red." mode "." kind \
  " x, 0, p;" result "}"

PTX_TEST(BarriersOfTheBlock) {
  EXPECT_EACH(kThreads - 1 - t, __shared__ unsigned items[kThreads]; items[t] = t;
              asm volatile("bar.sync 1;" :: : "memory"); r = items[kThreads - 1 - t]);
  EXPECT_EACH(t ^ 1, __shared__ unsigned items[kThreads]; items[t] = t;
              asm volatile("bar.warp.sync -1;" :: : "memory"); r = items[t ^ 1]);
  EXPECT_PTX(40, COUNT("popc", "u32", "mov.u32 %0, x;"));
  EXPECT_PTX(0, COUNT("and", "pred", "selp.u32 %0, 1, 0, x;"));
  EXPECT_PTX(1, COUNT("or", "pred", "selp.u32 %0, 1, 0, x;"));
}

// Warp 0 hands items to warp 1, its neighbour in a wave of 64. Warp 2 takes no part.
__device__ unsigned hand_over(unsigned t) {
  __shared__ unsigned slots[32];
  unsigned sum = 0;
  for (unsigned round = 0; round < 5 && t < 64; ++round) {
    if (t < 32) {
      slots[t] = t + round;
      asm volatile("bar.arrive 1, 64; barrier.cta.sync.aligned 2, 64;" ::: "memory");
    } else {
      asm volatile("bar.sync 1, 64;" ::: "memory");
      sum += slots[63 - t];
      asm volatile("bar.arrive %0, %1;" ::"r"(2), "n"(64) : "memory");
    }
  }
  return sum;
}

PTX_TEST(NamedBarriers) { EXPECT_EACH(t / 32 == 1 ? 5 * (63 - t) + 10 : 0, r = hand_over(t)); }

#define LOAD(suffixes)      \
  EXPECT_EACH(items[t + 1], \
              asm volatile("ld" suffixes ".u32 %0, [%1+4];" : "=r"(r) : "l"(from + t)))

Words scrambled(unsigned count) {
  Words items;
  for (unsigned i = 0; i < count; ++i) items.push_back(i * 0x9e3779b9);
  return items;
}

PTX_TEST(Loads) {
  const Words items = scrambled(4 * kThreads);
  const test::DeviceArray<unsigned> array(items);
  const unsigned* from = array.get();
  LOAD("");
  LOAD(".global.nc.L1::no_allocate.L2::128B");
  LOAD(".cg");
  LOAD(".volatile.global");
  LOAD(".relaxed.cta");
  LOAD(".acquire.sys.global");
  EXPECT_EACH(static_cast<signed char>(items[t] >> 24),
              asm("ld.global.cs.s8 %0, [%1+-1];" : "=r"(r) : "l"(from + t + 1)));
  EXPECT_EACH(
      items[4 * t + 3] - items[4 * t],
      asm("{ .reg .b32 x; ld.global.cv.v4.b32 {x, _, _, %0}, [%1]; sub.u32 %0, %0, x; }" : "=r"(
          r) : "l"(from + 4 * t)));
  EXPECT_EACH(items[t] >> 16, asm("{ .reg .v2 .u16 v; ldu.global.v2.u16 v, [%1]; ld.v2.u16 v, "
                                  "[%2]; cvt.u32.u16 %0, v.y; }" : "=r"(r) : "l"(from),
                                  "l"(from + t)));
  EXPECT_EACH(
      items[t],
      asm volatile("{ .reg .b64 policy, at; cvta.to.global.u64 at, %1;"
                   " prefetch.global.L2 [at]; prefetchu.L1 [%1];"
                   " createpolicy.fractional.L2::evict_last.b64 policy, 1.0;"
                   " ld.global.L2::cache_hint.b32 %0, [at], policy; }" : "=r"(r) : "l"(from + t)));
}

__global__ void store(unsigned* out) {
  asm volatile(
      "st.u32 [%0], 1; st.global.wt.u8 [%0+5], %1; st.volatile.global.v2.f32 [%0+8], {%2, 2.0};"
      "st.release.gpu.v2.u64 [%0+16], {%3, 5}; st.relaxed.sys.s16 [%0+34], -2;"
      "membar.cta; membar.gl; fence.acq_rel.sys; fence.sc.gpu; st.cs.b32 [%0+%4], 7;" ::"l"(out),
      "r"(0x1234), "f"(1.0F), "l"(3ULL << 32 | 4), "n"(36)
      : "memory");
}

PTX_TEST(Stores) {
  const test::DeviceArray<unsigned> out(10);
  store<<<1, 1>>>(out.get());
  EXPECT_EQ(out.read(), (Words{1, 0x3400, 0x3f800000, 0x40000000, 4, 3, 5, 0, 0xfffe0000, 7}));
}

PTX_TEST(SharedAndLocalAddresses) {
  EXPECT_EACH(3 * (t ^ 1), __shared__ unsigned items[kThreads];
              asm volatile("st.shared.u32 [%0], %1;" ::"r"(shared_address(items + t)),
                           "r"(3 * t) : "memory");
              __syncthreads(); r = items[t ^ 1]);
  EXPECT_EACH(t ^ 1, __shared__ unsigned items[kThreads]; items[t] = t; __syncthreads();
              asm volatile("{ .reg .u64 wide; .reg .u32 at; cvta.to.shared.u64 wide, %1;"
                           " cvt.u32.u64 at, wide; ld.volatile.shared::cta.u32 %0, [at]; }" : "=r"(
                               r) : "l"(items + (t ^ 1)) : "memory"));
  EXPECT_EACH(
      t + 1, __shared__ unsigned items[kThreads]; items[t] = t; unsigned* back;
      asm("cvta.shared.u64 %0, %1;" : "=l"(back) : "l"(__cvta_generic_to_shared(items + t)));
      r = *back + (back == __cvta_shared_to_generic(shared_address(back))));
  EXPECT_EACH(t, unsigned own[2] = {t, t}; asm volatile("ld.local.u32 %0, [%1];" : "=r"(r) : "l"(
      __cvta_generic_to_local(own + t % 2)) : "memory"));
  EXPECT_EACH(1, __shared__ unsigned item;
              asm("{ .reg .pred p; isspacep.shared p, %1; @p add.u32 %0, %0, 1;"
                  " isspacep.global p, %1; @p add.u32 %0, %0, 2; }" : "+r"(r) : "l"(&item)));
}

// Thread t copies 16 bytes, of which the instruction is to read `wanted`. Gives the sum of the
// words.
#define COPY(text, wanted)                                                                      \
  __shared__ uint4 slots[kThreads];                                                             \
  slots[t] = {1, 1, 1, 1};                                                                      \
  __syncthreads();                                                                              \
  asm volatile(text "; cp.async.commit_group; cp.async.wait_group 0; cp.async.wait_all;" ::"r"( \
                   shared_address(slots + t)),                                                  \
               "l"(from + 4 * t), "r"(wanted), "n"(16)                                          \
               : "memory");                                                                     \
  r = slots[t].x + slots[t].y + slots[t].z + slots[t].w

PTX_TEST(AsynchronousCopies) {
  const Words items = scrambled(4 * kThreads);
  const test::DeviceArray<unsigned> array(items);
  const unsigned* from = array.get();
  const auto sum = [&](unsigned t, unsigned bytes) {
    unsigned total = 0;
    for (unsigned i = 0; i < bytes; ++i) total += items[4 * t + i / 4] & 0xffU << i % 4 * 8;
    return total;
  };
  EXPECT_EACH(sum(t, 4) + 3, COPY("cp.async.ca.shared.global [%0], [%1], 4", 0));
  EXPECT_EACH(sum(t, t % 9) + 2, COPY("cp.async.ca.shared.global [%0], [%1], 8, %2", t % 9));
  EXPECT_EACH(sum(t, t % 17),
              COPY("cp.async.cg.shared.global.L2::128B [%0], [%1], %3, %2", t % 17));
  EXPECT_EACH(sum(t, t % 2 * 16),
              COPY("{ .reg .pred p; setp.eq.u32 p, %2, 0; cp.async.cg.shared.global [%0], [%1], "
                   "16, p; } bar.warp.sync -1",
                   t % 2));
}

// One thread changes a word from `before`. Gives the word, plus the old value if the text reads it.
#define EXPECT_ATOMIC(T, letter, text, before, operand, after)                           \
  {                                                                                      \
    const test::DeviceArray<T> array(std::vector<T>(kThreads, before));                  \
    T* words = array.get();                                                              \
    EXPECT_EACH(1, T old = before; asm volatile(text : "+" letter(old) : "l"(words + t), \
                                                letter(T(operand)) : "memory");          \
                r = old == T(before));                                                   \
    EXPECT_EQ(array.read(), std::vector<T>(kThreads, after)) << text;                    \
  }
#define EXPECT_ATOM(T, letter, name, ...) \
  EXPECT_ATOMIC(T, letter, "mov.b" WIDTH_##T " %0, 0; atom" name " %0, [%1], %2;", __VA_ARGS__)
#define WIDTH_short "16"
#define WIDTH_int "32"
#define WIDTH_float "32"
#define WIDTH_Long "64"
#define WIDTH_double "64"

PTX_TEST(Atomics) {
  EXPECT_ATOM(int, "r", ".add.s32", 5, -7, -2);
  EXPECT_ATOM(Long, "l", ".acq_rel.sys.global.add.u64", kAll, 1, 1ULL << 32);
  EXPECT_ATOM(float, "f", ".global.add.f32", 1.5, 2, 3.5);
  EXPECT_ATOM(double, "d", ".relaxed.cta.add.f64", 1.5, 2, 3.5);
  EXPECT_ATOM(short, "h", ".add.noftz.f16", 0x3c00, 0x4000, 0x4200);
  EXPECT_ATOM(int, "r", ".add.noftz.bf16x2", 0x40003f80, 0x40004000, 0x40804040);
  EXPECT_ATOM(int, "r", ".min.s32", 5, -7, -7);
  EXPECT_ATOM(int, "r", ".cta.max.u32", 5, -7, -7);
  EXPECT_ATOM(Long, "l", ".sys.min.s64", 5, ~6ULL, ~6ULL);
  EXPECT_ATOM(int, "r", ".inc.u32", 5, 5, 0);
  EXPECT_ATOM(int, "r", ".sys.dec.u32", 9, 5, 5);
  EXPECT_ATOM(Long, "l", ".and.b64", 6, 3, 2);
  EXPECT_ATOM(int, "r", ".release.gpu.or.b32", 6, 3, 7);
  EXPECT_ATOM(int, "r", ".xor.b32", 6, 3, 5);
  EXPECT_ATOM(Long, "l", ".acquire.gpu.exch.b64", 6, 3, 3);
  EXPECT_ATOMIC(short, "h", "atom.cas.b16 %0, [%1], 6, %2;", 6, 3, 3);
  EXPECT_ATOMIC(Long, "l", "atom.sys.cas.b64 %0, [%1], 5, %2;", 6, 3, 6);
  EXPECT_ATOMIC(int, "r", "red.release.gpu.global.max.s32 [%1], %2;", -6, 3, 3);
  EXPECT_ATOMIC(Long, "l",
                "{ .reg .f32 x, y; mov.b64 {x, y}, %2; red.global.add.v2.f32 [%1], {x, y}; }",
                0x3f80000000000000, 0x400000003f800000, 0x404000003f800000);
  EXPECT_EACH(
      kThreads * (kThreads - 1) / 2, __shared__ unsigned sum; sum = 0; __syncthreads();
      asm volatile("red.shared.add.u32 [%0], %1;" ::"r"(shared_address(&sum)), "r"(t) : "memory");
      __syncthreads(); r = sum);
}

// Each thread waits for the next, and then for a lock. Lock step would hang in both.
__global__ void take_turns(unsigned* turn, unsigned* lock, volatile unsigned* count) {
  for (unsigned seen = ~0U; seen != blockDim.x - 1 - threadIdx.x;) {
    asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(seen) : "l"(turn) : "memory");
  }
  asm volatile("red.release.gpu.add.u32 [%0], 1;" ::"l"(turn) : "memory");
  asm volatile(
      "{ .reg .pred p; .reg .b32 old; again: atom.acquire.gpu.cas.b32 old, [%0], 0, 1;"
      " setp.ne.b32 p, old, 0; @p bra again; }" ::"l"(lock)
      : "memory");
  *count = *count + 1;
  asm volatile("st.release.gpu.b32 [%0], 0;" ::"l"(lock) : "memory");
}

PTX_TEST(ThreadsWaitForEachOther) {
  const test::DeviceArray<unsigned> words(3);
  take_turns<<<1, 64>>>(words.get(), words.get() + 1, words.get() + 2);
  EXPECT_EQ(words.read(), (Words{64, 0, 64}));
}

PTX_TEST(BranchesAndScopes) {
  EXPECT_PTX(t * (t + 1) / 2,
             "{ .reg .pred p; .reg .u32 i; mov.u32 i, %1; // A comment; with a semicolon\n"
             "loop: setp.eq.u32 p, i, 0; @p bra done; /* and another */ add.u32 %0, %0, i;\n"
             "sub.u32 i, i, 1; bra.uni loop; done: }");
  EXPECT_PTX(t + 7,
             "{ .reg .u32 x; mov.u32 x, 7; { .reg .u32 x; mov.u32 x, %1; mov.u32 %0, x; }"
             " add.u32 %0, %0, x; }");
  EXPECT_PTX(t < 9 ? 0 : 4,
             "{ .reg .pred %%p<2>; setp.lt.u32 %%p1, %1, 9; @!%%p1 mov.u32 %0, 4; }");
  EXPECT_EACH(t % 3 == 0 ? 0 : 1, r = 1; if (t % 3 == 0) asm volatile("exit;"));
  EXPECT_PTX(0, "{ .reg .pred p; setp.gt.u32 p, %1, 999; @p trap; @p brkpt; }");
  EXPECT_PTX(t,
             ".pragma \"nounroll\"; pmevent 1; fence.proxy.async; fence.acquire.gpu;"
             " griddepcontrol.wait; mov.u32 %0, %1;");
}

template <int Shift>
__device__ unsigned shifted(unsigned x) {
  asm("shl.b32 %0, %0, %1 + 1;" : "+r"(x) : "n"(Shift));
  return x;
}

#define ADD(type, letter, to, from) \
  asm("add." #type " %0, %0, %1;" : "+" #letter(to) : #letter(from))
#define OPERANDS "=r"(r) : "r"(t), "r"(2U)

PTX_TEST(FormsOfStatements) {
  EXPECT_EACH(t * 8 + t * 32, r = shifted<2>(t) + shifted<4>(t));
  EXPECT_EACH(2 * t, float x = t; ADD(f32, f, x, float(t)); r = x);
  EXPECT_EACH(2 * t, __asm__ __volatile__("mul.lo.u32\t%0, %1,\x20%2;" : OPERANDS));
  EXPECT_EACH(t + 5, unsigned pair[2] = {}; unsigned* next = pair;
              asm("mov.u32 %0, %1;" : "=r"(*next++) : "r"(t > 999 ? 0 : max(t, 0U)));
              r = pair[0] + 5 * (next - pair));
  // Without an instruction, a statement only hides each thread's value from the optimiser.
  EXPECT_EACH(3 * t, float x = t; Long y = t; r = t; asm volatile("" : "+f"(x), "+l"(y), "+r"(r));
              r += x + y);
}

__device__ unsigned add_cc(unsigned a, unsigned b) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

__device__ unsigned addc_cc(unsigned a, unsigned b) {
  asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

// The words of -50 + t, a number of 128 bits, and then its carry.
__device__ __noinline__ unsigned long_sum(unsigned t) {
  unsigned total = add_cc(-50U, t);
  for (int i = 0; i < 3; ++i) total ^= addc_cc(kAll, 0) << i;
  return total + addc_cc(0, 0);
}

PTX_TEST(RegistersOutliveTheirStatement) {
  EXPECT_EACH(t < 50 ? (t - 50) ^ ~2U : t - 49, r = long_sum(t));
  EXPECT_EACH(t < 9 ? t : 2, asm volatile("{ .reg .pred small; .reg .u32 kept;");
              asm volatile("setp.lt.u32 small, %0, 9; mov.u32 kept, 2;" ::"r"(t));
              asm volatile("@small mov.u32 kept, %0;" ::"r"(t));
              asm volatile("mov.u32 %0, kept; }" : "=r"(r)));
}

}  // namespace
// NOLINTEND(bugprone-macro-parentheses)
