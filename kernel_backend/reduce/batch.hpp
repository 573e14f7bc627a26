// One wave reduces a batch: up to one segment for each of its lanes.
//
//   1. If all segments are very short, each lane reduces its own, and that is all.
//   2. Otherwise the wave picks one width of group that suits most of the lengths.
//   3. In each pass, every group of lanes reduces one segment.
//   4. Outliers, the segments that are far too long for a group, get the whole wave in turn.
#pragma once

#include <type_traits>

#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/reduce/group.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

template <class Item>
inline constexpr int kMostForLane = SegmentTuning::most_items_for_lane(sizeof(Item));

template <class Reduction, class Offset>
HIPCUB_DEVICE HIPCUB_FORCEINLINE auto reduce_in_lane(Reduction& reduction, Offset begin,
                                                     int length) {
  using Item = typename Reduction::Item;
  constexpr int kAtOnce = SegmentTuning::lane_loads(sizeof(Item));
  auto first = reduction.input + begin;
  Running<Reduction> running;
#pragma unroll
  for (int done = 0; done < kMostForLane<Item>; done += kAtOnce) {
    if (done > 0 && done >= length) break;
    Item items[kAtOnce][1]{};
#pragma unroll
    for (int i = 0; i < kAtOnce; ++i) {
      if (done + i < length) items[i][0] = first[done + i];
    }
#pragma unroll
    for (int i = 0; i < kAtOnce; ++i) {
      if (done + i < length)
        running.add(reduction, reduction.fold(items[i], Offset(begin + done + i)));
    }
  }
  return running.value;
}

// The passes over an uneven batch wait for memory in turn, with few lanes busy. If the batch is a
// short stretch of the input, a prefetch lets them find their items in the cache.
template <class Input, class Offset>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void prefetch_batch([[maybe_unused]] Input& input,
                                                     ShortSpan<Offset> own, int batch) {
  if constexpr (is_vector_array_v<Input>) {
    using Distance = std::make_unsigned_t<Offset>;
    constexpr unsigned kVectorItems = Pack<Input>::kItems;
    const ShortSpan<Offset> first = Wave::shuffle(own, 0);
    const ShortSpan<Offset> last = Wave::shuffle(own, batch - 1);
    const Distance items = Distance(last.begin) + last.length - Distance(first.begin);
    // The offsets of an empty segment may point anywhere.
    if (first.length == 0 || last.length == 0 ||
        items > SegmentTuning::kMostPrefetchedVectors * kVectorItems)
      return;
    const unsigned head = Pack<Input>::items_before_pack(input, first.begin);
    if (Wave::lane() == 0 && items >= head + kVectorItems) {
      prefetch_to_l2(reinterpret_cast<const Vector16*>(input + first.begin + head),
                     int((items - head) / kVectorItems));
    }
  }
}

// Each of the wave's first `batch` lanes brings a segment and gets its result.
template <class Reduction, class Offset>
HIPCUB_DEVICE HIPCUB_FORCEINLINE auto reduce_batch(Reduction& reduction, ShortSpan<Offset> own,
                                                   int batch) {
  const unsigned length = own.length;
  if (Wave::all(length <= kMostForLane<typename Reduction::Item>)) {
    return reduce_in_lane(reduction, own.begin, int(length));
  }

  // Pick the narrowest groups that use all lanes, and read most segments in one round.
  constexpr unsigned kRound = kItemsPerThread<Reduction>;
  constexpr int kLogLanes = Wave::kLanes == 64 ? 6 : 5;
  const int allowed =
      Wave::count(Wave::ballot(length != 0)) / SegmentTuning::kSegmentsPerSecondRound;
  const int least_log_width = kLogLanes - bit_width(batch - 1);
  int log_width = least_log_width;
#pragma unroll 1
  while (log_width < kLogLanes &&
         Wave::count(Wave::ballot(length > kRound << log_width)) > allowed) {
    ++log_width;
  }

  const bool is_outlier = length > SegmentTuning::kMostRoundsInGroup * kRound << log_width;
  auto outliers = Wave::ballot(is_outlier);
  if (outliers != 0) prefetch_batch(reduction.input, own, batch);
  if (log_width > larger_of(SegmentTuning::kLogLanesPerCacheLine, least_log_width)) --log_width;

  const int lane = Wave::lane();
  typename Reduction::Accumulator result{};
#pragma unroll 1
  for (int next = 0; next < batch || outliers != 0; next += Wave::kLanes >> log_width) {
    const bool regular = next < batch;
    const int first = regular ? next : Wave::first(outliers);
    const int log_lanes = regular ? log_width : kLogLanes;
    if (!regular) outliers &= outliers - 1;

    const bool served = is_outlier != regular;
    const int owner = first + (lane >> log_lanes);
    const ShortSpan<Offset> span{Wave::shuffle(own.begin, owner),
                                 Wave::shuffle(served ? length : 0, owner)};
    const unsigned width = 1U << log_lanes;
    const auto value = reduce_by_group(reduction, span, width);
    const auto returned = Wave::shuffle(value, int((lane - first) * width));
    // Lanes beyond this pass get their own result in a later one.
    if (served && lane >= first) result = returned;
  }
  return result;
}

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
