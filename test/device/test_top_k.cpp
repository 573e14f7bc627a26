#include "test/support/every_route.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

#include "hipcub/device/device_topk.hpp"
#include "hipcub/iterator/counting_input_iterator.hpp"
#include "hipcub/iterator/discard_output_iterator.hpp"
#include "hipcub/iterator/transform_input_iterator.hpp"
#include "test/support/support.hpp"

// An 8-bit float, as far as its order goes.
struct Minifloat {
  uint8_t bits;
};

namespace hipcub {
template <>
struct NumericTraits<Minifloat> : BaseTraits<FLOATING_POINT, true, false, uint8_t, Minifloat> {};
}  // namespace hipcub

namespace test {
namespace {

using hipcub::DeviceTopK;
using Indices = hipcub::CountingInputIterator<uint32_t>;

constexpr int kSampled = int(hipcub::detail::tuning::TopK::kMinSampledKeys);

auto in_any_order(hipStream_t stream) {
  using namespace hipcub::execution;
  return env{stream, require(determinism::not_guaranteed, output_ordering::unsorted)};
}

// 112 bits of key, in fields that straddle words, and a payload. It has no padding.
struct Record {
  double middle;
  int32_t first;
  __half last;
  uint16_t payload;
};

struct Fields {
  HIPCUB_HOST_DEVICE auto operator()(Record& record) const {
    return hipcub::tuple<int32_t&, double&, __half&>(record.first, record.middle, record.last);
  }
};

struct Wrapped {
  Minifloat field;
};

template <class Key>
__uint128_t rank_of(const Key& key) {
  return reference::radix_bits(key);
}
__uint128_t rank_of(const Minifloat& key) {
  return key.bits < 128 ? 128 + key.bits : 256 - key.bits;
}
__uint128_t rank_of(const Wrapped& key) { return rank_of(key.field); }
__uint128_t rank_of(const Record& key) {
  return rank_of(key.first) << 80 | rank_of(key.middle) << 16 | rank_of(key.last);
}

enum class Wanted { kLargest, kSmallest };
constexpr Wanted kBothEnds[] = {Wanted::kLargest, Wanted::kSmallest};

template <class T>
std::string bytes_of(const T& item) {
  return {reinterpret_cast<const char*>(&item), sizeof item};
}

template <class T>
std::vector<std::string> sorted_bytes(const std::vector<T>& items) {
  auto bytes = generate<std::string>(items.size(), [&](size_t i) { return bytes_of(items[i]); });
  std::sort(bytes.begin(), bytes.end());
  return bytes;
}

// Judges any valid answer right: the keys better than the k-th, and enough that tie with it.
template <class Key>
class Judge {
 public:
  Judge(const std::vector<Key>& keys, int64_t k, Wanted wanted)
      : keys_(keys), wanted_(wanted), count_(std::min<size_t>(k, keys.size())) {
    if (count_ == 0) return;
    auto ranks = generate<__uint128_t>(keys.size(), [&](size_t i) { return rank(keys[i]); });
    std::nth_element(ranks.begin(), ranks.begin() + count_ - 1, ranks.end());
    last_rank_ = ranks[count_ - 1];
    for (const Key& key : keys) {
      if (rank(key) < last_rank_) better_.push_back(key);
      if (rank(key) == last_rank_) ties_.push_back(key);
    }
  }

  size_t count() const { return count_; }

  void expect_keys(const std::vector<Key>& found) const {
    ASSERT_EQ(found.size(), count_);
    const auto is_better = [&](size_t i) { return rank(found[i]) < last_rank_; };
    EXPECT_TRUE(sorted_bytes(reference::kept(found, is_better)) == sorted_bytes(better_));
    // Keys that tie may differ in their bytes, and each is taken once at most.
    auto others = sorted_bytes(reference::kept(found, std::not_fn(is_better)));
    for (size_t i = 0; i < ties_.size() && !others.empty(); ++i) {
      const std::string tie = bytes_of(ties_[i]);
      const auto after = std::upper_bound(others.begin(), others.end(), tie);
      if (after != others.begin() && after[-1] == tie) others.erase(after - 1);
    }
    EXPECT_EQ(others.size(), 0U) << "keys are none of the best";
  }

  void expect_indices(std::vector<uint32_t> indices) const {
    std::sort(indices.begin(), indices.end());
    ASSERT_TRUE(indices.empty() || indices.back() < keys_.size());
    EXPECT_TRUE(std::adjacent_find(indices.begin(), indices.end()) == indices.end());
    expect_keys(reference::gather(keys_, indices));
  }

  void expect_pairs(const std::vector<Key>& found, const std::vector<uint32_t>& indices) const {
    ASSERT_NO_FATAL_FAILURE(expect_indices(indices));
    const auto at_indices = reference::gather(keys_, indices);
    EXPECT_TRUE(found.empty() ||
                std::memcmp(found.data(), at_indices.data(), count_ * sizeof(Key)) == 0);
  }

 private:
  __uint128_t rank(const Key& key) const {
    return wanted_ == Wanted::kLargest ? ~rank_of(key) : rank_of(key);
  }

  const std::vector<Key>& keys_;
  Wanted wanted_;
  size_t count_;
  __uint128_t last_rank_ = 0;
  std::vector<Key> better_;
  std::vector<Key> ties_;
};

enum class Form { kTwoPhase, kSingleCall };

// `call(environment, storage...)` is given the storage and its size, or neither.
template <class TopK>
void run_form(Form form, TopK call, const std::function<void()>& verify) {
  if (form == Form::kTwoPhase) {
    run(DEVICE_CALL(call(in_any_order(stream), temp, temp_bytes)), verify);
  } else {
    run_without_storage([&](hipStream_t stream) { return call(in_any_order(stream)); }, verify);
  }
}

struct Case {
  int64_t k;
  Wanted wanted = Wanted::kLargest;
  int skip = 0;  // The keys start so many items after an aligned address.
  Form form = Form::kTwoPhase;
};

template <class Key>
std::string describe_case(const std::vector<Key>& keys, const Case& how) {
  return (testing::Message() << (how.wanted == Wanted::kLargest ? "largest " : "smallest ") << how.k
                             << " of " << keys.size() << " keys, from item " << how.skip)
      .GetString();
}

// What lies before the keys is the first key, so reading it would show as a key taken twice.
template <class Key>
Buffer<Key> shifted_input(std::vector<Key> keys, int skip) {
  if (skip > 0) keys.insert(keys.begin(), skip, Key(keys.at(0)));
  return input(keys);
}

template <class Key, class... Decomposer>
void check_keys(const std::vector<Key>& keys, Case how, Decomposer... decomposer) {
  SCOPED_TRACE(describe_case(keys, how));
  const Judge<Key> judge(keys, how.k, how.wanted);
  const auto in = shifted_input(keys, how.skip);
  const auto out = output<Key>(judge.count());
  const auto call = [&](auto environment, auto&... storage) {
    const Key* const first = in.get() + how.skip;
    const auto n = int64_t(keys.size());
    return how.wanted == Wanted::kLargest ? DeviceTopK::MaxKeys(storage..., first, out.get(), n,
                                                                how.k, decomposer..., environment)
                                          : DeviceTopK::MinKeys(storage..., first, out.get(), n,
                                                                how.k, decomposer..., environment);
  };
  run_form(how.form, call, [&] { judge.expect_keys(out.read()); });
}

// Each value is its key's index.
template <class Key, class... Decomposer>
void check_pairs(const std::vector<Key>& keys, Case how, Decomposer... decomposer) {
  SCOPED_TRACE(describe_case(keys, how));
  const Judge<Key> judge(keys, how.k, how.wanted);
  const auto in = shifted_input(keys, how.skip);
  const auto out = output<Key>(judge.count());
  const auto indices = output<uint32_t>(judge.count());
  const auto call = [&](auto environment, auto&... storage) {
    const Key* const first = in.get() + how.skip;
    const auto n = int(keys.size());
    return how.wanted == Wanted::kLargest
               ? DeviceTopK::MaxPairs(storage..., first, out.get(), Indices(0), indices.get(), n,
                                      how.k, decomposer..., environment)
               : DeviceTopK::MinPairs(storage..., first, out.get(), Indices(0), indices.get(), n,
                                      how.k, decomposer..., environment);
  };
  run_form(how.form, call, [&] { judge.expect_pairs(out.read(), indices.read()); });
}

// A few, any number, all but one and more than all, at either end and any alignment.
template <class Check>
void for_each_case(int n, Check check) {
  for (const int64_t k : {random_between(1, 40), random_between(0, n), int64_t{std::max(n - 1, 0)},
                          n + random_between(0, 1)}) {
    check(Case{k, kBothEnds[random_between(0, 1)], n == 0 ? 0 : int(random_between(0, 15))});
  }
}

// For one block with part of a tile and with two, and for several blocks.
std::vector<int> sizes() {
  return {0, 1, 2, 65, 1000, int(random_between(8193, 16384)), int(random_between(50000, 70000))};
}

template <class Key>
std::vector<Key> floats_with_specials(int n) {
  auto keys = random_bits<Key>(n);
  sprinkle(keys, values<Key>({0.0, -0.0, INFINITY, -INFINITY, NAN, -NAN, 1}), 3);
  return keys;
}

TEST(TopK, TheManualsExample) {
  const auto scores = input<float>({0.5, 3, -1, 7, 2});
  const auto best = output<float>(2);
  const auto places = output<uint32_t>(2);
  const float* const d_scores = scores.get();
  float* const d_best = best.get();
  uint32_t* const d_places = places.get();
  const auto call = [&](hipStream_t stream) {
    using namespace hipcub::execution;
    const env any_order{stream, require(determinism::not_guaranteed, output_ordering::unsorted)};
    const hipcub::CountingInputIterator<uint32_t> indices(0);
    return hipcub::DeviceTopK::MaxPairs(d_scores, d_best, indices, d_places, 5, 2, any_order);
  };
  run_without_storage(call, [&] {
    const bool in_order = places.read()[0] == 1;
    EXPECT_EQ(places.read(), (in_order ? std::vector{1U, 3U} : std::vector{3U, 1U}));
    EXPECT_EQ(best.read(), (in_order ? std::vector{3.0F, 7.0F} : std::vector{7.0F, 3.0F}));
  });
}

TEST(TopK, Integers) {
  for (const int n : sizes()) {
    for_each_case(n, [&](Case how) {
      check_keys(random_bits<int32_t>(n), how);
      check_keys(random_integers<int32_t>(n, -3, 3), how);
      check_pairs(random_bits<int8_t>(n), how);
      check_keys(random_bits<__int128_t>(n), how);
    });
  }
}

TEST(TopK, FloatsWithZerosAndNans) {
  for (const int n : sizes()) {
    for_each_case(n, [&](Case how) {
      check_pairs(floats_with_specials<float>(n), how);
      check_keys(floats_with_specials<hip_bfloat16>(n), how);
      check_keys(floats_with_specials<double>(n), how);
    });
  }
}

TEST(TopK, NansComeFirstOrLastByTheirSign) {
  const auto in = input(values<double>({1, NAN, -INFINITY, -NAN, INFINITY}));
  const double* const keys = in.get();
  const auto out = output<double>(1);
  run(DEVICE_CALL(
          DeviceTopK::MaxKeys(temp, temp_bytes, keys, out.get(), 5, 1, in_any_order(stream))),
      [&] { EXPECT_TRUE(same_bits(out.read(), values<double>({NAN}))); });
  run(DEVICE_CALL(
          DeviceTopK::MinKeys(temp, temp_bytes, keys, out.get(), 5, 1, in_any_order(stream))),
      [&] { EXPECT_TRUE(same_bits(out.read(), values<double>({-NAN}))); });
}

TEST(TopK, KeysWithTraits) {
  for (const int n : {300, 50000}) {
    for_each_case(n, [&](Case how) { check_keys(random_bits<Minifloat>(n), how); });
  }
}

struct OnlyField {
  HIPCUB_HOST_DEVICE auto operator()(Wrapped& key) const {
    return hipcub::tuple<Minifloat&>(key.field);
  }
};

TEST(TopK, FieldsWithTraits) { check_keys(random_bits<Wrapped>(300), {20}, OnlyField{}); }

// Each field often ties, -0 with +0 too, so that the next one decides.
std::vector<Record> random_records(int n) {
  const auto first = random_integers<int32_t>(n, -1, 1);
  auto middle = random_bits<double>(n);
  sprinkle(middle, {0.0, -0.0}, 2);
  const auto last = floats_with_specials<__half>(n);
  return generate<Record>(
      n, [&](size_t i) { return Record{middle[i], first[i], last[i], uint16_t(i)}; });
}

TEST(TopK, DecomposedKeys) {
  for (const int n : {0, 777, int(random_between(9000, 14000))}) {
    for_each_case(n, [&](Case how) {
      check_keys(random_records(n), how, Fields{});
      check_pairs(random_records(n), how, Fields{});
    });
  }
}

TEST(TopK, EveryCallInBothForms) {
  constexpr int kKeys = 30000;
  for (const Form form : {Form::kTwoPhase, Form::kSingleCall}) {
    for (const Wanted wanted : kBothEnds) {
      const Case how{100, wanted, 0, form};
      check_keys(random_bits<int32_t>(kKeys), how);
      check_pairs(random_bits<float>(kKeys), how);
      check_keys(random_records(kKeys), how, Fields{});
      check_pairs(random_records(kKeys), how, Fields{});
    }
  }
}

TEST(TopK, SizesRoundTileEdges) {
  for (const int edge : {8192, 16384, 3 * 8192}) {
    for (const int n : {edge - 1, edge, edge + 1}) {
      auto rising = generate<int32_t>(n, [](size_t i) { return int32_t(i); });
      for (const Wanted wanted : kBothEnds) {
        for (const int skip : {0, 1, 3}) check_keys(rising, {5, wanted, skip});
      }
    }
  }
}

// Each block has several tiles, and the keys of the first digit's bin may not fit the buffer.
TEST(TopK, ManyKeys) {
  const int n = int(random_between(300'000, 400'000));
  for (const int64_t k : {1, 1000, n / 3}) {
    check_keys(random_bits<int32_t>(n), {k});
    check_keys(std::vector<int32_t>(n, -7), {k});
    check_pairs(random_reals<float>(n, 0, 1), {k});
  }
}

TEST(TopK, IteratorsStayWithinTheirBuffers) {
  for (const int n : sizes()) {
    const auto keys = random_bits<int16_t>(n);
    const auto in = input(keys);
    const auto values_in = input(generate<uint32_t>(n, [](size_t i) { return uint32_t(i); }));
    for_each_case(n, [&](Case how) {
      const Judge<int16_t> judge(keys, how.k, Wanted::kSmallest);
      const auto out = output<uint32_t>(judge.count());
      run(DEVICE_CALL(DeviceTopK::MinPairs(temp, temp_bytes, CheckedIterator(in),
                                           hipcub::DiscardOutputIterator<>(),
                                           CheckedIterator(values_in), CheckedIterator(out),
                                           size_t(n), how.k, in_any_order(stream))),
          [&] { judge.expect_indices(out.read()); });
    });
  }
}

// Key i is 1000 - |i - peak|, and would wrap in a narrower output.
struct Peak {
  int64_t peak;

  HIPCUB_HOST_DEVICE int64_t operator()(int64_t i) const {
    return 1000 - (i < peak ? peak - i : i - peak);
  }
};

void check_peak(int64_t n, int64_t peak) {
  using Places = hipcub::CountingInputIterator<int64_t>;
  const hipcub::TransformInputIterator<int64_t, Peak, Places> keys(Places(0), Peak{peak});
  const auto out = output<int16_t>(3);
  const auto places = output<int64_t>(3);
  const auto sorted = [](auto items) {
    std::sort(items.begin(), items.end());
    return items;
  };
  run(COUNTED_CALL(n, DeviceTopK::MaxPairs(temp, temp_bytes, keys, out.get(), Places(0),
                                           places.get(), n, 3, in_any_order(stream))),
      [&] {
        EXPECT_EQ(sorted(out.read()), (std::vector<int16_t>{999, 999, 1000}));
        EXPECT_EQ(sorted(places.read()), (std::vector{peak - 1, peak, peak + 1}));
      });
}

TEST(TopK, KeysAreComparedBeforeTheyAreConverted) { check_peak(100'000, 90'000); }

TEST(TopK, MoreKeysThan32BitsCount) {
  if (is_emulated()) GTEST_SKIP() << "2^32 items would take minutes on the emulator";
  check_peak((int64_t{1} << 32) + 12345, (int64_t{1} << 32) + 777);
}

TEST(TopK, RefusesNegativeCounts) {
  const auto in = input<int32_t>({1, 2, 3});
  const int32_t* const keys = in.get();
  const auto out = output<int32_t>(3);
  expect_refused(DEVICE_CALL(
      DeviceTopK::MaxKeys(temp, temp_bytes, keys, out.get(), -1, 1, in_any_order(stream))));
  expect_refused(DEVICE_CALL(
      DeviceTopK::MinKeys(temp, temp_bytes, keys, out.get(), 3, -1, in_any_order(stream))));
  EXPECT_EQ(DeviceTopK::MaxKeys(keys, out.get(), 3, -1, in_any_order(nullptr)),
            hipErrorInvalidValue);
  EXPECT_TRUE(out.is_untouched_from(0));
}

TEST(TopK, StorageIsSmallAndGrowsWithTheCountAlone) {
  const auto bytes = [](int64_t n, int64_t k) {
    return storage_bytes(DEVICE_CALL(DeviceTopK::MaxKeys(
        temp, temp_bytes, (const int32_t*)nullptr, (int32_t*)nullptr, n, k, in_any_order(stream))));
  };
  for (int64_t n = 1; n < int64_t{1} << 39; n *= 2) {
    EXPECT_EQ(bytes(n, 0), bytes(n, n));
    EXPECT_LE(bytes(n, 1), bytes(2 * n, 1));
    EXPECT_LE(bytes(n, 1), size_t(n / 16 + 120'000));
  }
}

// From here on there are enough keys for the kernel to guess the k-th from a sample.
TEST(TopKBySample, RandomKeys) {
  const auto keys = random_reals<float>(kSampled + 777, 0, 1);
  check_pairs(keys, {1000, Wanted::kLargest, 1});
  check_pairs(keys, {20'000, Wanted::kSmallest});
}

TEST(TopKBySample, SortedKeys) {
  check_keys(generate<int32_t>(kSampled, [](size_t i) { return int32_t(i); }), {1000});
}

TEST(TopKBySample, FewKeysBeatManyThatTie) {
  std::vector<int8_t> keys(kSampled, 5);
  check_pairs(keys, {1000});
  sprinkle(keys, {6, 7}, kSampled / 100);
  check_pairs(keys, {1000});
}

TEST(TopKBySample, ASampleThatMisleads) {
  using namespace hipcub::detail::top_k;
  auto keys = random_integers<int32_t>(kSampled, 0, 1 << 30);
  for (int i = 0; i < Tuning::kSamples; ++i) keys[sample_position(i, kSampled)] = INT32_MAX - i;
  check_keys(keys, {1000, Wanted::kLargest});   // Too few keys pass the guess.
  check_keys(keys, {1000, Wanted::kSmallest});  // More pass than the buffer holds.
}

}  // namespace
}  // namespace test
