#pragma once

#include <thrust/system/hip/memory_resource.h>

// Clients build their own resources on this, as CCCL's tests do.
THRUST_NAMESPACE_BEGIN
namespace system::hip::detail {

template <auto Allocate, auto Free, class Pointer>
using cuda_memory_resource = hip_memory_resource<Allocate, Free, Pointer>;

}  // namespace system::hip::detail
THRUST_NAMESPACE_END
