// This folder has the calls for items that are too large for the vendors' tiles. They are composed
// of calls that take any size, or that move only indices.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/traits.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_for.hpp"
#include "rocprim_backend/item_limits.hpp"
#else
#include "cuda_backend/device_for.hpp"
#include "cuda_backend/item_limits.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::large_items {

// Calls `op(index)` for each index below `count`, unless this is a size query.
template <class Offset, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t for_each_index(const void* storage, Offset count, Op op,
                                                  hipStream_t stream) {
  return storage == nullptr ? hipSuccess : backend::bulk(count, op, stream);
}

// For `for_each_index`: keeps a copy of an input that the call may overwrite.
template <class Input>
struct SaveItem {
  Input input;
  value_t<Input>* saved;

  HIPCUB_DEVICE void operator()(int64_t index) { saved[index] = input[index]; }
};

}  // namespace detail::large_items
END_HIPCUB_NAMESPACE
