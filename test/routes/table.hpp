// The table of routes. test_routes.cpp holds the library to it, and docs/routes.md to its text.
#pragma once

#include "test/routes/named_route.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "hipcub/hipcub.hpp"

namespace test {

// Who runs a call that no speed kernel takes.
struct Otherwise {
  std::string nvidia = "CUB";
  std::string amd = "rocPRIM";
  int first_cub_version = 0;  // An older CUB lacks the call, and AMD's route serves.
};

inline Otherwise on_both(const std::string& name) { return {name, name}; }
inline Otherwise cub_from(int version, const std::string& else_name) {
  return {"CUB", else_name, version};
}

enum class OnByDefault { kNvidia, kBoth, kAmdAndNeverNvidia };

struct SpeedKernel {
  std::string name;  // Empty if there is none.
  int64_t from_items = 0;
  OnByDefault on = OnByDefault::kNvidia;
};

struct Row {
  std::string text;
  std::function<hipError_t(void* temp, size_t& bytes, int64_t count)> call;
  SpeedKernel speed_kernel = {};
  Otherwise otherwise = {};
  int64_t count = 1 << 26;
};

// The arrays are never read. They lie far apart, since calls refuse outputs that overlap inputs.
template <class T>
T* array(uintptr_t number) {
  return reinterpret_cast<T*>(number << 48);
}

template <size_t Bytes>
struct Blob {
  int words[Bytes / sizeof(int)];

  HIPCUB_HOST_DEVICE bool operator==(const Blob& other) const { return words[0] == other.words[0]; }
  HIPCUB_HOST_DEVICE Blob operator-(const Blob& /*other*/) const { return *this; }
};
using Large = Blob<132>;

struct FirstWord {
  HIPCUB_HOST_DEVICE auto operator()(Large& key) const { return hipcub::tuple<int&>(key.words[0]); }
};

struct Never {
  template <class... Items>
  HIPCUB_HOST_DEVICE bool operator()(const Items&... /*items*/) const {
    return false;
  }
};

// `name(temp, bytes, arguments...)`, where `n` is the count.
#define ROUTED(name, ...)                                     \
  [](void* temp, size_t& bytes, [[maybe_unused]] int64_t n) { \
    return hipcub::name(temp, bytes, __VA_ARGS__);            \
  }

// An input and an output, or a second pair of them.
#define IN_OUT(...) array<const __VA_ARGS__>(1), array<__VA_ARGS__>(2)
#define SECOND_IN_OUT(...) array<const __VA_ARGS__>(3), array<__VA_ARGS__>(4)
#define OFFSETS array<int>(5), array<int>(6)
#define COUNT_OUT array<int64_t>(7)

inline std::vector<Row> reductions() {
  const SpeedKernel one_launch{"one-launch reduction"};
  const SpeedKernel by_length{"reduction by segment length"};
  return {
      {"`Reduce`, `Sum`, `TransformReduce`", ROUTED(DeviceReduce::Sum, IN_OUT(int), n)},
      {"`Min` and `Max` of arrays of numbers", ROUTED(DeviceReduce::Min, IN_OUT(float), n),
       one_launch},
      {"`ArgMin` and `ArgMax` of numbers",
       ROUTED(DeviceReduce::ArgMin, IN_OUT(double), COUNT_OUT, n), one_launch},
      {"Segmented reductions and `CsrMV`, items of up to 16 bytes",
       ROUTED(DeviceSegmentedReduce::Reduce, IN_OUT(Blob<16>), n, OFFSETS, std::minus<>{},
              Blob<16>{}),
       by_length},
      {"Segmented reductions, wider items", ROUTED(DeviceSegmentedReduce::Reduce, IN_OUT(Blob<20>),
                                                   n, OFFSETS, std::minus<>{}, Blob<20>{})},
  };
}

inline std::vector<Row> scans() {
  const SpeedKernel single_pass{"single pass"};
  return {
      {"Scans of numbers with a known operator", ROUTED(DeviceScan::InclusiveSum, IN_OUT(int), n),
       single_pass},
      {"Other scans",
       ROUTED(DeviceScan::InclusiveScan, IN_OUT(int), std::minus<>{}, n),
       {},
       on_both("single pass")},
      {"Scans by key of numbers with a known operator",
       ROUTED(DeviceScan::InclusiveSumByKey, array<const Blob<64>>(3), IN_OUT(int), n),
       single_pass},
      {"Other scans by key",
       ROUTED(DeviceScan::InclusiveScanByKey, array<const int>(3), IN_OUT(int), std::minus<>{}, n),
       {},
       on_both("single pass")},
      {"Scans by key, large items",
       ROUTED(DeviceScan::InclusiveSumByKey, array<const Large>(3), IN_OUT(int), n),
       {},
       on_both("scan of pairs")},
      {"Segmented scans",
       ROUTED(DeviceSegmentedScan::InclusiveSegmentedSum, IN_OUT(int), OFFSETS, n),
       {"scan in equal shares"},
       cub_from(300400, "scan in equal shares")},
  };
}

inline std::vector<Row> selections() {
  constexpr int64_t kOver31Bits = int64_t{1} << 31;
  const SpeedKernel single_pass{"single pass"};
  return {
      {"Selections and two-way partitions",
       ROUTED(DeviceSelect::If, IN_OUT(char), COUNT_OUT, n, Never{}), single_pass},
      {"Selections and two-way partitions, large items",
       ROUTED(DevicePartition::If, IN_OUT(Large), COUNT_OUT, n, Never{})},
      {"`UniqueByKey`",
       ROUTED(DeviceSelect::UniqueByKey, array<const char>(3), IN_OUT(char), array<char>(4),
              COUNT_OUT, n),
       single_pass},
      {"Three-way partitions",
       ROUTED(DevicePartition::If, IN_OUT(char), array<char>(3), array<char>(4), COUNT_OUT, n,
              Never{}, Never{}),
       single_pass},
      {"Three-way partitions, large items",
       ROUTED(DevicePartition::If, IN_OUT(Large), array<Large>(3), array<Large>(4), COUNT_OUT, n,
              Never{}, Never{}),
       {},
       on_both("partition of indices")},
      {"`Encode`", ROUTED(DeviceRunLengthEncode::Encode, IN_OUT(int), array<int>(3), COUNT_OUT, n),
       single_pass},
      {"`Encode` of 2^31 items or more",
       ROUTED(DeviceRunLengthEncode::Encode, IN_OUT(int64_t), array<int64_t>(3), COUNT_OUT, n),
       single_pass, on_both("reduction by key"), kOver31Bits},
      {"`Encode`, large items",
       ROUTED(DeviceRunLengthEncode::Encode, IN_OUT(Large), array<int>(3), COUNT_OUT, n),
       {},
       on_both("reduction by key")},
      {"`NonTrivialRuns`",
       ROUTED(DeviceRunLengthEncode::NonTrivialRuns, IN_OUT(int), array<int>(3), COUNT_OUT, n),
       single_pass},
      {"`NonTrivialRuns` of 2^31 items or more",
       ROUTED(DeviceRunLengthEncode::NonTrivialRuns, IN_OUT(int64_t), array<int64_t>(3), COUNT_OUT,
              n),
       single_pass, on_both("scan of run starts"), kOver31Bits},
      {"`NonTrivialRuns`, large items",
       ROUTED(DeviceRunLengthEncode::NonTrivialRuns, array<const Large>(1), array<int>(2),
              array<int>(3), COUNT_OUT, n),
       {},
       on_both("scan of run starts")},
      {"`ReduceByKey` of numbers with a known operator",
       ROUTED(DeviceReduce::ReduceByKey, IN_OUT(int), SECOND_IN_OUT(float), COUNT_OUT,
              hipcub::Sum{}, n),
       single_pass},
      {"Other `ReduceByKey`",
       ROUTED(DeviceReduce::ReduceByKey, IN_OUT(int), SECOND_IN_OUT(float), COUNT_OUT,
              std::minus<>{}, n),
       {},
       on_both("single pass")},
      {"`ReduceByKey`, large items",
       ROUTED(DeviceReduce::ReduceByKey, IN_OUT(Large), SECOND_IN_OUT(int), COUNT_OUT,
              hipcub::Sum{}, n),
       {},
       on_both("scan of pairs")},
  };
}

inline std::vector<Row> sorts() {
  namespace execution = hipcub::execution;
  const std::string merging = "segmented merge sort";
  const SpeedKernel segmented{merging, 0, OnByDefault::kBoth};
  return {
      {"Radix sorts of 1-byte integers, by all bits and without values",
       ROUTED(DeviceRadixSort::SortKeys, IN_OUT(uint8_t), n),
       {"counting sort", 8192}},
      {"The same of 2-byte integers",
       ROUTED(DeviceRadixSort::SortKeys, IN_OUT(short), n),
       {"counting sort", 1 << 22}},
      {"Other radix sorts", ROUTED(DeviceRadixSort::SortKeys, IN_OUT(uint8_t), n, 0, 7)},
      {"Radix sorts, large values",
       ROUTED(DeviceRadixSort::SortPairs, IN_OUT(int), SECOND_IN_OUT(Large), n),
       {},
       on_both("sort of indices")},
      {"Radix sorts, large keys",
       ROUTED(DeviceRadixSort::SortKeys, IN_OUT(Large), n, FirstWord{}),
       {},
       on_both("sort of indices by each field")},
      {"Segmented sorts", ROUTED(DeviceSegmentedSort::SortKeys, IN_OUT(int), n, 256, OFFSETS),
       segmented},
      {"Segmented sorts of 256 or more long segments, by few bits",
       ROUTED(DeviceSegmentedRadixSort::SortKeys, IN_OUT(int), n, 256, OFFSETS, 0, 12),
       {merging, 0, OnByDefault::kAmdAndNeverNvidia},
       {},
       256 * 4096},
      {"Segmented sorts with the keys in place",
       ROUTED(DeviceSegmentedSort::SortKeys, array<const int>(1), array<int>(1), n, 256, OFFSETS),
       segmented,
       {merging, "rocPRIM"}},
      {"Segmented sorts of 2^31 items or more",
       ROUTED(DeviceSegmentedSort::SortKeys, IN_OUT(int), n, 256, OFFSETS), segmented,
       on_both(merging), int64_t{1} << 31},
      {"Segmented sorts, large values",
       ROUTED(DeviceSegmentedSort::SortPairs, IN_OUT(int), SECOND_IN_OUT(Large), n, 256, OFFSETS),
       {},
       on_both("sort of indices")},
      {"Merge sorts", ROUTED(DeviceMergeSort::SortKeys, array<int>(1), n, Never{})},
      {"Merge sorts into an output that cannot be read",
       ROUTED(DeviceMergeSort::SortKeysCopy, array<const int>(1), hipcub::DiscardOutputIterator<>(),
              n, Never{}),
       {},
       on_both("sort in storage, then copy")},
      {"Merges", ROUTED(DeviceMerge::MergeKeys, array<const int>(1), n - 1, array<const int>(3), 1,
                        array<int>(2))},
      {"Top-k of numbers",
       ROUTED(DeviceTopK::MaxKeys, IN_OUT(float), n, 10,
              execution::require(execution::determinism::not_guaranteed,
                                 execution::output_ordering::unsorted)),
       {"radix selection"},
       cub_from(300200, "radix selection")},
  };
}

inline std::vector<Row> others() {
  const std::string counting = "histogram kernel";
  const SpeedKernel vectors{"vector pass"};
  const SpeedKernel striped{"striped pass"};
  return {
      {"Histograms that the vendor counts right",
       ROUTED(DeviceHistogram::HistogramEven, IN_OUT(int), 2048, 0, 2047, n),
       {counting}},
      {"Histograms of 2,048 bins or more",
       ROUTED(DeviceHistogram::HistogramEven, IN_OUT(int), 2049, 0, 2048, n),
       {counting},
       {"CUB", counting}},
      {"Histograms of 2^31 samples or more",
       ROUTED(DeviceHistogram::HistogramRange, IN_OUT(int), 5, array<const int>(3), n),
       {counting},
       on_both(counting),
       int64_t{1} << 31},
      {"Histograms into 1- or 2-byte counters",
       ROUTED(DeviceHistogram::HistogramEven, array<const int>(1), array<short>(2), 5, 0, 4, n),
       {},
       on_both("histogram in 32-bit counters")},
      {"`FindIf`",
       ROUTED(DeviceFind::FindIf, array<const int>(1), COUNT_OUT, Never{}, n),
       {},
       cub_from(300400, "search of tiles in order")},
      {"`LowerBound`, `UpperBound`",
       ROUTED(DeviceFind::LowerBound, array<const int>(3), n, array<const int>(1), n, array<int>(2),
              Never{}),
       {"a thread for each value"},
       cub_from(300400, "a thread for each value")},
      {"Adjacent differences of items of up to 8 bytes",
       ROUTED(DeviceAdjacentDifference::SubtractLeftCopy, IN_OUT(short), n), vectors},
      {"Adjacent differences of wider items",
       ROUTED(DeviceAdjacentDifference::SubtractLeftCopy, IN_OUT(Blob<16>), n)},
      {"Adjacent differences of large items",
       ROUTED(DeviceAdjacentDifference::SubtractLeftCopy, IN_OUT(Large), n),
       {},
       on_both("a thread for each item")},
      {"Replacing in place, items of up to 4 bytes",
       ROUTED(DeviceReplace::Replace, array<int>(1), n, 1, 2), vectors},
      {"Replacing in place, wider items",
       ROUTED(DeviceReplace::Replace, array<double>(1), n, 1.0, 2.0)},
      {"Replacing into a copy",
       ROUTED(DeviceReplace::ReplaceCopy, IN_OUT(int), n, 1, 2),
       {},
       on_both("transform")},
      {"`Transform`, `Fill` and `Generate` of arrays, from or to items of up to 4 bytes",
       ROUTED(DeviceTransform::Transform, IN_OUT(char), n, Never{}), vectors},
      {"`Transform` of arrays of wider items",
       ROUTED(DeviceTransform::Transform, IN_OUT(double), n, Never{})},
      {"`TransformIf` of arrays of bytes",
       ROUTED(DeviceTransform::TransformIf, IN_OUT(char), n, Never{}, Never{}), vectors},
      {"Other `TransformIf`, items of up to 16 bytes",
       ROUTED(DeviceTransform::TransformIf, IN_OUT(int), n, Never{}, Never{}), striped},
      {"`Transform` from iterators or with stable addresses, items of up to 16 bytes",
       ROUTED(DeviceTransform::TransformStableArgumentAddresses, IN_OUT(int), n, Never{}), striped},
      {"`DeviceFor`", ROUTED(DeviceFor::Bulk, n, Never{})},
      {"Batched copies from arrays",
       ROUTED(DeviceMemcpy::Batched, array<char*>(1), array<char*>(2), array<int>(3), n),
       {"copy in equal shares"}},
      {"Batched copies from other iterators",
       ROUTED(DeviceCopy::Batched, array<hipcub::CountingInputIterator<int>>(1), array<int*>(2),
              array<int>(3), n)},
      {"`DeviceCopy::Copy` of arrays that are packed alike",
       ROUTED(DeviceCopy::Copy, hipcub::mdspan(array<int>(1), n), hipcub::mdspan(array<int>(2), n)),
       {},
       on_both("transform")},
  };
}

inline std::vector<Row> table_of_routes() {
  std::vector<Row> table;
  for (const auto& rows : {reductions(), scans(), selections(), sorts(), others()}) {
    table.insert(table.end(), rows.begin(), rows.end());
  }
  return table;
}

}  // namespace test
