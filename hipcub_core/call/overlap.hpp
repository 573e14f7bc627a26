// Finds outputs that lie over a call's input, where the iterators are pointers and so can tell.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

struct ByteRange {
  uintptr_t begin = 0;
  uintptr_t end = 0;
};

// Empty for an iterator that is no pointer, and for the null that stands for no values.
template <class Iterator>
HIPCUB_HOST_DEVICE ByteRange bytes_of([[maybe_unused]] Iterator items,
                                      [[maybe_unused]] int64_t count) {
  if constexpr (std::is_pointer_v<unwrapped_t<Iterator>>) {
    const auto pointer = detail::pointer_if_contiguous(items);
    const auto begin = reinterpret_cast<uintptr_t>(pointer);
    if (begin != 0) return {begin, begin + uint64_t(count) * sizeof *pointer};
  }
  return {};
}

// The checks of one call. They all pass in a size query, whose pointers need not be the real ones.
class Overlaps {
 public:
  HIPCUB_HOST_DEVICE explicit Overlaps(const void* storage) : is_query_(storage == nullptr) {}

  HIPCUB_HOST_DEVICE bool are_apart(ByteRange a, ByteRange b) const {
    return is_query_ || larger_of(a.begin, b.begin) >= smaller_of(a.end, b.end);
  }

  template <class Input, class Output>
  HIPCUB_HOST_DEVICE bool are_apart(Input input, Output output, int64_t count) const {
    return are_apart(detail::bytes_of(input, count), detail::bytes_of(output, count));
  }

  // For the calls that work in place, where each result replaces its own item.
  template <class Input, class Output>
  HIPCUB_HOST_DEVICE bool are_apart_or_same(Input input, Output output, int64_t count) const {
    const ByteRange a = detail::bytes_of(input, count);
    const ByteRange b = detail::bytes_of(output, count);
    return are_apart(a, b) || (a.begin == b.begin && a.end == b.end);
  }

  // For the calls that move items towards the front.
  template <class Input, class Output>
  HIPCUB_HOST_DEVICE bool does_not_start_inside(Input input, Output output, int64_t count) const {
    const ByteRange items = detail::bytes_of(input, count);
    const uintptr_t first = detail::bytes_of(output, 1).begin;
    return is_query_ || first <= items.begin || first >= items.end;
  }

 private:
  bool is_query_;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
