// Code written for CUB 1 and 2. Only AMD builds it: on NVIDIA it would need one of those versions.

#define CROSSCUB_CUB_2

// A library that embeds CUB defines these round its include, and takes them back.
#define CUB_NS_PREFIX namespace library {
#define CUB_NS_POSTFIX }
#define CUB_NS_QUALIFIER ::library::cub
#include <cub/cub.cuh>
#include <cub/iterator/constant_input_iterator.cuh>
#undef CUB_NS_PREFIX
#undef CUB_NS_POSTFIX

#include "test/cub/data.cuh"

static_assert(CUB_MAJOR_VERSION == 2 && CCCL_MAJOR_VERSION == 2 && CUB_MINOR_VERSION == 8);

struct Half {
  uint16_t bits;

  // Enough for positive numbers.
  __host__ __device__ bool operator<(Half other) const { return bits < other.bits; }
};

namespace library::cub {

template <>
struct FpLimits<Half> {
  __host__ __device__ static Half Max() { return {0x7bff}; }
  __host__ __device__ static Half Lowest() { return {0xfbff}; }
};

template <>
struct NumericTraits<Half> : BaseTraits<FLOATING_POINT, true, false, unsigned short, Half> {};

}  // namespace library::cub

namespace test {
namespace {

namespace cub = library::cub;

static_assert(cub::Equals<cub::If<true, int, char>::Type, cub::EnableIf<true, int>::Type>::VALUE);
static_assert(CUB_MAX(2, 3) == 3 && CUB_ROUND_UP_NEAREST(5, 4) == 8 && (cub::min)(2, 3L) == 2);
static_assert(cub::DivideAndRoundUp(5, 4) == cub::Int2Type<2>::VALUE);

TEST(OlderCub, RemovedIteratorsAndFunctorsWithDebugSynchronous) {
  using Counting = cub::CountingInputIterator<int>;
  const cub::TransformInputIterator<int64_t, cub::CastOp<int64_t>, Counting> items(Counting(1), {});
  const DeviceArray<int64_t> out(4);
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceScan::InclusiveScan(temp, bytes, items, out.get(), cub::Sum(), 4, nullptr,
                                          true);
  });
  EXPECT_EQ(out.read(), (std::vector<int64_t>{1, 3, 6, 10}));

  const DeviceArray<int> runs(1);
  with_storage([&](void* temp, size_t& bytes) {
    return cub::DeviceReduce::ReduceByKey(temp, bytes, cub::ConstantInputIterator<int>(7),
                                          cub::DiscardOutputIterator<>(), items, out.get(),
                                          runs.get(), cub::Max(), 99, nullptr, false);
  });
  EXPECT_EQ(out.read()[0], 99);
  EXPECT_EQ(runs.read()[0], 1);
}

TEST(OlderCub, TraitsWithFiveArgumentsReachADispatchWithABoolOrder) {
  EXPECT_EQ(cub::Traits<Half>::Lowest().bits, 0xfbff);
  // 1, -2, 3 and -1.
  const DeviceArray<Half> keys(std::vector<Half>{{0x3c00}, {0xc000}, {0x4200}, {0xbc00}}),
      sorted(4);
  const DeviceArray<int> indices(sequence(4)), order(4), offsets(std::vector<int>{0, 2, 4});
  const auto sort_with = [&](auto dispatch) {
    with_storage([&](void* temp, size_t& bytes) {
      cub::DoubleBuffer<Half> key_halves(keys.get(), sorted.get());
      cub::DoubleBuffer<int> index_halves(indices.get(), order.get());
      return dispatch(temp, bytes, key_halves, index_halves, 4);
    });
    return order.read();
  };
  const auto whole = [](auto&&... first) {
    return cub::DispatchRadixSort<true, Half, int, int64_t>::Dispatch(first..., 0, 16, false,
                                                                      nullptr, false);
  };
  const auto segments = [&](auto&&... first) {
    return cub::DispatchSegmentedRadixSort<false, Half, int, int*, int>::Dispatch(
        first..., 2, offsets.get(), offsets.get() + 1, 0, 16, false, nullptr, false);
  };
  EXPECT_EQ(sort_with(whole), (std::vector<int>{2, 0, 3, 1}));
  EXPECT_EQ(sort_with(segments), (std::vector<int>{1, 0, 3, 2}));
}

TEST(OlderCub, MinStartsFromFpLimits) {
  const DeviceArray<Half> items(std::vector<Half>{{0x4200}, {0x3c00}}), least(1);
  for (const int count : {2, 0}) {
    with_storage([&](void* temp, size_t& bytes) {
      return cub::DeviceReduce::Min(temp, bytes, items.get(), least.get(), count);
    });
    EXPECT_EQ(least.read()[0].bits, count == 0 ? 0x7bff : 0x3c00);
  }
}

constexpr int kThreads = 96;
constexpr int kResults = 10;

__global__ void use_removed_functions(unsigned* out) {
  const unsigned thread = threadIdx.x;
  out += kResults * thread;
  out[0] = cub::LaneId() + 100 * cub::WarpId();
  out[1] = cub::LaneMaskLt();
  out[2] = cub::LaneMaskGe() ^ cub::LaneMaskGt() ^ cub::LaneMaskLe();
  out[3] = cub::WARP_BALLOT(thread % 33 == 0, 0xffffffff);
  out[4] = cub::WARP_ANY(thread == 40, 0xffffffff) + 2 * cub::WARP_ALL(thread < 40, 0xffffffff);
  out[5] = cub::SHFL_IDX_SYNC(thread, 3, 0xffffffff);
  out[6] = cub::CTA_SYNC_OR(thread == 40) + 2 * cub::CTA_SYNC_AND(thread < 40);

  using Difference = cub::BlockAdjacentDifference<unsigned, kThreads>;
  __shared__ Difference::TempStorage storage;
  unsigned items[] = {thread / 3};
  unsigned results[1];
  Difference(storage).FlagHeads(results, items, cub::Inequality());
  out[7] = results[0];
  cub::CTA_SYNC();
  Difference(storage).SubtractLeft(items, results, cub::Difference());
  out[8] = results[0];
  out[9] = cub::LogicShiftLeft(1, thread) | cub::LogicShiftRight(~0U, thread + 31);
}

TEST(OlderCub, RemovedFunctionsHave32Lanes) {
  const DeviceArray<unsigned> out(kResults * kThreads);
  use_removed_functions<<<1, kThreads>>>(out.get());
  std::vector<unsigned> expected;
  for (unsigned t = 0; t < kThreads; ++t) {
    const unsigned warp = t / 32;
    const unsigned before = (1U << t % 32) - 1;
    expected.insert(expected.end(),
                    {t % 32 + 100 * warp, before, before, 1U << warp, 2 - warp, 32 * warp + 3, 1,
                     t % 3 == 0, t % 3 == 0 && t != 0, t < 32 ? 1U << t : 0});
  }
  EXPECT_EQ(out.read(), expected);
}

// CUB never promised this, but some clients do it. Odd and even numbers of passes differ.
TEST(OlderCub, KeysSortInPlaceWithAnyBits) {
  constexpr int kRow = 9000;
  const auto host = random_items<uint32_t>(2 * kRow, 0, 1 << 30);
  const DeviceArray<int> indices(sequence(host.size())), order(host.size());
  const DeviceArray<int> offsets(std::vector<int>{0, kRow, 2 * kRow});
  for (const int begin : {0, 8, 16, 24}) {
    SCOPED_TRACE(begin);
    const auto less = [&](uint32_t a, uint32_t b) { return a >> begin < b >> begin; };
    const DeviceArray<uint32_t> whole(host), rows(host);
    with_storage([&](void* temp, size_t& bytes) {
      return cub::DeviceRadixSort::SortPairs(temp, bytes, whole.get(), whole.get(), indices.get(),
                                             order.get(), 2 * kRow, begin);
    });
    EXPECT_EQ(order.read(), sorted_order(host, host.size(), less));
    with_storage([&](void* temp, size_t& bytes) {
      return cub::DeviceSegmentedRadixSort::SortPairs(temp, bytes, rows.get(), rows.get(),
                                                      indices.get(), order.get(), 2 * kRow, 2,
                                                      offsets.get(), offsets.get() + 1, begin);
    });
    EXPECT_EQ(order.read(), sorted_order(host, kRow, less));
  }
}

}  // namespace
}  // namespace test
