// What a generated program tells the host side about each of its cases. That side is compiled once
// for all programs, so it knows items only as bytes, and operators only as function pointers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace fuzz {

enum class Kind { kSigned, kUnsigned, kFloat, kHalf, kBfloat16 };

// The values that a case can take and still have one exact result.
enum class Range {
  kSummable,  // No sum of them is rounded, or overflows a signed type.
  kQuarters,  // Any integer, and floating multiples of 1/4 that fit an int.
  kFinite,    // No NaN, infinity, subnormal or -0.
  kAnyBits,
};

struct Field {
  Kind kind;
  int offset;
  int size;
  int length = 1;  // Of an array.
};

struct Type {
  int size = 0;
  Range range = Range::kQuarters;
  std::vector<Field> fields;
};

// Which variant of its algorithm a case calls. Each check says what it makes of these.
enum Form : unsigned {
  kPartial = 1U << 0,       // A tile with a count of valid items.
  kBeyond = 1U << 1,        // That count may exceed the tile.
  kInPlace = 1U << 2,       // The outputs start as copies of the inputs.
  kOverwrite = 1U << 3,     // The inputs are left undefined.
  kSegmented = 1U << 4,     // Segments from `begins` to `ends`.
  kEvenSegments = 1U << 5,  // They follow one another, and have `split` items each.
  kInitial = 1U << 6,       // extras[0] is the initial value, the fill or the missing neighbour.
  kFromZero = 1U << 7,
  kExclusive = 1U << 8,
  kAggregate = 1U << 9,
  kByKey = 1U << 10,  // The tags are the keys.
  kFlagged = 1U << 11,
  kDescending = 1U << 12,
  kStable = 1U << 13,
  kBitRange = 1U << 14,
  kLeft = 1U << 15,
  kRight = 1U << 16,
  kIndexed = 1U << 17,
  kChannels = 1U << 18,  // Pixels of four samples, of which three count.
  kWrapping = 1U << 19,
  kLong = 1U << 20,  // One round has enough items for the single-pass kernels.
};

// The arguments of one device call, or of one block or logical warp. An array that the case's check
// does not use is null.
template <class T, class Tag>
struct Arguments {
  T* items;
  T* out;
  T* spare;   // A further input or output.
  T* extras;  // Two single items, in the memory of the side that makes the call.
  Tag* tags;  // What accompanies each item: its value in a sort, its key in a scan.
  Tag* tags_out;
  int* marks;  // An integer for each item, such as a flag, a rank or a length.
  int* begins;
  int* ends;
  int* totals;  // Counts that the call writes.
  int count;
  int segments;
  int split;  // A second size, such as that of a merge's first run.
  int begin_bit;
  int end_bit;
  bool idle;  // A logical warp that leaves the call to its neighbours.
};

using RawArguments = Arguments<void, void>;

// The references, which are in host/.
struct Check;
extern const Check kReduce, kExtremum, kFlaggedReduce, kBatchedReduce, kScan, kReduceByKey;
extern const Check kSelect, kUnique, kPartition, kThreeWayPartition, kEncode, kNonTrivialRuns;
extern const Check kDecode, kFindIf, kBounds, kEvenHistogram, kRangeHistogram, kTileHistogram;
extern const Check kSort, kMerge, kRadixSort, kRadixRank, kTopK;
extern const Check kLoad, kStore, kScatter, kShift, kDifference, kDiscontinuity, kTransform;

struct Case {
  const char* name = "";
  const Check* check = nullptr;
  unsigned form = 0;
  Type item;
  Type tag;
  int digits = 0;  // The bins of a tile's histogram, or the bits of a rank's digit.

  void (*combine)(const void* a, const void* b, void* result) = nullptr;
  void (*transform)(const void* item, void* result) = nullptr;
  bool (*relation)(const void* a, const void* b) = nullptr;
  bool (*predicate)(const void* item) = nullptr;
  bool (*second_predicate)(const void* item) = nullptr;

  // A device call, which returns its status.
  int (*call)(void* storage, size_t& bytes, const RawArguments& arguments) = nullptr;
  int max_count = 0;

  // Or else a kernel, in which each block or logical warp has a tile and arguments of its own.
  void (*launch)(const RawArguments* arguments, int blocks) = nullptr;
  int block_threads = 0;
  int items_per_thread = 0;
  int (*logical_warp_threads)() = nullptr;
  int (*warp_threads)() = nullptr;

  [[nodiscard]] bool has(unsigned any_of) const { return (form & any_of) != 0; }
};

// A program's `main`: runs every case, or the one whose name is the argument, on data from the
// seed.
int run(const std::vector<Case>& cases, uint64_t seed, int argc, char** argv);

// A copy of an item at any address.
template <class T>
T item_at(const void* address) {
  alignas(T) unsigned char bytes[sizeof(T)];
  std::memcpy(bytes, address, sizeof(T));
  return *reinterpret_cast<const T*>(bytes);
}

template <class T, class Op>
void combine_bytes(const void* a, const void* b, void* result) {
  const T item = Op{}(item_at<T>(a), item_at<T>(b));
  std::memcpy(result, &item, sizeof(T));
}

template <class T, class Op>
void transform_bytes(const void* a, void* result) {
  const T item = Op{}(item_at<T>(a));
  std::memcpy(result, &item, sizeof(T));
}

template <class T, class Op>
bool relation_bytes(const void* a, const void* b) {
  return Op{}(item_at<T>(a), item_at<T>(b));
}

template <class T, class Op>
bool predicate_bytes(const void* a) {
  return Op{}(item_at<T>(a));
}

}  // namespace fuzz
