#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub_core/types/iterator_facade.hpp"

BEGIN_HIPCUB_NAMESPACE

/// The same value at every position.
template <class ValueType, class OffsetT = std::ptrdiff_t>
class ConstantInputIterator
    : public detail::IteratorFacade<ConstantInputIterator<ValueType, OffsetT>, ValueType, ValueType,
                                    OffsetT> {
 public:
  /// Gives `value`. The position `offset` matters only to distances and comparisons.
  HIPCUB_HOST_DEVICE ConstantInputIterator(const ValueType& value, OffsetT offset = 0)
      : value_(value), offset_(offset) {}

 private:
  friend detail::IteratorFacade<ConstantInputIterator, ValueType, ValueType, OffsetT>;

  HIPCUB_HOST_DEVICE ValueType dereference() const { return value_; }
  HIPCUB_HOST_DEVICE void advance(OffsetT n) { offset_ += n; }
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const ConstantInputIterator& other) const {
    return std::ptrdiff_t(offset_) - std::ptrdiff_t(other.offset_);
  }
  template <class Stream>
  void print(Stream& out) const {
    out << '[' << value_ << ',' << offset_ << ']';
  }

  std::remove_cv_t<ValueType> value_;
  OffsetT offset_;
};

END_HIPCUB_NAMESPACE
