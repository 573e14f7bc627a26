// WarpReduce, WarpScan and the functions of util_ptx.hpp.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "hipcub/util_ptx.hpp"
#include "hipcub/warp/warp_reduce.hpp"
#include "hipcub/warp/warp_scan.hpp"
#include "test/warp/results.hpp"

namespace test {
namespace {

constexpr int kBlockThreads = 128;
const dim3 kBlock(16, 4, 2);

// Where the logical warps of a block lie.
struct Layout {
  int warp_threads;
  int threads;
  int in_each_warp;

  Layout(int warp_threads, int logical_threads)
      : warp_threads(warp_threads),
        threads(logical_threads == kWholeWarp ? warp_threads : logical_threads),
        in_each_warp(warp_threads / threads) {}

  int count() const { return kBlockThreads / warp_threads * in_each_warp; }
  int first_thread(int index) const {
    return index / in_each_warp * warp_threads + index % in_each_warp * threads;
  }
  // -1 for a thread that is in none.
  HIPCUB_DEVICE int index_of(int thread) const {
    const int in_warp = thread % warp_threads / threads;
    return in_warp < in_each_warp ? thread / warp_threads * in_each_warp + in_warp : -1;
  }
};

template <class T>
struct WarpInput {
  const T* items;
  const int* flags;
  T init;
  int valid;    // The count of the reductions, which may exceed the warp.
  int source;   // The lane to broadcast.
  int partial;  // The count of the partial scans, which may lie outside the warp.
  int turns;    // With 2, neighbouring logical warps diverge.
};

template <class Dialect, int Threads, class T, class Op>
__global__ void run_warp_collectives(Layout layout, WarpInput<T> in, Op op, T* results) {
  using Reduce = dialect::WarpReduce<Dialect, T, Threads>;
  using Scan = dialect::WarpScan<Dialect, T, Threads>;
  __shared__ union {
    typename Reduce::TempStorage reduce;
    typename Scan::TempStorage scan;
  } storage[Threads == kWholeWarp ? kBlockThreads / 32 : kBlockThreads / Threads];

  const int index = layout.index_of(flat_thread());
  const T item = in.items[flat_thread()];
  const int flag = in.flags[flat_thread()];
  const uint64_t members =
      (~uint64_t{0} >> (64 - layout.threads))
      << (flat_thread() % layout.warp_threads / layout.threads * layout.threads);
  for (int turn = 0; turn < in.turns; ++turn) {
    if (index < 0 || index % in.turns != turn) continue;
    ResultWriter<T> write(results);
    const auto reduce = [&] {
      hipcub::WARP_SYNC(members);
      return Reduce(storage[index].reduce);
    };
    const auto scan = [&] {
      hipcub::WARP_SYNC(members);
      return Scan(storage[index].scan);
    };
    write(reduce().Reduce(item, op));
    write(reduce().Reduce(item, op, in.valid));
    write(reduce().HeadSegmentedReduce(item, flag, op));
    write(reduce().TailSegmentedReduce(item, flag, op));
    write(reduce().Sum(item));
    write(reduce().Sum(item, in.valid));
    write(reduce().HeadSegmentedSum(item, flag));
    write(reduce().TailSegmentedSum(item, flag));
    write(reduce().Max(item));
    write(reduce().Max(item, in.valid));
    write(reduce().Min(item));
    write(reduce().Min(item, in.valid));
    const T own[] = {item, in.items[kBlockThreads + flat_thread()]};
    write(reduce().Reduce(own, op));
    write(reduce().Sum(own));
    write(reduce().Max(own));
    write(reduce().Min(own));

    T a;
    T b;
    scan().InclusiveScan(item, a, op), write(a);
    scan().InclusiveScan(item, a, op, b), write(a, b);
    scan().InclusiveScan(item, a, in.init, op), write(a);
    scan().InclusiveScan(item, a, in.init, op, b), write(a, b);
    scan().ExclusiveScan(item, a, op), write(a);
    scan().ExclusiveScan(item, a, op, b), write(a, b);
    scan().ExclusiveScan(item, a, in.init, op), write(a);
    scan().ExclusiveScan(item, a, in.init, op, b), write(a, b);
    scan().Scan(item, a, b, op), write(a, b);
    scan().Scan(item, a, b, in.init, op), write(a, b);
    write(scan().Broadcast(item, in.source));

    // Each output starts as `init`, which it must keep in a lane without an item.
    const auto fresh = [&] {
      a = b = in.init;
      return scan();
    };
    fresh().InclusiveScanPartial(item, a, op, in.partial), write(a);
    fresh().InclusiveScanPartial(item, a, op, in.partial, b), write(a, b);
    fresh().InclusiveScanPartial(item, a, in.init, op, in.partial), write(a);
    fresh().InclusiveScanPartial(item, a, in.init, op, in.partial, b), write(a, b);
    fresh().ExclusiveScanPartial(item, a, op, in.partial), write(a);
    fresh().ExclusiveScanPartial(item, a, op, in.partial, b), write(a, b);
    fresh().ExclusiveScanPartial(item, a, in.init, op, in.partial), write(a);
    fresh().ExclusiveScanPartial(item, a, in.init, op, in.partial, b), write(a, b);
    fresh().ScanPartial(item, a, b, op, in.partial), write(a, b);
    fresh().ScanPartial(item, a, b, in.init, op, in.partial), write(a, b);

    scan().InclusiveSum(item, a), write(a);
    scan().InclusiveSum(item, a, b), write(a, b);
    scan().ExclusiveSum(item, a), write(a);
    scan().ExclusiveSum(item, a, b), write(a, b);
  }
}

// The reduction of each segment, at its first lane. `starts(i)` tells whether one starts at lane i.
template <class T, class Op, class Starts>
std::vector<std::optional<T>> segment_results(const std::vector<T>& items, Op op, Starts starts) {
  std::vector<std::optional<T>> results(items.size());
  for (size_t begin = 0, end = 1; begin < items.size(); begin = end++) {
    while (end < items.size() && !starts(end)) ++end;
    results[begin] = fold(items, op, begin, end);
  }
  return results;
}

template <class T, class Op>
void expect_reductions(ResultReader<T>& read, const std::vector<T>& items, const int* flags,
                       int valid, Op op) {
  read.expect_in_first("whole", fold(items, op, 0, items.size()));
  read.expect_in_first("valid", fold(items, op, 0, valid));
  read.expect("head", segment_results(items, op, [&](size_t i) { return flags[i] != 0; }));
  read.expect("tail", segment_results(items, op, [&](size_t i) { return flags[i - 1] != 0; }));
}

template <class T>
void expect_extremes(ResultReader<T>& read, const std::vector<T>& items, int valid) {
  read.expect_in_first("Max", *std::max_element(items.begin(), items.end()));
  read.expect_in_first("Max, valid", *std::max_element(items.begin(), items.begin() + valid));
  read.expect_in_first("Min", *std::min_element(items.begin(), items.end()));
  read.expect_in_first("Min, valid", *std::min_element(items.begin(), items.begin() + valid));
}

template <class T, class Op>
void expect_array_reductions(ResultReader<T>& read, const std::vector<T>& items, Op op) {
  read.expect_in_first("arrays", fold(items, op, 0, items.size()));
  read.expect_in_first("Sum of arrays", fold(items, std::plus<>(), 0, items.size()));
  read.expect_in_first("Max of arrays", *std::max_element(items.begin(), items.end()));
  read.expect_in_first("Min of arrays", *std::min_element(items.begin(), items.end()));
}

// The ten forms of a scan. The lanes from `count` on have `init` as their outputs.
template <class T, class Op>
void expect_scans(ResultReader<T>& read, const std::vector<T>& items, const T& init, int count,
                  Op op) {
  const int lanes = std::clamp(count, 0, int(items.size()));
  const auto cut = [&](const std::vector<T>& scan) {
    std::vector<std::optional<T>> outputs(scan.begin(), scan.begin() + lanes);
    outputs.resize(items.size(), init);
    return outputs;
  };
  const auto inclusive = cut(reference::inclusive_scan(items, op));
  const auto after_init = cut(inclusive_scan_from(init, items, op));
  auto shifted = cut(shifted_scan(items, op));
  if (lanes > 0) shifted[0].reset();
  const auto exclusive = cut(reference::exclusive_scan(items, op, init));
  const std::vector<std::optional<T>> aggregate(items.size(),
                                                lanes > 0 ? inclusive[lanes - 1] : std::nullopt);
  const auto expect_twice = [&](const char* what, const auto& outputs) {
    read.expect(what, outputs);
    read.expect(what, outputs);
    read.expect("aggregate", aggregate);
  };
  expect_twice("inclusive", inclusive);
  expect_twice("inclusive from init", after_init);
  expect_twice("exclusive", shifted);
  expect_twice("exclusive from init", exclusive);
  read.expect("both, inclusive", inclusive);
  read.expect("both, exclusive", shifted);
  read.expect("both from init, inclusive", after_init);
  read.expect("both from init, exclusive", exclusive);
}

template <class T>
void expect_sums(ResultReader<T>& read, const std::vector<T>& items) {
  const auto sums = reference::inclusive_scan(items, std::plus<>());
  const auto expect_twice = [&](const char* what, const std::vector<T>& outputs) {
    read.expect(what, outputs);
    read.expect(what, outputs);
    read.expect_in_all("aggregate", sums.back());
  };
  expect_twice("InclusiveSum", sums);
  expect_twice("ExclusiveSum", reference::exclusive_scan(items, std::plus<>(), T(0)));
}

template <class Dialect, int Threads, class T, class Op>
void check_warp_collectives(Op op) {
  const Layout layout(warp_threads<Dialect>(), Threads);
  for (int round = 0; round < 8; ++round) {
    const auto items = random_operands<T>(2 * kBlockThreads);
    // Flags are any number but 0, on no lane, on some or on all.
    const auto flags = generate<int>(
        kBlockThreads, [&](size_t) { return random_between(0, 6) < round ? 256 : 0; });
    const int valid = round < 3 ? layout.threads : random_between(1, layout.threads);
    const int excess[] = {0, 1, 300};
    const int edges[] = {-3, 0, 1, layout.threads, layout.threads + 70};
    const int partial = round < 5 ? edges[round] : valid;
    const auto in = input(items);
    const auto flags_in = input(flags);
    const auto results = output<T>(kBlockThreads * kMaxResults);
    const WarpInput<T> warp_input{
        in.get(),  flags_in.get(), T(marked(7)), valid + (round < 3 ? excess[round] : 0),
        valid - 1, partial,        1 + round % 2};
    run_kernel(run_warp_collectives<Dialect, Threads, T, Op>, 1, kBlock, layout, warp_input, op,
               results.get());

    const auto written = results.read();
    for (int index = 0; index < layout.count(); ++index) {
      const int first = layout.first_thread(index);
      const std::vector<T> own(items.begin() + first, items.begin() + first + layout.threads);
      ResultReader<T> read(written, first, layout.threads);
      expect_reductions(read, own, &flags[first], valid, op);
      expect_reductions(read, own, &flags[first], valid, std::plus<>());
      expect_extremes(read, own, valid);
      const auto in_turn = [&](size_t i) { return items[i % 2 * kBlockThreads + first + i / 2]; };
      expect_array_reductions(read, generate<T>(2 * own.size(), in_turn), op);
      expect_scans(read, own, T(marked(7)), layout.threads, op);
      read.expect_in_all("Broadcast", own[valid - 1]);
      SCOPED_TRACE(testing::Message() << "partial scans of " << partial << " items, then sums");
      expect_scans(read, own, T(marked(7)), partial, op);
      expect_sums(read, own);
    }
  }
}

template <class Dialect>
class WarpCollectives : public testing::Test {};
TYPED_TEST_SUITE(WarpCollectives, Dialects);

TYPED_TEST(WarpCollectives, WholeWarp) {
  check_warp_collectives<TypeParam, kWholeWarp, uint32_t>(FillerAlarm().op());
}

TYPED_TEST(WarpCollectives, WidthThatIsNoPowerOfTwo) {
  check_warp_collectives<TypeParam, 7, uint32_t>(FillerAlarm().op());
}

TEST(WarpCollectives, CustomTypeOnThirtyTwoLanes) {
  check_warp_collectives<HardwareWarps, 32, Custom>(hipcub::Sum{});
}

TEST(WarpCollectives, NarrowWarps) {
  check_warp_collectives<HardwareWarps, 8, uint32_t>(FillerAlarm().op());
  check_warp_collectives<CudaWarps, 1, uint32_t>(FillerAlarm().op());
}

TEST(WarpCollectives, WideItemsOnTwentyFourLanes) {
  check_warp_collectives<CudaWarps, 24, int64_t>(hipcub::Max{});
}

// Adds, and counts the calls that get a negative number.
struct AddCountingFiller {
  int* filler;

  HIPCUB_DEVICE int operator()(int a, int b) const {
    if (a < 0 || b < 0) atomicAdd(filler, 1);
    return a + b;
  }
};

__global__ void scan_in_place(int* items, int valid, int* filler) {
  __shared__ hipcub::WarpScan<int, 32>::TempStorage storage;
  int item = items[threadIdx.x];
  hipcub::WarpScan<int, 32>(storage).ExclusiveScanPartial(item, item, 10, AddCountingFiller{filler},
                                                          valid);
  items[threadIdx.x] = item;
}

TEST(WarpCollectives, PartialScanGivesItsOperatorOnlyValidItems) {
  std::vector<int> items = {1, 2, 3, 4, 5};
  items.resize(32, -100);
  const auto data = in_out(items);
  const auto filler = in_out(std::vector<int>{0});
  run_kernel(scan_in_place, 1, 32, data.get(), 5, filler.get());
  std::vector<int> expected = {10, 11, 13, 16, 20};
  expected.resize(32, -100);
  EXPECT_TRUE(equal(data.read(), expected));
  EXPECT_TRUE(equal(filler.read(), {0}));
}

template <class T>
__global__ void find_extremes(const T* items, T* results) {
  using Reduce = hipcub::WarpReduce<T, 4>;
  __shared__ typename Reduce::TempStorage storage;
  const T largest = Reduce(storage).Max(items[threadIdx.x]);
  const T smallest = Reduce(storage).Min(items[threadIdx.x]);
  if (threadIdx.x != 0) return;
  results[0] = largest;
  results[1] = smallest;
}

template <class T>
void check_extremes_beside_nan() {
  const auto in = input<T>({T(NAN), T(-2.0F), T(3.0F), T(NAN)});
  const auto results = output<T>(2);
  run_kernel(find_extremes<T>, 1, 4, in.get(), results.get());
  EXPECT_TRUE(equal(results.read(), {T(3.0F), T(-2.0F)}));
}

TEST(WarpCollectives, MaxAndMinSkipNan) {
  check_extremes_beside_nan<float>();
  check_extremes_beside_nan<__half>();
}

// ---- Lanes, masks and votes

template <class Dialect>
__global__ void run_votes(const unsigned* labels, int turns, uint64_t* results) {
  ResultWriter<uint64_t> write(results);
  const unsigned label = labels[flat_thread()];
  const unsigned lane = dialect::LaneId<Dialect>();
  write(lane, dialect::WarpId<Dialect>());
  write(dialect::LaneMaskLt<Dialect>(), dialect::LaneMaskLe<Dialect>());
  write(dialect::LaneMaskGt<Dialect>(), dialect::LaneMaskGe<Dialect>());
  for (int turn = 0; turn < turns; ++turn) {
    if (int(dialect::WarpId<Dialect>()) % turns != turn) continue;
    write(dialect::WARP_BALLOT<Dialect>(label & 4, 0xffffffff));
    write(dialect::WARP_ANY<Dialect>(label == 0, 0xffffffff));
    write(dialect::WARP_ALL<Dialect>(label, -1));
    write(dialect::MatchAny<Dialect, 2>(label));
    const auto group = dialect::WarpMask<Dialect, 8>(lane / 8);
    write(group, dialect::WARP_BALLOT<Dialect>(label & 4, group));
    write(dialect::WARP_ANY<Dialect>(label == 0, group), dialect::WARP_ALL<Dialect>(label, group));
  }
}

// The same in the public spelling.
__global__ void run_public_votes(const unsigned* labels, int /*turns*/, uint64_t* results) {
  using namespace hipcub;
  ResultWriter<uint64_t> write(results);
  const unsigned label = labels[RowMajorTid(16, 4, 2)];
  write(LaneId(), WarpId(), LaneMaskLt(), LaneMaskLe(), LaneMaskGt(), LaneMaskGe());
  write(WARP_BALLOT(label & 4, 0xffffffff));
  write(WARP_ANY(label == 0, 0xffffffff), WARP_ALL(label, -1), MatchAny<2>(label));
  const auto group = WarpMask<8>(LaneId() / 8);
  write(group, WARP_BALLOT(label & 4, group), WARP_ANY(label == 0, group), WARP_ALL(label, group));
}

void check_votes(void (*kernel)(const unsigned*, int, uint64_t*), int width) {
  for (const int highest_label : {7, 40, 200, 9999}) {
    const auto labels = random_integers<unsigned>(kBlockThreads, 0, highest_label);
    const auto in = input(labels);
    const auto results = output<uint64_t>(kBlockThreads * kMaxResults);
    run_kernel(kernel, 1, kBlock, in.get(), highest_label == 40 ? 1 : 2, results.get());
    const auto written = results.read();

    for (int thread = 0; thread < kBlockThreads; ++thread) {
      const int lane = thread % width;
      const auto lanes_where = [&](auto holds) {
        uint64_t mask = 0;
        for (int i = 0; i < width; ++i) mask |= uint64_t{holds(i, labels[thread - lane + i])} << i;
        return mask;
      };
      const uint64_t all = lanes_where([](int, unsigned) { return true; });
      const uint64_t below = lanes_where([&](int i, unsigned) { return i < lane; });
      const uint64_t above = lanes_where([&](int i, unsigned) { return i > lane; });
      const uint64_t group = lanes_where([&](int i, unsigned) { return i / 8 == lane / 8; });
      const uint64_t fours = lanes_where([](int, unsigned label) { return (label & 4) != 0; });
      const uint64_t zeros = lanes_where([](int, unsigned label) { return label == 0; });
      const uint64_t peers =
          lanes_where([&](int, unsigned label) { return label % 4 == labels[thread] % 4; });
      const std::vector<uint64_t> expected = {uint64_t(lane),
                                              uint64_t(thread / width),
                                              below,
                                              all & ~above,
                                              above,
                                              all & ~below,
                                              fours,
                                              zeros != 0,
                                              zeros == 0,
                                              peers,
                                              group,
                                              fours & group,
                                              (zeros & group) != 0,
                                              (zeros & group) == 0};
      ResultReader<uint64_t>(written, thread, 1).expect("lanes and votes", expected);
    }
  }
}

TYPED_TEST(WarpCollectives, LanesMasksAndVotes) {
  check_votes(run_votes<TypeParam>, warp_threads<TypeParam>());
}

TEST(Ptx, PublicNamesHaveTheHardwareWidth) {
  check_votes(run_public_votes, hardware_warp_threads());
}

TEST(Ptx, EachWarpOfSevenHasItsOwnMask) {
  EXPECT_EQ(hipcub::WarpMask<7>(0), 0x7fU);
  EXPECT_EQ(hipcub::WarpMask<7>(3), 0x7fU << 21);
}

__global__ void run_shuffles(Custom* results) {
  ResultWriter<Custom> write(results);
  const Custom lane(threadIdx.x % 8, threadIdx.x / 8);
  write(hipcub::ShuffleUp<8>(lane, 1, 2, 0xffffffff),
        hipcub::ShuffleDown<8>(lane, 2, 5, 0xffffffff));
  write(hipcub::ShuffleIndex<8>(lane, 7 - threadIdx.x % 8, 0xffffffff));
}

TEST(Ptx, ShuffleKeepsItsOwnValueBeyondTheBound) {
  const auto results = output<Custom>(kBlockThreads * kMaxResults);
  run_kernel(run_shuffles, 1, kBlockThreads, results.get());
  const auto written = results.read();
  for (int group = 0; group < kBlockThreads / 8; ++group) {
    const auto from_lanes = [&](std::vector<int> lanes) {
      return generate<Custom>(8, [&](size_t i) { return Custom(lanes[i], group); });
    };
    ResultReader<Custom> read(written, 8 * group, 8);
    read.expect("up", from_lanes({0, 1, 2, 2, 3, 4, 5, 6}));
    read.expect("down", from_lanes({2, 3, 4, 5, 4, 5, 6, 7}));
    read.expect("index", from_lanes({7, 6, 5, 4, 3, 2, 1, 0}));
  }
}

__global__ void run_bit_fields(unsigned word, unsigned* results) {
  using namespace hipcub;
  ResultWriter<unsigned> write(results);
  write(BFE(word, 4, 8), BFE(word, 0, 32), BFE(word, 28, 8), BFE(uint8_t(word), 4, 2));
  write(BFE(uint64_t{word} << 16, 28, 12), BFE(__uint128_t{word} << 90, 94, 8));
  unsigned inserted = 0;
  BFI(inserted, word, 0xfab, 8, 8), write(inserted);
  BFI(inserted, word, 5, 0, 32), write(inserted);
  write(PRMT(word, 0xaabbccdd, 0x7403), IADD3(word, 1, 2), SHL_ADD(word, 4, 1),
        SHR_ADD(word, 4, 1));
}

TEST(Ptx, BitFields) {
  const auto results = output<unsigned>(kMaxResults);
  run_kernel(run_bit_fields, 1, 1, 0x12345678U, results.get());
  const auto written = results.read();
  ResultReader<unsigned>(written, 0, 1)
      .expect("bit fields",
              std::vector<unsigned>{0x67, 0x12345678, 1, 3, 0x345, 0x67, 0x1234ab78, 5, 0xaadd7812,
                                    0x1234567b, 0x23456781, 0x1234568});
}

__global__ void pass_through_barriers(int* results) {
  __shared__ int first[kBlockThreads];
  __shared__ int second[kBlockThreads];
  first[threadIdx.x] = threadIdx.x;
  hipcub::CTA_SYNC();
  second[threadIdx.x] = first[(threadIdx.x + 64) % kBlockThreads];
  hipcub::BAR(kBlockThreads);
  results[threadIdx.x] = second[kBlockThreads - 1 - threadIdx.x];
}

TEST(Ptx, Barriers) {
  const auto results = output<int>(kBlockThreads);
  run_kernel(pass_through_barriers, 1, kBlockThreads, results.get());
  EXPECT_EQ(results.read(), generate<int>(kBlockThreads, [](size_t i) { return (191 - i) % 128; }));
}

// The threads from `first` on, `count` of them, pass items round. The others meanwhile wait at the
// block's barrier, and then read what has come of that.
__global__ void rotate_in_a_part(int first, int count, int rounds, int* results) {
  __shared__ int items[256];
  const int thread = flat_thread();
  if (const int own = thread - first; own >= 0 && own < count) {
    int item = own;
    for (int round = 0; round < rounds; ++round) {
      items[own] = item;
      hipcub::BAR(count);
      item = items[(own + 33) % count];
      hipcub::BAR(count);
    }
    items[own] = item;
  }
  __syncthreads();
  results[blockIdx.x * 256 + thread] = items[thread % count];
}

TEST(Ptx, BarLetsAPartOfTheBlockMeet) {
  constexpr int kBlocks = 20;
  constexpr int kRounds = 5;
  const auto results = output<int>(kBlocks * 256);
  for (int count = 32; count <= 256; count += 32) {
    for (const int first : {0, 256 - count}) {
      SCOPED_TRACE(testing::Message() << count << " threads from " << first);
      run_kernel(rotate_in_a_part, kBlocks, dim3(32, 8), first, count, kRounds, results.get());
      EXPECT_TRUE(equal(results.read(), generate<int>(kBlocks * 256, [=](int i) {
                          return (i % 256 + 33 * kRounds) % count;
                        })));
    }
  }
}

// More than the rounds that the barrier counts on AMD.
TEST(Ptx, BarServesThousandsOfRounds) {
  const auto results = output<int>(256);
  run_kernel(rotate_in_a_part, 1, 256, 32, 128, 1100, results.get());
  EXPECT_TRUE(
      equal(results.read(), generate<int>(256, [](int i) { return (i + 33 * 1100) % 128; })));
}

__global__ void count_until_exit(const int* rounds, volatile int* counts) {
  for (int round = 0; round < 5; ++round) {
    if (round == rounds[threadIdx.x]) hipcub::ThreadExit();
    counts[threadIdx.x] = round + 1;
  }
}

// The last 64 threads all end, in different rounds.
TEST(Ptx, ThreadExitEndsOnlyItsThread) {
  const auto rounds = generate<int>(kBlockThreads, [](size_t i) { return i % (i < 64 ? 6 : 4); });
  const auto in = input(rounds);
  const auto counts = in_out(std::vector<int>(kBlockThreads));
  run_kernel(count_until_exit, 1, kBlockThreads, in.get(), counts.get());
  EXPECT_EQ(counts.read(), rounds);
}

// ---- The manual's samples

// Sums each group of 32 threads, also where a wave has 64 lanes.
__global__ void sum_groups(const int* items, int* sums) {
  using WarpReduce = hipcub::WarpReduce<int, 32>;
  __shared__ WarpReduce::TempStorage storage[4];
  const int group = threadIdx.x / 32;
  const int sum = WarpReduce(storage[group]).Sum(items[threadIdx.x]);
  if (threadIdx.x % 32 == 0) sums[group] = sum;
}

// Numbers the lanes of each hardware warp whose item is odd.
__global__ void rank_odd_items(const int* items, int* ranks) {
  __shared__ hipcub::WarpScan<int>::TempStorage storage[4];
  hipcub::WarpScan<int> scan(storage[hipcub::WarpId()]);
  scan.ExclusiveSum(items[threadIdx.x] % 2, ranks[threadIdx.x]);
}

// The same with a vote.
__global__ void rank_odd_items_by_vote(const int* items, int* ranks) {
  const auto odd_lanes = hipcub::WARP_BALLOT(items[threadIdx.x] % 2, 0xffffffff);
  ranks[threadIdx.x] = __popcll(odd_lanes & hipcub::LaneMaskLt());
}

TEST(WarpSamples, GiveTheirResults) {
  const auto in = input(generate<int>(kBlockThreads, [](size_t i) { return i; }));
  const auto sums = output<int>(4);
  run_kernel(sum_groups, 1, kBlockThreads, in.get(), sums.get());
  EXPECT_EQ(sums.read(), (std::vector{496, 1520, 2544, 3568}));

  const auto ranks = output<int>(kBlockThreads);
  const auto expected =
      generate<int>(kBlockThreads, [](size_t i) { return i % hardware_warp_threads() / 2; });
  for (const auto kernel : {rank_odd_items, rank_odd_items_by_vote}) {
    run_kernel(kernel, 1, kBlockThreads, in.get(), ranks.get());
    EXPECT_EQ(ranks.read(), expected);
  }
}

}  // namespace
}  // namespace test
