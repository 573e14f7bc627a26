#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub_core/types/iterator_facade.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Counts up by one from a first value.
template <class ValueType, class OffsetT = std::ptrdiff_t>
class CountingInputIterator
    : public detail::IteratorFacade<CountingInputIterator<ValueType, OffsetT>, ValueType, ValueType,
                                    OffsetT> {
 public:
  /// Item `i` is `first + i`.
  HIPCUB_HOST_DEVICE CountingInputIterator(const ValueType& first) : value_(first) {}

 private:
  friend detail::IteratorFacade<CountingInputIterator, ValueType, ValueType, OffsetT>;

  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE ValueType dereference() const { return value_; }
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE void advance(OffsetT n) { value_ += static_cast<ValueType>(n); }
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const CountingInputIterator& other) const {
    // Subtract in 64 bits: a narrower unsigned difference would never be negative.
    using Wide = std::conditional_t<std::is_integral_v<ValueType>, size_t, ValueType>;
    return static_cast<std::ptrdiff_t>(Wide(value_) - Wide(other.value_));
  }
  template <class Stream>
  void print(Stream& out) const {
    out << '[' << value_ << ']';
  }

  std::remove_cv_t<ValueType> value_;
};

END_HIPCUB_NAMESPACE
