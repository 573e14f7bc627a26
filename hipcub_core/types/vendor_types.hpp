// The small public types that are the vendor's own, so that they also work in the vendor's calls.
#pragma once

#include <limits>
#include <type_traits>
#include <utility>

#include "hipcub_core/platform/runtime.hpp"

#if defined(HIPCUB_ROCPRIM_API)
#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/types.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Stands for "no type", such as the values of a sort that has only keys. All its objects are
/// equal.
using NullType = ::rocprim::empty_type;

/// A pair with the members `key` and `value`, and their types `Key` and `Value`. It can be printed
/// with `<<`.
template <class Key, class Value>
using KeyValuePair = ::rocprim::key_value_pair<Key, Value>;

/// A value that is read through an iterator on the device, when the call that takes it runs.
template <class T, class Iterator = T*>
using FutureValue = ::rocprim::future_value<T, Iterator>;

/// Two buffers of equal size, of which `Current()` holds the data.
template <class T>
struct DoubleBuffer {
  T* d_buffers[2] = {};  ///< The two buffers.
  int selector = 0;      ///< The index of the current one.

  /// Has two null pointers.
  DoubleBuffer() = default;
  /// The data is in `d_current`.
  HIPCUB_HOST_DEVICE DoubleBuffer(T* d_current, T* d_alternate)
      : d_buffers{d_current, d_alternate} {}

  /// The buffer that holds the data.
  HIPCUB_HOST_DEVICE T* Current() const { return d_buffers[selector]; }
  /// The other buffer.
  HIPCUB_HOST_DEVICE T* Alternate() const { return d_buffers[selector ^ 1]; }
};

namespace detail {
namespace tuples = ::rocprim;
namespace pairs = ::std;

// The drop-in headers specialise this, for users who specialise cuda::std::numeric_limits.
template <class T, class = void>
struct numeric_limits : std::numeric_limits<T> {};
}  // namespace detail

END_HIPCUB_NAMESPACE
#else
#include <cub/util_type.cuh>
#include <cuda/std/limits>
#include <cuda/std/tuple>
#include <cuda/std/utility>

BEGIN_HIPCUB_NAMESPACE

using CUB_NS_QUALIFIER::DoubleBuffer;
using CUB_NS_QUALIFIER::FutureValue;
using CUB_NS_QUALIFIER::KeyValuePair;
using CUB_NS_QUALIFIER::NullType;

namespace detail {
namespace tuples = ::cuda::std;
namespace pairs = ::cuda::std;
namespace vendor = CUB_NS_QUALIFIER;

// CUB's users specialise the first, hipCUB's the second. They may leave `is_specialized` out.
template <class T, class = void>
struct numeric_limits : ::cuda::std::numeric_limits<T> {};
template <class T>
struct numeric_limits<T, std::enable_if_t<!::cuda::std::numeric_limits<T>::is_specialized>>
    : std::numeric_limits<T> {};
}  // namespace detail

END_HIPCUB_NAMESPACE
#endif
