// The parts of libcu++ that only the library itself has, in kernels.

#include <cuda_fp16.h>

#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/latch>
#include <cuda/pipeline>
#include <cuda/ptx>
#include <cuda/semaphore>
#include <cuda/std/bit>
#include <cuda/std/chrono>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/mdspan>
#include <cuda/std/numeric>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/variant>
#if CCCL_VERSION >= 3002000
#include <cuda/bit>
#include <cuda/numeric>
#endif

#include "test/support/cuda_source.cuh"

namespace test {
namespace {

namespace cstd = cuda::std;
using Numbers = std::vector<double>;

constexpr int kBlocks = 2;
constexpr int kThreads = 96;
constexpr int kAll = kBlocks * kThreads;

template <class... Values>
__device__ void put(double* out, Values... values) {
  ((*out++ = double(values)), ...);
}

// `seven` keeps the compiler from working the results out.
void expect_written(void (*kernel)(double*, unsigned), const Numbers& expected) {
  const DeviceArray<double> out(expected.size());
  kernel<<<1, 1>>>(out.get(), 7);
  EXPECT_EQ(out.read(), expected);
}

_CCCL_HOST_DEVICE cstd::optional<int> half_of(int number) {
  return number % 2 == 0 ? cstd::optional<int>(number / 2) : cstd::nullopt;
}

__global__ void use_vocabulary(double* out, unsigned seven) {
  cstd::variant<int, float> either = int(seven);
  const int before = cstd::get<int>(either);
  either = 2.5F;
  const int items[] = {1, 2, 3, 4, 5, int(seven)};
  const auto last = cstd::span(items).last(3);
  const cstd::mdspan<const int, cstd::dextents<int, 2>> rows(items, 2, 3);
  put(out, half_of(seven).value_or(-1), half_of(seven + 1).value(), before,
      cstd::visit([](auto item) { return double(item); }, either),
      cstd::accumulate(last.begin(), last.end(), 0), cstd::gcd(seven * 4, 6U), rows(1, 2));
}

TEST(Libcudacxx, VocabularyTypes) { expect_written(use_vocabulary, {-1, 4, 7, 2.5, 16, 2, 7}); }

TEST(Libcudacxx, ThrowsOnTheHost) { EXPECT_THROW((void)half_of(1).value(), std::exception); }

__global__ void use_bits(double* out, unsigned seven) {
  const unsigned long long wide = (unsigned long long)seven << 40;
  put(out, cstd::popcount(wide), cstd::countl_zero(seven), cstd::countr_zero(wide),
      cstd::bit_ceil(seven), cstd::bit_floor(wide) >> 40, cstd::bit_width(seven),
      cstd::rotr(seven, 1), cstd::byteswap(seven), cstd::bit_cast<float>(seven << 27));
}

TEST(Libcudacxx, Bits) {
  expect_written(use_bits, {3, 29, 40, 8, 4, 3, 0x80000003, 0x07000000, 0x1p-15});
}

#if CCCL_VERSION >= 3002000
__global__ void use_extensions(double* out, unsigned seven) {
  const auto sum = cuda::add_overflow(0xfffffffeU, seven);
  const auto difference = cuda::sub_overflow(seven, 8U);
  put(out, cuda::bitmask<unsigned>(2, seven), cuda::bitfield_extract(seven << 4, 5, 8),
      cuda::bitfield_insert(0xffU, seven, 2, 4), cuda::bit_reverse(seven), sum.value, sum.overflow,
      difference.overflow);
}

TEST(Libcudacxx, BitFieldsAndOverflow) {
  expect_written(use_extensions, {0x1fc, 3, 0xdf, 0xe0000000, 5, 1, 1});
}
#endif

__global__ void use_mathematics(double* out, unsigned seven) {
  const cstd::complex<double> z(seven - 4, 4);
  const cstd::complex<float> turned =
      cstd::polar(2.0F, float(seven)) * cstd::exp(cstd::complex<float>(0, -7));
  const auto rounded = [](double number) { return cstd::round(number * 1000); };
  put(out, (z * z).real(), rounded(cstd::abs(z)), rounded(cstd::sqrt(z).imag()),
      rounded(turned.real()), rounded(cstd::log(double(seven))),
      rounded(cstd::pow(float(seven), 0.5F)), cstd::isnan(__half(0.0F / (seven - 7))));
}

TEST(Libcudacxx, Mathematics) {
  expect_written(use_mathematics, {-7, 5000, 1000, 2000, 1946, 2646, 1});
}

__global__ void use_ptx(double* out, unsigned seven) {
  const auto start = cstd::chrono::system_clock::now();
  while (cstd::chrono::system_clock::now() == start) {
  }
  put(out, cstd::chrono::system_clock::now() > start, cuda::ptx::get_sreg_laneid(),
      cuda::ptx::get_sreg_ntid_x() + seven, cuda::ptx::get_sreg_lanemask_eq());
}

TEST(Libcudacxx, ClockAndRegisters) { expect_written(use_ptx, {1, 0, 8, 1}); }

struct Wide {
  long long a, b, c;
  __host__ __device__ bool operator==(const Wide& other) const { return a == other.a; }
};

template <cuda::thread_scope Scope>
struct Counters {
  int sum, largest, exchanged;
  unsigned long long bits;
  float halves;
  double least;
  unsigned char bytes[4];
  const int* pointer;
  cuda::atomic<short, Scope> small;
  cuda::atomic<long long, Scope> compared;
};

template <cuda::thread_scope Scope, class T>
__device__ cuda::atomic_ref<T, Scope> atomic(T& item) {
  return cuda::atomic_ref<T, Scope>(item);
}

// A block has counters of its own for the scope of a block.
template <cuda::thread_scope Scope>
__global__ void count(Counters<Scope>* all) {
  Counters<Scope>& counters = all[Scope == cuda::thread_scope_block ? blockIdx.x : 0];
  const int rank = threadIdx.x;
  atomic<Scope>(counters.sum).fetch_add(rank, cuda::memory_order_relaxed);
  atomic<Scope>(counters.largest).fetch_max(rank - 5, cuda::memory_order_release);
  if (atomic<Scope>(counters.exchanged).exchange(1) == 0) atomic<Scope>(counters.sum) -= 1;
  atomic<Scope>(counters.bits).fetch_or(1ULL << rank % 40, cuda::memory_order_acq_rel);
  atomic<Scope>(counters.halves).fetch_sub(0.5F, cuda::memory_order_acquire);
  atomic<Scope>(counters.least).fetch_min(-0.25 * rank);
  atomic<Scope>(counters.bytes[rank % 3]).fetch_add(1);
  ++atomic<Scope>(counters.pointer);
  counters.small -= 2;
  long long seen = counters.compared.load(cuda::memory_order_relaxed);
  while (!counters.compared.compare_exchange_weak(seen, seen + (1LL << 32))) {
  }
}

template <cuda::thread_scope Scope>
void expect_counts(int blocks) {
  const DeviceArray<char> memory(kBlocks * sizeof(Counters<Scope>));
  count<<<kBlocks, kThreads>>>(reinterpret_cast<Counters<Scope>*>(memory.get()));
  const std::vector<char> bytes = memory.read();
  const auto& counters = *reinterpret_cast<const Counters<Scope>*>(bytes.data());
  const int threads = blocks * kThreads;
  EXPECT_EQ(counters.sum, threads * (kThreads - 1) / 2 - 1);
  EXPECT_EQ(counters.largest, kThreads - 6);
  EXPECT_EQ(counters.bits, (1ULL << 40) - 1);
  EXPECT_EQ(counters.halves, -0.5 * threads);
  EXPECT_EQ(counters.least, -0.25 * (kThreads - 1));
  for (int i = 0; i < 4; ++i) EXPECT_EQ(counters.bytes[i], i < 3 ? threads / 3 : 0);
  EXPECT_EQ(reinterpret_cast<size_t>(counters.pointer), threads * sizeof(int));
  EXPECT_EQ(counters.small.load(), -2 * threads);
  EXPECT_EQ(counters.compared.load(), (long long)threads << 32);
}

TEST(Libcudacxx, AtomicsOfABlock) { expect_counts<cuda::thread_scope_block>(1); }
TEST(Libcudacxx, AtomicsOfTheDevice) { expect_counts<cuda::thread_scope_device>(kBlocks); }
TEST(Libcudacxx, AtomicsOfTheSystem) { expect_counts<cuda::thread_scope_system>(kBlocks); }

__device__ cuda::binary_semaphore<cuda::thread_scope_device> lock(1);
__device__ cuda::atomic<Wide, cuda::thread_scope_device> wide;

__global__ void take_turns(int* count) {
  lock.acquire();
  ++*count;
  lock.release();
  Wide seen = wide.load();
  while (threadIdx.x % 16 == 0 && !wide.compare_exchange_weak(seen, {seen.a + 1, 0, seen.c + 2})) {
  }
}

__global__ void read_wide(double* out, unsigned /*seven*/) {
  put(out, wide.load().a, wide.load().c);
}

TEST(Libcudacxx, LocksExclude) {
  const DeviceArray<int> count(1);
  take_turns<<<kBlocks, kThreads>>>(count.get());
  EXPECT_EQ(count.read()[0], kAll);
  expect_written(read_wide, {kAll / 16.0, kAll / 8.0});
}

template <class T>
struct alignas(T) Storage {
  char bytes[sizeof(T)];
  __device__ T& operator*() { return *reinterpret_cast<T*>(bytes); }
};

// Each item passes through shared memory three times, to another thread each time.
__global__ void pass_round(int* items) {
  using Barrier = cuda::barrier<cuda::thread_scope_block>;
  using Latch = cuda::latch<cuda::thread_scope_block>;
  __shared__ Storage<Barrier> barrier;
  __shared__ Storage<Latch> latch;
  __shared__ int first[kThreads], second[kThreads], third[kThreads];
  const int rank = threadIdx.x, next = (rank + 33) % kThreads;
  if (rank == 0) {
    init(&*barrier, kThreads);
    new (&*latch) Latch(kThreads);
  }
  __syncthreads();
  cuda::memcpy_async(&first[rank], &items[rank], sizeof(int), *barrier);
  (*barrier).arrive_and_wait();
  second[rank] = first[next];
  (*latch).arrive_and_wait();
  auto pipeline = cuda::make_pipeline();
  pipeline.producer_acquire();
  cuda::memcpy_async(&third[rank], &second[next], sizeof(int), pipeline);
  pipeline.producer_commit();
  pipeline.consumer_wait();
  (*barrier).wait((*barrier).arrive());
  items[rank] = third[next];
}

TEST(Libcudacxx, BarriersLatchesAndPipelines) {
  std::vector<int> start(kThreads), expected(kThreads);
  for (int i = 0; i < kThreads; ++i) start[i] = i, expected[i] = (i + 99) % kThreads;
  const DeviceArray<int> items(start);
  pass_round<<<1, kThreads>>>(items.get());
  EXPECT_EQ(items.read(), expected);
}

}  // namespace
}  // namespace test
