// Binary searches by one thread: LowerBound, UpperBound and MergePathSearch.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/collectives/merge_path.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/thread/thread_search.hpp"
#else
#include "cuda_backend/thread/thread_search.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

// CUB's MergePathSearch is not used: it is deprecated, and compiles for `int` offsets only.
/// Finds where to split the merge of two sorted sequences. Of its first `diagonal` items,
/// `path_coordinate.x` come from `a` and `path_coordinate.y` from `b`. It compares with `<=`, and
/// `a` wins ties.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class AIterator, class BIterator, class Offset, class Coordinate>
HIPCUB_HOST_DEVICE void MergePathSearch(Offset diagonal, AIterator a, BIterator b, Offset a_len,
                                        Offset b_len, Coordinate& path_coordinate) {
  const Offset from_a =
      detail::find_merge_split(a, b, a_len, b_len, diagonal, detail::NotAtLeast{});
  path_coordinate.x = detail::smaller_of(from_a, a_len);
  path_coordinate.y = diagonal - from_a;
}

END_HIPCUB_NAMESPACE
