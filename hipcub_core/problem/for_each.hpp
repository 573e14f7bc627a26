// The arguments of the calls that run an operator once for each index or item.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A signed index cannot wrap, which lets the compiler start a thread's loads before its stores.
template <class Count>
using loop_index_t =
    std::conditional_t<std::is_signed_v<Count>, signed_offset_t<Count>, offset_t<Count>>;

// Calls `op(index)` for each index below `count`.
template <class CountT, class Op>
struct BulkProblem {
  using Count = CountT;  // The type in which the count was given, which bounds the indices.

  Op op;
  int64_t count;
  hipStream_t stream;
};

// What an operator may be given: the item where it lies in memory, or a copy of it.
enum class ItemAccess { kInPlace, kMayCopy };

// Calls `op(items[index])` for each index below `count`.
template <ItemAccess Access, class CountT, class Items, class Op>
struct ForEachProblem {
  static constexpr bool kMayCopy = Access == ItemAccess::kMayCopy;
  using Count = CountT;

  Items items;
  Op op;
  int64_t count;
  hipStream_t stream;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
