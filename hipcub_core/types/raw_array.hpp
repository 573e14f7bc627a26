#pragma once

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Room for `Count` items that can be __shared__ and in a union whatever their constructors do.
template <class T, int Count = 1>
struct RawArray {
  alignas(T) unsigned char bytes[sizeof(T) * Count];

  HIPCUB_DEVICE T& operator[](int index) { return reinterpret_cast<T*>(bytes)[index]; }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
