// A batched copy in three steps, by the length of the ranges: rocPRIM copies the middling ones, and
// a kernel each the tiny and the very long ones, which rocPRIM gets wrong.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <rocprim/device/device_copy.hpp>
#include <rocprim/device/device_memcpy.hpp>
#include <rocprim/rocprim_version.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/device.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/problem/copy.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/proxy_reference.hpp"
#include "hipcub_core/types/traits.hpp"
#include "rocprim_backend/device_for.hpp"
#include "rocprim_backend/transformed.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Whether these extents of an mdspan reach a kernel intact.
template <class Extents>
inline constexpr bool survives_launch_v = true;

// rocPRIM's offsets within a range have 32 bits, and wrap. Longer ranges are hidden from it, listed
// by a pass over the sizes, and then copied by the whole grid.
inline constexpr uint32_t kLongestVendorRange = ROCPRIM_GRID_SIZE_LIMIT / 2;
// Its count has 32 bits too, and its storage grows with that.
inline constexpr int64_t kRangesPerCall = ROCPRIM_GRID_SIZE_LIMIT / 64;

// rocPRIM spreads the items of ranges up to this size over its threads. That reads one offset past
// a table in shared memory, while another wave writes there, and can misplace the items of a tile's
// last range. So those ranges are hidden from it too, and a few threads copy each.
inline constexpr int kLongestTinyRange = 128;
inline constexpr int kTinyRangeThreads = 8;

struct SizeForVendor {
  template <class Size>
  HIPCUB_DEVICE uint32_t operator()(Size size) const {
    return uint64_t(size) > kLongestTinyRange && uint64_t(size) <= kLongestVendorRange
               ? uint32_t(size)
               : 0;
  }
};

struct ToCharPointer {
  HIPCUB_DEVICE char* operator()(const volatile void* address) const {
    return static_cast<char*>(const_cast<void*>(address));
  }
};

// rocPRIM takes no pointers to const or volatile, and before version 4 none to void.
template <class Addresses>
auto as_addresses(Addresses addresses) {
  using Target = std::remove_pointer_t<value_t<Addresses>>;
  if constexpr (!std::is_same_v<Target, std::remove_cv_t<Target>> ||
                (ROCPRIM_VERSION_MAJOR < 4 && std::is_void_v<Target>)) {
    return transformed<char*>(addresses, ToCharPointer{});
  } else {
    return without_proxies(addresses);
  }
}

template <class Sizes>
struct ListIfLong {
  Sizes sizes;
  uint32_t* list;  // Its length, and then the ranges.

  HIPCUB_DEVICE void operator()(uint32_t range) {
    if (int64_t(sizes[range]) > int64_t{kLongestVendorRange}) list[1 + atomicAdd(list, 1U)] = range;
  }
};

template <bool Bytes, class Sources, class Destinations, class Sizes>
__global__ void copy_tiny_ranges(Sources sources, Destinations destinations, Sizes sizes,
                                 uint32_t count) {
  const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x;
  const uint32_t range = thread / kTinyRangeThreads;
  if (range >= count) return;
  const auto size = uint64_t(value_t<Sizes>(sizes[range]));
  if (size == 0 || size > kLongestTinyRange) return;
  value_t<Sources> source = sources[range];
  value_t<Destinations> destination = destinations[range];
  for (int i = thread % kTinyRangeThreads; i < int(size); i += kTinyRangeThreads) {
    if constexpr (Bytes) {
      ToCharPointer{}(destination)[i] = ToCharPointer{}(source)[i];
    } else {
      destination[i] = source[i];
    }
  }
}

template <bool Bytes, class Sources, class Destinations, class Sizes>
__global__ void copy_listed_ranges(Sources sources, Destinations destinations, Sizes sizes,
                                   const uint32_t* list) {
  const auto threads = int64_t{gridDim.x} * blockDim.x;
  for (uint32_t entry = 1; entry <= list[0]; ++entry) {
    const uint32_t range = list[entry];
    value_t<Sources> source = sources[range];
    value_t<Destinations> destination = destinations[range];
    const auto size = int64_t(sizes[range]);
    constexpr int kStep = Bytes ? 16 : 1;
    for (int64_t i = int64_t{blockIdx.x * blockDim.x + threadIdx.x} * kStep; i < size;
         i += threads * kStep) {
      if constexpr (Bytes) {
        const char* const from = ToCharPointer{}(source) + i;
        char* const to = ToCharPointer{}(destination) + i;
        if (size - i >= kStep) {
          __builtin_memcpy(to, from, kStep);  // One load and one store, at any alignment.
        } else {
          __builtin_memcpy(to, from, size - i);
        }
      } else {
        destination[i] = source[i];
      }
    }
  }
}

template <bool Bytes, class Sources, class Destinations, class Sizes>
hipError_t copy_long_ranges(uint32_t* list, Sources sources, Destinations destinations, Sizes sizes,
                            uint32_t count, hipStream_t stream) {
  int processors = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
  HIPCUB_DETAIL_RETURN_ON_ERROR(clear_async(list, sizeof *list, stream));
  HIPCUB_DETAIL_RETURN_ON_ERROR(bulk(count, ListIfLong<Sizes>{sizes, list}, stream));
  return launch(copy_listed_ranges<Bytes, Sources, Destinations, Sizes>, {2 * processors, 1024},
                stream, sources, destinations, sizes, list);
}

// In a long range, each wave of one of rocPRIM's blocks assigns all the block's items. Where that
// could be noticed, those blocks get one wave.
template <unsigned Lanes>
using one_wave_config_t =
    ::rocprim::batch_copy_config<128, 2, 8, Lanes, 64, kLongestTinyRange, 1024>;

template <class Sources, class Destinations, class... Rest>
hipError_t copy_items_once(void* storage, size_t& bytes, Sources sources, Destinations destinations,
                           Rest... rest) {
  using Destination = value_t<Destinations>;
  if constexpr (std::is_pointer_v<unwrapped_t<Destination>> &&
                std::is_trivially_assignable_v<std::add_lvalue_reference_t<value_t<Destination>>,
                                               value_t<value_t<Sources>>>) {
    return ::rocprim::batch_copy(storage, bytes, sources, destinations, rest...);
  } else {
    Arch arch{};
    HIPCUB_DETAIL_RETURN_ON_ERROR(get_arch(arch));
    if (arch == Arch::kRdna) {
      return ::rocprim::batch_copy<one_wave_config_t<32>>(storage, bytes, sources, destinations,
                                                          rest...);
    }
    return ::rocprim::batch_copy<one_wave_config_t<64>>(storage, bytes, sources, destinations,
                                                        rest...);
  }
}

struct BatchedCopy : VendorRoute {
  template <bool Bytes, class Sources, class Destinations, class Sizes>
  static hipError_t run(void* storage, size_t& bytes,
                        const BatchedCopyProblem<Bytes, Sources, Destinations, Sizes>& problem) {
    Sources sources = problem.sources;
    Destinations destinations = problem.destinations;
    Sizes sizes = problem.sizes;
    constexpr bool kMayBeLong =
        uint64_t(std::numeric_limits<value_t<Sizes>>::max()) > kLongestVendorRange;
    StorageParts parts(storage);
    auto* const list =
        parts.take<uint32_t>(kMayBeLong ? 1 + std::min(problem.count, kRangesPerCall) : 0);
    const auto vendor_sizes = transformed<uint32_t>(sizes, SizeForVendor{});

    return launch_in_parts(
        storage, problem.count, kRangesPerCall, [&](int64_t first, int64_t size) {
          const auto ranges = uint32_t(size);
          const auto copy_by_vendor = [&](void* rest, size_t& rest_bytes) {
            if constexpr (Bytes) {
              return ::rocprim::batch_memcpy(rest, rest_bytes, as_addresses(sources) + first,
                                             as_addresses(destinations) + first,
                                             vendor_sizes + first, ranges, problem.stream);
            } else {
              return copy_items_once(rest, rest_bytes, without_proxies(sources) + first,
                                     without_proxies(destinations) + first, vendor_sizes + first,
                                     ranges, problem.stream);
            }
          };
          HIPCUB_DETAIL_RETURN_ON_ERROR(parts.pass_rest_to(bytes, copy_by_vendor));
          if (storage == nullptr) return hipSuccess;
          constexpr int kThreads = 256;
          HIPCUB_DETAIL_RETURN_ON_ERROR(
              launch(copy_tiny_ranges<Bytes, Sources, Destinations, Sizes>,
                     {int(divide_up<uint32_t>(ranges * kTinyRangeThreads, kThreads)), kThreads},
                     problem.stream, sources + first, destinations + first, sizes + first, ranges));
          if constexpr (kMayBeLong) {
            HIPCUB_DETAIL_RETURN_ON_ERROR(
                copy_long_ranges<Bytes>(list, sources + first, destinations + first, sizes + first,
                                        ranges, problem.stream));
          }
          return hipSuccess;
        });
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
