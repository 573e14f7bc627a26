#include <algorithm>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>
#include <vector>

#include "hipcub/block/block_radix_sort.hpp"
#include "hipcub/util_type.hpp"
#include "test/sort/tile.hpp"
#include "test/support/float8.hpp"

// Key types that are numbers by their traits alone.
template <>
struct hipcub::NumericTraits<test::Boxed<float>>
    : hipcub::BaseTraits<hipcub::FLOATING_POINT, true, false, uint32_t, test::Boxed<float>> {};
template <>
struct hipcub::NumericTraits<test::Boxed<int16_t>>
    : hipcub::BaseTraits<hipcub::SIGNED_INTEGER, true, false, uint16_t, test::Boxed<int16_t>> {};

namespace test {
namespace {

using hipcub::NullType;

enum class Form { kUp, kDown, kUpStriped, kDownStriped };

template <class Key, class Value, class T>
using Sorter =
    hipcub::BlockRadixSort<Key, T::kX, T::kItems, Value, 4, true, hipcub::BLOCK_SCAN_WARP_SCANS,
                           hipSharedMemBankSizeFourByte, T::kY, T::kZ>;

template <Form F, class Sort, class... Arguments>
HIPCUB_DEVICE void call(Sort sorter, Arguments&... arguments) {
  if constexpr (F == Form::kUp) {
    sorter.Sort(arguments...);
  } else if constexpr (F == Form::kDown) {
    sorter.SortDescending(arguments...);
  } else if constexpr (F == Form::kUpStriped) {
    sorter.SortBlockedToStriped(arguments...);
  } else {
    sorter.SortDescendingBlockedToStriped(arguments...);
  }
}

// As `begin_bit`: call the overload without bits.
constexpr int kAllBits = -1;

template <Form F, class Key, class Value, class T, class... Decomposer>
__global__ void __launch_bounds__(T::kThreads)
    sort_tile(Key* all_keys, Value* all_values, int begin_bit, int end_bit,
              Decomposer... decomposer) {
  __shared__ union {
    typename Sorter<Key, Value, T>::TempStorage sort;
    int other;
  } storage;
  const Sorter<Key, Value, T> sorter(storage.sort);
  // Some targets have the constructors of the 8-bit floats on the host only.
  hipcub::Uninitialized<Key[T::kItems]> room;
  auto& keys = room.Alias();
  Value values[T::kItems];
  load_blocked(all_keys, keys);
  if constexpr (std::is_same_v<Value, NullType>) {
    if (begin_bit == kAllBits) {
      call<F>(sorter, keys, decomposer...);
    } else {
      call<F>(sorter, keys, decomposer..., begin_bit, end_bit);
    }
  } else {
    load_blocked(all_values, values);
    if (begin_bit == kAllBits) {
      call<F>(sorter, keys, values, decomposer...);
    } else {
      call<F>(sorter, keys, values, decomposer..., begin_bit, end_bit);
    }
  }
  for (int i = 0; i < T::kItems; ++i) {
    const int place = F == Form::kUp || F == Form::kDown ? flat_thread() * T::kItems + i
                                                         : i * T::kThreads + flat_thread();
    all_keys[place] = keys[i];
    if constexpr (!std::is_same_v<Value, NullType>) all_values[place] = values[i];
  }
}

template <Form F, class Value, class T, class Key, class... Decomposer>
void check_sort(const std::vector<Key>& keys, const std::vector<__uint128_t>& bits, int width,
                Decomposer... decomposer) {
  constexpr bool kPairs = !std::is_same_v<Value, NullType>;
  using Stored = std::conditional_t<kPairs, Value, char>;
  const auto items = indices<Stored>(T::kSize);
  const auto d_keys = in_out(keys);
  const auto d_values = in_out(items);
  const int low = random_between(1, width / 2 - 1);
  const int high = random_between(width / 2 + 1, width - 1);
  const std::pair<int, int> ranges[] = {{kAllBits, width}, {low, high}, {high, width},
                                        {0, low},          {low, low},  {-3, low},
                                        {low, width + 9},  {high, low}};
  for (const auto& [begin, end] : ranges) {
    SCOPED_TRACE(testing::Message() << "bits [" << begin << ", " << end << ")");
    run_kernel(sort_tile<F, Key, Value, T, Decomposer...>, 1, T::block(), d_keys.get(),
               reinterpret_cast<Value*>(d_values.get()), begin, end, decomposer...);
    const auto order = reference::radix_order(bits, F == Form::kDown || F == Form::kDownStriped,
                                              std::clamp(begin, 0, end), std::min(end, width));
    EXPECT_TRUE(same_bits(d_keys.read(), reference::gather(keys, order)));
    if (kPairs) EXPECT_TRUE(equal(d_values.read(), reference::gather(items, order)));
  }
}

// Any bits, with many ties and both zeros.
template <class Number>
std::vector<Number> random_numbers(int count) {
  auto numbers = random_bits<Number>(count);
  sprinkle(numbers, values<Number>({0.0, -0.0, 1, 100}), 3);
  return numbers;
}

template <Form F, class Key, class Value, class T>
void check_numbers() {
  const auto keys = random_numbers<Key>(T::kSize);
  const auto bits =
      generate<__uint128_t>(T::kSize, [&](size_t i) { return reference::radix_bits(keys[i]); });
  check_sort<F, Value, T>(keys, bits, 8 * sizeof(Key));
}

template <Form F, class Major, class Value, class T>
void check_fields() {
  const auto major = random_numbers<Major>(T::kSize);
  const auto minor = random_integers<int16_t>(T::kSize, -20, 20);
  const auto keys = generate<TwoFields<Major>>(
      T::kSize, [&](size_t i) { return TwoFields<Major>{major[i], uint16_t(i), minor[i]}; });
  const auto bits = generate<__uint128_t>(T::kSize, [&](size_t i) {
    return reference::radix_bits(major[i]) << 16 | reference::radix_bits(minor[i]);
  });
  check_sort<F, Value, T>(keys, bits, 8 * sizeof(Major) + 16, MajorThenMinor{});
}

TEST(BlockRadixSort, WholeWaves) {
  check_numbers<Form::kUp, uint32_t, NullType, Tile<4, 128>>();
  check_numbers<Form::kUp, float, Custom, Tile<2, 64>>();
  check_numbers<Form::kDownStriped, int64_t, uint16_t, Tile<5, 256>>();
}

TEST(BlockRadixSort, PartsOfWaves) {
  check_numbers<Form::kDown, __hip_bfloat16, NullType, Tile<3, 32>>();
  check_numbers<Form::kDown, double, int, Tile<2, 96>>();
  check_numbers<Form::kDownStriped, hip_bfloat16, NullType, Tile<1, 77>>();
}

TEST(BlockRadixSort, TwoAndThreeDimensions) {
  check_numbers<Form::kUpStriped, int8_t, NullType, Tile<4, 16, 8>>();
  check_numbers<Form::kUpStriped, __half, int, Tile<2, 8, 1, 8>>();
}

TEST(BlockRadixSort, PrimeDepth) {
  check_numbers<Form::kDownStriped, double, int, Tile<3, 1, 1, 37>>();
  check_fields<Form::kUp, float, NullType, Tile<2, 1, 1, 7>>();
}

TEST(BlockRadixSort, DecomposedKeys) {
  check_fields<Form::kUp, int32_t, NullType, Tile<1, 64>>();
  check_fields<Form::kDown, float, NullType, Tile<2, 64>>();
  check_fields<Form::kUpStriped, float, NullType, Tile<2, 32>>();
  check_fields<Form::kDownStriped, int32_t, NullType, Tile<2, 4, 4, 4>>();
}

TEST(BlockRadixSort, DecomposedPairs) {
  check_fields<Form::kUp, float, int, Tile<3, 64>>();
  check_fields<Form::kDown, int32_t, int, Tile<1, 64>>();
  check_fields<Form::kUpStriped, int32_t, int, Tile<2, 32>>();
  check_fields<Form::kDownStriped, float, int, Tile<2, 32>>();
}

template <class Number>
void check_boxed() {
  const auto numbers = random_numbers<Number>(64);
  check_sort<Form::kDown, NullType, Tile<1, 64>>(
      generate<Boxed<Number>>(64, [&](size_t i) { return Boxed<Number>{numbers[i]}; }),
      generate<__uint128_t>(64, [&](size_t i) { return reference::radix_bits(numbers[i]); }),
      8 * sizeof(Number));
}

TEST(BlockRadixSort, KeysWithTraitsOfTheirOwn) {
  check_boxed<float>();
  check_boxed<int16_t>();
}

template <Form F, class Key, class Value>
void check_float8() {
  auto bytes = random_bits<uint8_t>(128);
  sprinkle(bytes, {uint8_t{0}, uint8_t{0x80}}, 4);
  std::vector<Key> keys(128);
  std::memcpy(static_cast<void*>(keys.data()), bytes.data(), 128);
  check_sort<F, Value, Tile<2, 64>>(
      keys, generate<__uint128_t>(128, [&](size_t i) { return float8_radix_bits(bytes[i]); }), 8);
}

TEST(BlockRadixSort, EightBitFloats) {
  check_float8<Form::kUp, Float8E4m3, int>();
  check_float8<Form::kDownStriped, Float8E5m2, NullType>();
}

// The class has values, and sorts with and without them.
template <class Key, class Value>
__global__ void sort_items(int* all_keys, int* all_values) {
  sort_as_items<Key, Value>(all_keys, all_values, [](Key(&keys)[2], Value(&values)[2]) {
    const auto number = [](Key& key) { return hipcub::tuple<int&>(key.number); };
    hipcub::BlockRadixSort<Key, 64, 2, Value> sorter;
    Key copies[2] = {keys[0], keys[1]};
    sorter.Sort(copies, values, number);
    __syncthreads();
    sorter.Sort(keys, number);
  });
}

TEST(BlockRadixSort, ItemsWithFewConstructors) {
  check_sort_of_items(sort_items<NeedsValue, DeviceOnly>, 64);
  check_sort_of_items(sort_items<DeviceOnly, NeedsValue>, 64);
}

// Sorts by the low four bits: first the pairs, and then the keys alone in the other direction.
__global__ void sort_by_tags(int* all_keys, int* all_values) {
  hipcub::BlockRadixSort<int, 64, 1, int> sorter;
  int keys[1];
  int values[1];
  load_blocked(all_keys, keys);
  load_blocked(all_values, values);
  sorter.SortBlockedToStriped(keys, values, 0, 4, std::true_type(), std::false_type());
  __syncthreads();
  sorter.SortBlockedToStriped(keys, values, 0, 4, std::false_type(), std::true_type());
  store_blocked(all_keys, keys);
  store_blocked(all_values, values);
}

TEST(BlockRadixSort, DirectionAsAnArgumentAndPrivateStorage) {
  const auto keys = random_integers<int>(64, 0, 1000);
  const auto d_keys = in_out(keys);
  const auto d_values = in_out(indices<int>(64));
  run_kernel(sort_by_tags, 1, 64, d_keys.get(), d_values.get());
  const auto bits = reference::converted<__uint128_t>(keys);
  EXPECT_TRUE(
      equal(d_keys.read(), reference::gather(keys, reference::radix_order(bits, false, 0, 4))));
  EXPECT_TRUE(
      equal(d_values.read(), reference::converted<int>(reference::radix_order(bits, true, 0, 4))));
}

__global__ void sort_512_keys(int* data) {
  using Sort = hipcub::BlockRadixSort<int, 128, 4>;
  __shared__ Sort::TempStorage storage;
  int keys[4];
  for (int i = 0; i < 4; ++i) keys[i] = data[threadIdx.x * 4 + i];
  Sort(storage).SortBlockedToStriped(keys);
  for (int i = 0; i < 4; ++i) data[i * 128 + threadIdx.x] = keys[i];
}

TEST(BlockRadixSort, Sample) {
  auto keys = random_bits<int>(512);
  const auto data = in_out(keys);
  run_kernel(sort_512_keys, 1, 128, data.get());
  std::sort(keys.begin(), keys.end());
  EXPECT_TRUE(equal(data.read(), keys));
}

}  // namespace
}  // namespace test
