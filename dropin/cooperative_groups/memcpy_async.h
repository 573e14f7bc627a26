// A group's copy. It is made at once, so waiting for it is only a barrier.
#pragma once

#include "../cooperative_groups.h"

HIPCUB_DETAIL_BEGIN_QUIET

#if !defined(CROSSCUB_NO_CUDA_RUNTIME) && defined(__HIP__)
namespace cooperative_groups {

template <class Group, class T>
__device__ void memcpy_async(const Group& group, T* to, const T* from, size_t bytes) {
  for (size_t i = group.thread_rank(); i < bytes; i += group.size()) {
    reinterpret_cast<char*>(to)[i] = reinterpret_cast<const char*>(from)[i];
  }
}

template <class Group, class T>
__device__ void memcpy_async(const Group& group, T* to, size_t to_count, const T* from,
                             size_t from_count) {
  const size_t count = to_count < from_count ? to_count : from_count;
  for (size_t i = group.thread_rank(); i < count; i += group.size()) to[i] = from[i];
}

template <class Group>
__device__ void wait(const Group& group) {
  group.sync();
}

template <unsigned Stages, class Group>
__device__ void wait_prior(const Group& group) {
  group.sync();
}

}  // namespace cooperative_groups
#endif

HIPCUB_DETAIL_END_QUIET
