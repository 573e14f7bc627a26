// The plan: what the steps so far have found out about the k-th key, and which step comes next.
#pragma once

#include <cmath>
#include <cstdint>

#include "kernel_backend/top_k/ordinal.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::top_k {

// The input is cut into equal stretches, and each gives one key to the sample. A hash picks the
// key, so that a periodic input does not skew the sample.
HIPCUB_HOST_DEVICE inline int64_t sample_position(uint32_t sample, int64_t keys) {
  uint32_t hash = (sample + 1) * 0x9e3779b1;
  hash = (hash ^ hash >> 15) * 0x85ebca6b;
  const uint64_t stretch = uint64_t(keys) / Tuning::kSamples;
  return int64_t(sample * stretch + ((hash ^ hash >> 13) * stretch >> 32));
}

// A bound for a count of rare events with this mean. The count reaches it less than once in a
// thousand times.
HIPCUB_HOST_DEVICE inline int safely_above(float mean) { return int(mean + 4 * sqrtf(mean)) + 3; }

enum class Step {
  kSample,            // Copies the sample to the buffer.
  kCount,             // Counts the keys in the range by their next digit.
  kGatherByGuess,     // Copies the keys before the range, and up to k in it, to the buffer.
  kGatherCandidates,  // Writes out the keys before the range, and copies those in it to the buffer.
  kWriteOut,          // Writes out the keys before the range, and those in it that are needed.
  kDone
};

// Which keys a step reads. The last two lie in the buffer.
enum class Source { kInput, kSample, kCandidates };

// The two kinds of key that the last three steps move.
inline constexpr int kBeforeRange = 0;
inline constexpr int kInRange = 1;

// Where the keys of one kind go: number i to `first + i * direction`, unless i is `room` or more.
struct Target {
  bool is_output;
  int direction;
  int64_t first;
  int64_t room;
};

template <class Ordinal>
struct Plan {
  int64_t keys;
  int64_t k;         // From 1 to `keys`.
  int64_t capacity;  // Of the buffer.

  Step step;
  Source source;
  int64_t source_first;
  int64_t source_count;

  // The range has the ordinals that differ from `low` only in their lowest `open_bits`. All keys
  // before it are wanted, and the first `needed` in it.
  Ordinal low;
  int open_bits;
  int64_t needed;
  int64_t written;  // To the output, by earlier steps.

  HIPCUB_HOST_DEVICE static Plan start(int64_t keys, int64_t k, int64_t capacity) {
    Plan plan{};
    plan.keys = keys;
    plan.k = k;
    plan.capacity = capacity;
    plan.search(Source::kInput, 0, keys, k);
    if (keys >= Tuning::kMinSampledKeys) {
      // The guess is the sampled key of this rank, which almost surely does not come before the
      // k-th key. It is worth taking only if the keys before it will fit the buffer.
      const int64_t stretch = keys / Tuning::kSamples;
      const int rank = safely_above(float(k) / float(stretch));
      if (k + safely_above(float(rank)) * stretch <= capacity) {
        plan.step = Step::kSample;
        plan.needed = rank;
      }
    }
    return plan;
  }

  HIPCUB_DEVICE Ordinal high() const { return low.with_ones_below(open_bits); }

  HIPCUB_DEVICE Target target(int kind) const {
    const bool is_before = kind == kBeforeRange;
    // The keys before the range fill the buffer upwards from place k, and those in the range
    // downwards. So together they are contiguous, however many there are of each.
    if (step == Step::kGatherByGuess) {
      return is_before ? Target{false, 1, k, capacity - k} : Target{false, -1, k - 1, k};
    }
    if (is_before) return {true, 1, written, k};
    return step == Step::kWriteOut ? Target{true, 1, k - needed, needed}
                                   : Target{false, 1, 0, capacity};
  }

  HIPCUB_DEVICE void after_sample() { search(Source::kSample, 0, Tuning::kSamples, needed); }

  // The last key that is needed lies in `bin`.
  HIPCUB_DEVICE void after_count(int bin, int64_t before_bin, int64_t in_bin) {
    const Digit digit(open_bits);
    low.set(digit, bin);
    open_bits = digit.shift;
    needed -= before_bin;
    const bool is_settled = open_bits == 0 || in_bin == needed;
    if (is_settled && source == Source::kSample) {
      low = high();
      open_bits = 0;
      read(Source::kInput, 0, keys);
      step = Step::kGatherByGuess;
    } else if (is_settled) {
      step = Step::kWriteOut;
    } else if (source == Source::kInput && in_bin <= capacity) {
      step = Step::kGatherCandidates;
    }
  }

  // The arguments count the keys of each kind. A count above its target's room may be too low,
  // because waves stop counting once a target is full.
  HIPCUB_DEVICE void after_gather(int64_t before_range, int64_t in_range) {
    if (step == Step::kWriteOut) {
      step = Step::kDone;
      source_count = 0;
    } else if (step == Step::kGatherCandidates) {
      written = k - needed;
      read(Source::kCandidates, 0, in_range);
      step = Step::kCount;
    } else if (before_range + in_range < k || before_range > capacity - k) {
      search(Source::kInput, 0, keys, k);  // The guess was wrong.
    } else if (before_range >= k) {
      search(Source::kCandidates, k, before_range, k);
    } else {
      needed = k - before_range;
      read(Source::kCandidates, k - needed, k);
      step = Step::kWriteOut;
    }
  }

 private:
  HIPCUB_HOST_DEVICE void read(Source from, int64_t first, int64_t count) {
    source = from;
    source_first = first;
    source_count = count;
  }

  // Starts afresh, to find the first `wanted` keys of a source.
  HIPCUB_HOST_DEVICE void search(Source from, int64_t first, int64_t count, int64_t wanted) {
    read(from, first, count);
    low = {};
    open_bits = Ordinal::kWidth;
    needed = wanted;
    step = wanted == count ? Step::kWriteOut : Step::kCount;
  }
};

}  // namespace detail::top_k
END_HIPCUB_NAMESPACE
