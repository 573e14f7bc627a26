// An operator whose branches clang 22 can get wrong, depending on how the library hands it its
// operands. See docs/compiler-faults.md.
#include <numeric>

#include "hipcub/block/block_reduce.hpp"
#include "hipcub/device/device_scan.hpp"
#include "test/support/kernel.hpp"

namespace test {
namespace {

constexpr int kThreads = 256;
constexpr int kBlocks = 32;

template <class Payload, class Key>
struct Keyed {
  Payload payload;  // The comparison does not read it, so only the arm that copies it needs it.
  Key key;
};

using Entry = Keyed<int, unsigned>;

struct WideEntry : Entry {
  double unused = 0;
};

template <class Entry>
struct FirstLeast {
  HIPCUB_HOST_DEVICE static int group(const Entry& entry) {
    const int groups[] = {5, 1, 4, 1, 5, 9, 2};
    return groups[entry.key % 7];
  }

  HIPCUB_HOST_DEVICE static bool less(const Entry& a, const Entry& b) {
    return group(a) < group(b) ||
           (group(a) == group(b) &&
            (a.key / 9 < b.key / 9 || (a.key / 9 == b.key / 9 && a.key > b.key)));
  }

  HIPCUB_HOST_DEVICE Entry operator()(const Entry& a, const Entry& b) const {
    Entry best = a;
    if (less(b, best)) best = b;
    return best;
  }
};

__global__ void find_least(const Entry* entries, int count, int* payloads) {
  using BlockReduce = hipcub::BlockReduce<Entry, kThreads>;
  __shared__ BlockReduce::TempStorage storage;
  const Entry entry = entries[blockIdx.x * kThreads + threadIdx.x];
  const Entry least = BlockReduce(storage).Reduce(entry, FirstLeast<Entry>{}, count);
  if (threadIdx.x == 0) payloads[blockIdx.x] = least.payload;
}

TEST(BranchingOperator, KeepsTheFieldThatItOnlyCopies) {
  const int count = kThreads - 3;
  const auto entries =
      generate<Entry>(kBlocks * kThreads, [](int i) { return Entry{i, i * 2654435761U >> 16}; });
  const auto in = input(entries);
  const auto out = output<int>(kBlocks);
  run_kernel(find_least, kBlocks, kThreads, in.get(), count, out.get());
  EXPECT_TRUE(
      equal(out.read(), generate<int>(kBlocks, [&](int block) {
              const auto first = entries.begin() + block * kThreads;
              return std::accumulate(first, first + count, *first, FirstLeast<Entry>{}).payload;
            })));
}

template <class Item>
void check_scan() {
  const int n = 20'000;
  const auto items = generate<Item>(n, [](int i) {
    Item item{};
    item.payload = decltype(item.payload)(i);
    item.key = decltype(item.key)(4 * (n - i) + (i * 2654435761U >> 25));
    return item;
  });
  const auto in = input(items);
  const auto out = output<Item>(n);
  run(DEVICE_CALL(hipcub::DeviceScan::InclusiveScan(temp, temp_bytes, in.get(), out.get(),
                                                    FirstLeast<Item>{}, n, stream)),
      [&] {
        EXPECT_TRUE(all_agree(
            out.read(), reference::inclusive_scan(items, FirstLeast<Item>{}),
            [](const Item& a, const Item& b) { return a.payload == b.payload && a.key == b.key; }));
      });
}

TEST(BranchingOperator, InADeviceScan) {
  check_scan<Entry>();
  check_scan<WideEntry>();
  check_scan<Keyed<uint8_t, uint8_t>>();
}

}  // namespace
}  // namespace test
