// rocPRIM's own iterator takes its input to be at the offset already. CUB's adds the offset.
#pragma once

#include <cstddef>

#include "hipcub/core/iterator_facade.hpp"
#include "hipcub/core/traits.hpp"

BEGIN_HIPCUB_NAMESPACE

template <class InputIteratorT, class OffsetT = std::ptrdiff_t,
          class OutputValueT = detail::value_t<InputIteratorT>>
class ArgIndexInputIterator
    : public detail::IteratorFacade<ArgIndexInputIterator<InputIteratorT, OffsetT, OutputValueT>,
                                    KeyValuePair<OffsetT, OutputValueT>,
                                    KeyValuePair<OffsetT, OutputValueT>, OffsetT> {
 public:
  HIPCUB_HOST_DEVICE ArgIndexInputIterator(InputIteratorT input, OffsetT offset = 0)
      : input_(input), offset_(offset) {}

  /// Makes the current item the one with index 0.
  HIPCUB_HOST_DEVICE void normalize() {
    input_ += offset_;
    offset_ = 0;
  }

 private:
  using Pair = KeyValuePair<OffsetT, OutputValueT>;
  friend detail::IteratorFacade<ArgIndexInputIterator, Pair, Pair, OffsetT>;

  HIPCUB_HOST_DEVICE Pair dereference() const { return Pair(offset_, input_[offset_]); }
  HIPCUB_HOST_DEVICE void advance(OffsetT n) { offset_ += n; }
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const ArgIndexInputIterator& other) const {
    return (input_ + offset_) - (other.input_ + other.offset_);
  }

  InputIteratorT input_;
  OffsetT offset_;
};

END_HIPCUB_NAMESPACE
