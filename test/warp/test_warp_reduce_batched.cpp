// WarpReduceBatched.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "hipcub/warp/warp_reduce_batched.hpp"
#include "test/warp/results.hpp"

namespace test {
namespace {

constexpr int kBlockThreads = 128;

// With 2 `turns`, neighbouring logical warps diverge.
template <class Dialect, int Threads, int Batches, class T, class Op>
__global__ void run_batches(const T* items, int turns, Op op, T* results) {
  using Reduce = dialect::WarpReduceBatched<Dialect, T, Batches, Threads>;
  constexpr int kLanes = hipcub::detail::kLogicalThreads<Dialect, Threads>;
  __shared__ typename Reduce::TempStorage storage[kBlockThreads];

  const int warp = flat_thread() / kLanes;
  T own[Batches];
  for (int i = 0; i < Batches; ++i) own[i] = items[i * kBlockThreads + flat_thread()];
  for (int turn = 0; turn < turns; ++turn) {
    if (warp % turns != turn) continue;
    ResultWriter<T> write(results);
    Reduce reduce(storage[warp]);
    T out[(Batches + kLanes - 1) / kLanes];
    reduce.ReduceToStriped(own, out, op), write(out);
    reduce.ReduceToBlocked(own, out, op), write(out);
    if constexpr (Batches <= kLanes) write(reduce.Reduce(own, op));
    reduce.SumToStriped(own, out), write(out);
    reduce.SumToBlocked(own, out), write(out);
    if constexpr (Batches <= kLanes) write(reduce.Sum(own));
  }
}

template <class T, class Op>
void expect_batches(ResultReader<T>& read, const std::vector<T>& items, int first, int lanes,
                    Op op) {
  const int batches = int(items.size()) / kBlockThreads;
  const int each = (batches + lanes - 1) / lanes;
  std::vector<std::optional<T>> striped(each * lanes);
  std::vector<std::optional<T>> blocked(each * lanes);
  for (int batch = 0; batch < batches; ++batch) {
    const int begin = batch * kBlockThreads + first;
    blocked[batch] = fold(items, op, begin, begin + lanes);
    striped[batch % lanes * each + batch / lanes] = blocked[batch];
  }
  read.expect("striped", striped);
  read.expect("blocked", blocked);
  if (each == 1) read.expect("returned", blocked);
}

template <class Dialect, int Threads, int Batches, class T, class Op>
void check_batches(Op op) {
  const int lanes = Threads == kWholeWarp ? warp_threads<Dialect>() : Threads;
  for (const int turns : {1, 2}) {
    SCOPED_TRACE(testing::Message() << Batches << " batches on " << lanes << " lanes");
    const auto items = random_integers<T>(Batches * kBlockThreads, -500, 500);
    const auto in = input(items);
    const auto results = output<T>(kBlockThreads * kMaxResults);
    run_kernel(run_batches<Dialect, Threads, Batches, T, Op>, 1, dim3(16, 4, 2), in.get(), turns,
               op, results.get());
    const auto written = results.read();
    for (int first = 0; first < kBlockThreads; first += lanes) {
      ResultReader<T> read(written, first, lanes);
      expect_batches(read, items, first, lanes, op);
      expect_batches(read, items, first, lanes, std::plus<>());
    }
  }
}

template <class Dialect>
class WarpReduceBatched : public testing::Test {};
TYPED_TEST_SUITE(WarpReduceBatched, Dialects);

TYPED_TEST(WarpReduceBatched, FewerBatchesThanLanes) {
  check_batches<TypeParam, kWholeWarp, 1, int>(hipcub::Max{});
  check_batches<TypeParam, kWholeWarp, 5, int>(hipcub::Max{});
}

TYPED_TEST(WarpReduceBatched, MoreBatchesThanLanes) {
  check_batches<TypeParam, kWholeWarp, 67, int>(hipcub::Min{});
}

TEST(WarpReduceBatched, NarrowWarps) {
  check_batches<HardwareWarps, 8, 8, double>(hipcub::Min{});
  check_batches<HardwareWarps, 4, 13, int16_t>(hipcub::Max{});
  check_batches<CudaWarps, 2, 3, int64_t>(hipcub::Max{});
  check_batches<CudaWarps, 1, 3, int>(hipcub::Max{});
}

// The two outputs of each lane take the place of its first inputs.
__global__ void sum_in_place(int* items) {
  using Reduce = hipcub::WarpReduceBatched<int, 8, 4, true>;
  __shared__ Reduce::TempStorage storage[32];
  int own[8];
  for (int i = 0; i < 8; ++i) own[i] = items[threadIdx.x * 8 + i];
  Reduce(storage[threadIdx.x / 4]).SumToBlocked(own, reinterpret_cast<int (&)[2]>(own));
  for (int i = 0; i < 8; ++i) items[threadIdx.x * 8 + i] = own[i];
}

TEST(WarpReduceBatched, OutputsMayOverlapInputs) {
  const auto items = random_integers<int>(kBlockThreads * 8, 0, 999);
  const auto data = in_out(items);
  run_kernel(sum_in_place, 1, kBlockThreads, data.get());
  auto expected = items;
  for (int thread = 0; thread < kBlockThreads; ++thread) {
    for (int i = 0; i < 2; ++i) {
      const int* column = &items[thread / 4 * 32 + thread % 4 * 2 + i];
      expected[thread * 8 + i] = column[0] + column[8] + column[16] + column[24];
    }
  }
  EXPECT_TRUE(equal(data.read(), expected));
}

// Adds up 32 points, and leaves coordinate i of the sum in lane i.
__global__ void sum_points(const float* points, float* sum) {
  using WarpReduce = hipcub::WarpReduceBatched<float, 3, 32>;
  __shared__ WarpReduce::TempStorage storage;
  const float* own = points + 3 * threadIdx.x;
  const float point[] = {own[0], own[1], own[2]};
  const float coordinate = WarpReduce(storage).Sum(point);
  if (threadIdx.x < 3) sum[threadIdx.x] = coordinate;
}

TEST(WarpReduceBatched, SampleOfTheDocs) {
  const auto points = input(generate<float>(96, [](size_t i) { return float(i); }));
  const auto sum = output<float>(3);
  run_kernel(sum_points, 1, 32, points.get(), sum.get());
  EXPECT_TRUE(equal(sum.read(), {1488, 1520, 1552}));
}

}  // namespace
}  // namespace test
