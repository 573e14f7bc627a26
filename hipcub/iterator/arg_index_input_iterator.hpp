// Ours on both vendors: rocPRIM's takes its input to be at the offset already, and CUB's has no
// decrement and no order.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub_core/types/iterator_facade.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Gives each item of another iterator as a KeyValuePair of its index and its value.
template <class InputIteratorT, class OffsetT = std::ptrdiff_t,
          class OutputValueT = detail::value_t<std::remove_const_t<InputIteratorT>>>
class ArgIndexInputIterator
    : public detail::IteratorFacade<ArgIndexInputIterator<InputIteratorT, OffsetT, OutputValueT>,
                                    KeyValuePair<OffsetT, OutputValueT>,
                                    KeyValuePair<OffsetT, OutputValueT>, OffsetT> {
 public:
  /// Starts at `input[offset]`, whose index is `offset`.
  HIPCUB_HOST_DEVICE ArgIndexInputIterator(InputIteratorT input, OffsetT offset = 0)
      : input_(input), offset_(offset) {}

  /// Makes the current item the one with index 0.
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE void normalize() {
    input_ += offset_;
    offset_ = 0;
  }

 private:
  using Pair = KeyValuePair<OffsetT, OutputValueT>;
  friend detail::IteratorFacade<ArgIndexInputIterator, Pair, Pair, OffsetT>;

  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE Pair dereference() const {
    const OutputValueT item = input_[offset_];
    return Pair(offset_, item);
  }
  HIPCUB_HOST_DEVICE void advance(OffsetT n) { offset_ += n; }
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const ArgIndexInputIterator& other) const {
    return (input_ + offset_) - (other.input_ + other.offset_);
  }

  std::remove_const_t<InputIteratorT> input_;
  OffsetT offset_;
};

END_HIPCUB_NAMESPACE
