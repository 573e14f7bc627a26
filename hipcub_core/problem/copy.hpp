// The arguments of DeviceCopy and DeviceMemcpy.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// What a range's size counts, and whether assigning that is the same as copying its bytes.
template <bool Bytes, class Source, class Destination>
struct CopiedItem {
  using type = value_t<Source>;
  static constexpr bool kIsPlain =
      std::conjunction_v<std::is_pointer<unwrapped_t<Source>>,
                         std::is_pointer<unwrapped_t<Destination>>,
                         std::is_same<type, value_t<Destination>>, std::is_trivially_copyable<type>,
                         std::is_trivially_assignable<type&, type&>>;
};
template <class Source, class Destination>
struct CopiedItem<true, Source, Destination> {
  using type = uint8_t;
  static constexpr bool kIsPlain = true;
};

// Copies `count` ranges. With `Bytes`, these are given by pointers and their sizes count bytes.
template <bool Bytes, class Sources, class Destinations, class Sizes>
struct BatchedCopyProblem {
  static constexpr bool kBytes = Bytes;
  using Copied = CopiedItem<Bytes, value_t<Sources>, value_t<Destinations>>;
  using Item = typename Copied::type;
  static constexpr bool kAreBytesEnough = Copied::kIsPlain;

  Sources sources;
  Destinations destinations;
  Sizes sizes;
  int64_t count;
  hipStream_t stream;
};

// Both mdspans have the same extents, and `count` items.
template <class In, class Out>
struct MdspanCopyProblem {
  In in;
  Out out;
  int64_t count;
  hipStream_t stream;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
