// MidPoint(begin, end): halfway between two offsets, without forming their sum. The Nominal
// functions scale a number of items per thread, which was tuned for 4-byte or 8-byte items, to
// other sizes.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/util_math.hpp"
#else
#include "cuda_backend/util_math.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

HIPCUB_HOST_DEVICE constexpr int from_one_to(int most, int items) {
  return items > most ? most : items < 1 ? 1 : items;
}

}  // namespace detail

/// Scales a number of items per thread, tuned for a key and a value of 4 bytes each, to pairs of
/// `combined_bytes`. The result is from 1 to `items`.
HIPCUB_HOST_DEVICE constexpr int Nominal4BItemsToItemsCombined(int items, int combined_bytes) {
  return detail::from_one_to(items, items * 8 / combined_bytes);
}
/// Scales a number of items per thread, tuned for 4-byte items, to `T`. The result is from 1 to
/// `items`.
template <class T>
HIPCUB_HOST_DEVICE constexpr int Nominal4BItemsToItems(int items) {
  return detail::from_one_to(items, items * 4 / int(sizeof(T)));
}
/// Scales a number of items per thread, tuned for 8-byte items, to `T`. The result is from 1 to
/// `items`.
template <class T>
HIPCUB_HOST_DEVICE constexpr int Nominal8BItemsToItems(int items) {
  return detail::from_one_to(items, (items * 8 - 1) / int(sizeof(T)) + 1);
}

END_HIPCUB_NAMESPACE
