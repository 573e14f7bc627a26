// Random calls from eight host threads, each on its own stream and with storage from every source.
// `--gtest_repeat=N` makes it a long soak: every repetition has new calls.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <string>
#include <thread>
#include <vector>

#include "hipcub/device/device_adjacent_difference.hpp"
#include "hipcub/device/device_histogram.hpp"
#include "hipcub/device/device_radix_sort.hpp"
#include "hipcub/device/device_reduce.hpp"
#include "hipcub/device/device_scan.hpp"
#include "hipcub/device/device_segmented_reduce.hpp"
#include "hipcub/device/device_segmented_scan.hpp"
#include "hipcub/device/device_segmented_sort.hpp"
#include "hipcub/device/device_select.hpp"
#include "hipcub/device/device_topk.hpp"
#include "hipcub/util_allocator.hpp"
#include "test/support/segments.hpp"
#include "test/support/support.hpp"

namespace test {
namespace {

namespace execution = hipcub::execution;
using Bytes = std::vector<uint8_t>;
using Ints = std::vector<int>;

// The harness's buffers wait for the whole device, which would keep the threads in step.
template <class T>
class Array {
 public:
  Array(hipStream_t stream, size_t size) : stream_(stream), size_(size) {
    check(hipMallocAsync(reinterpret_cast<void**>(&items_), (size + 1) * sizeof(T), stream));
  }
  Array(hipStream_t stream, const std::vector<T>& items) : Array(stream, items.size()) {
    check(hipMemcpyAsync(items_, items.data(), size_ * sizeof(T), hipMemcpyHostToDevice, stream));
  }
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() { EXPECT_EQ(hipFreeAsync(items_, stream_), hipSuccess); }

  T* get() const { return items_; }

  std::vector<T> read(size_t count = SIZE_MAX) const {
    std::vector<T> items(std::min(count, size_));
    check(hipMemcpyAsync(items.data(), items_, items.size() * sizeof(T), hipMemcpyDeviceToHost,
                         stream_));
    check(hipStreamSynchronize(stream_));
    return items;
  }

 private:
  hipStream_t stream_;
  size_t size_;
  T* items_ = nullptr;
};

// One call's setting.
struct Turn {
  hipStream_t stream;
  hipcub::CachingDeviceAllocator& allocator;
  int count;

  // `call(storage...)` takes the storage and its size, or nothing.
  template <class AnyForm>
  void run(AnyForm call) const {
    const int64_t source = random_between(0, 2);
    if (source == 0) return check(call());
    size_t bytes = 0;
    void* storage = nullptr;
    check(call(storage, bytes));
    if (source == 1) {
      const Array<char> own(stream, bytes);
      storage = own.get();
      return check(call(storage, bytes));
    }
    check(allocator.DeviceAllocate(&storage, bytes, stream));
    check(call(storage, bytes));
    check(allocator.DeviceFree(storage));
  }

  Layout layout() const {
    const int longest = 1 << random_between(2, 14);
    return random_layout(2 * count / longest + 1, longest);
  }
};

#define RUN(function, ...) \
  turn.run([&](auto&... storage) { return hipcub::function(storage..., __VA_ARGS__); })

bool sum(const Turn& turn) {
  const Ints items = random_integers<int>(turn.count, -100, 100);
  const Array<int> in(turn.stream, items);
  const Array<int> out(turn.stream, 1);
  RUN(DeviceReduce::Sum, in.get(), out.get(), turn.count, turn.stream);
  return out.read()[0] == std::accumulate(items.begin(), items.end(), 0);
}

template <class T>
bool scan(const Turn& turn) {
  const std::vector<T> items = random_bits<T>(turn.count);
  const Array<T> data(turn.stream, items);
  RUN(DeviceScan::InclusiveSum, data.get(), data.get(), turn.count, turn.stream);
  return data.read() == reference::inclusive_scan(items, std::plus<T>{});
}

bool select_bytes(const Turn& turn) {
  const Bytes items = random_bits<uint8_t>(turn.count);
  const Bytes flags = random_integers<uint8_t>(turn.count, 0, 1);
  const Array<uint8_t> in(turn.stream, items);
  const Array<uint8_t> in_flags(turn.stream, flags);
  const Array<uint8_t> out(turn.stream, items.size());
  const Array<int> selected(turn.stream, 1);
  RUN(DeviceSelect::Flagged, in.get(), in_flags.get(), out.get(), selected.get(), turn.count,
      turn.stream);
  return out.read(selected.read()[0]) == reference::kept(items, [&](size_t i) { return flags[i]; });
}

bool subtract_bytes(const Turn& turn) {
  const Bytes items = random_bits<uint8_t>(turn.count);
  const Array<uint8_t> data(turn.stream, items);
  RUN(DeviceAdjacentDifference::SubtractLeft, data.get(), turn.count, hipcub::Difference{},
      turn.stream);
  return data.read() == reference::adjacent_difference<uint8_t>(items, -1, std::minus<>{});
}

bool sort_bytes(const Turn& turn) {
  Bytes keys = random_bits<uint8_t>(turn.count);
  const Array<uint8_t> in(turn.stream, keys);
  const Array<uint8_t> out(turn.stream, keys.size());
  RUN(DeviceRadixSort::SortKeys, in.get(), out.get(), turn.count, 0, 8, turn.stream);
  std::sort(keys.begin(), keys.end());
  return out.read() == keys;
}

bool histogram(const Turn& turn) {
  const int bins = 1 << random_between(1, 18);
  const Ints samples = random_integers<int>(turn.count, 0, bins - 1);
  const Array<int> in(turn.stream, samples);
  const Array<int> out(turn.stream, bins);
  RUN(DeviceHistogram::HistogramEven, in.get(), out.get(), bins + 1, 0, bins, turn.count,
      turn.stream);
  Ints expected(bins);
  for (const int sample : samples) ++expected[sample];
  return out.read() == expected;
}

bool top_k(const Turn& turn) {
  Ints keys = random_bits<int>(turn.count);
  const int k = int(random_between(1, std::min(turn.count, 3000)));
  const Array<int> in(turn.stream, keys);
  const Array<int> out(turn.stream, k);
  const execution::env env{turn.stream, execution::require(execution::determinism::not_guaranteed,
                                                           execution::output_ordering::unsorted)};
  RUN(DeviceTopK::MinKeys, in.get(), out.get(), turn.count, k, env);
  std::partial_sort(keys.begin(), keys.begin() + k, keys.end());
  Ints found = out.read();
  std::sort(found.begin(), found.end());
  return std::equal(found.begin(), found.end(), keys.begin());
}

struct Segments {
  explicit Segments(const Turn& turn)
      : layout(turn.layout()),
        items(random_integers<int>(layout.items, -1000, 1000)),
        in(turn.stream, items),
        out(turn.stream, Ints(std::max(layout.items, layout.segments()))),
        begins(turn.stream, layout.begins),
        ends(turn.stream, layout.ends) {}

  // Whether `is_right(segment, its items, the whole output)` holds of every segment.
  template <class IsRight>
  bool all(IsRight is_right) const {
    const Ints output = out.read();
    for (int segment = 0; segment < layout.segments(); ++segment) {
      if (!is_right(segment, layout.slice(items, segment), output)) return false;
    }
    return true;
  }

  Layout layout;
  Ints items;
  Array<int> in, out, begins, ends;
};

bool segmented_sum(const Turn& turn) {
  const Segments s(turn);
  RUN(DeviceSegmentedReduce::Sum, s.in.get(), s.out.get(), s.layout.segments(), s.begins.get(),
      s.ends.get(), turn.stream);
  return s.all([](int segment, const Ints& items, const Ints& sums) {
    return sums[segment] == std::accumulate(items.begin(), items.end(), 0);
  });
}

bool segmented_scan(const Turn& turn) {
  const Segments s(turn);
  RUN(DeviceSegmentedScan::InclusiveSegmentedSum, s.in.get(), s.out.get(), s.begins.get(),
      s.ends.get(), s.layout.segments(), turn.stream);
  return s.all([&](int segment, const Ints& items, const Ints& sums) {
    return s.layout.slice(sums, segment) == reference::inclusive_scan(items, std::plus<>{});
  });
}

bool segmented_sort(const Turn& turn) {
  const Segments s(turn);
  RUN(DeviceSegmentedSort::SortKeys, s.in.get(), s.out.get(), s.layout.items, s.layout.segments(),
      s.begins.get(), s.ends.get(), turn.stream);
  return s.all([&](int segment, Ints keys, const Ints& sorted) {
    std::sort(keys.begin(), keys.end());
    return s.layout.slice(sorted, segment) == keys;
  });
}

struct NamedCall {
  const char* name;
  bool (*is_right)(const Turn&);
};

constexpr NamedCall kCalls[] = {
    {"sum", sum},
    {"scan of words", scan<uint32_t>},
    {"scan of bytes", scan<uint8_t>},
    {"select", select_bytes},
    {"adjacent difference", subtract_bytes},
    {"radix sort", sort_bytes},
    {"histogram", histogram},
    {"top-k", top_k},
    {"segmented sum", segmented_sum},
    {"segmented scan", segmented_scan},
    {"segmented sort", segmented_sort},
};

void make_calls(uint64_t seed, hipcub::CachingDeviceAllocator& allocator) {
  generator().seed(seed);
  const bool emulated = is_emulated();
  hipStream_t stream = nullptr;
  check(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  for (int i = 0; i < (emulated ? 12 : 100); ++i) {
    const NamedCall& call = kCalls[random_between(0, std::size(kCalls) - 1)];
    const int count = int(random_between(1, 1 << random_between(4, emulated ? 16 : 22)));
    EXPECT_TRUE(call.is_right({stream, allocator, count})) << call.name << " of " << count;
  }
  check(hipStreamSynchronize(stream));
  check(hipStreamDestroy(stream));
}

size_t free_bytes() {
  size_t free = 0;
  size_t total = 0;
  check(hipMemGetInfo(&free, &total));
  return free;
}

TEST(Soak, EightThreadsGetRightResults) {
  static uint64_t repetition = 0;
  const size_t free_before = free_bytes();
  {
    hipcub::CachingDeviceAllocator allocator;
    std::vector<std::thread> threads(8);
    for (std::thread& thread : threads) {
      thread = std::thread(
          [&, seed = generator()() + repetition] { EXPECT_NO_THROW(make_calls(seed, allocator)); });
    }
    for (std::thread& thread : threads) thread.join();
  }
  ++repetition;
  // A GPU's free memory also shows pools and other processes. There compute-sanitizer finds leaks.
  if (is_emulated()) EXPECT_EQ(free_bytes(), free_before);
}

}  // namespace
}  // namespace test
