#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub/core/iterator_facade.hpp"

BEGIN_HIPCUB_NAMESPACE

/// The items of `input`, each passed through `convert` when it is read.
template <class ValueType, class ConversionOp, class InputIteratorT, class OffsetT = std::ptrdiff_t>
class TransformInputIterator
    : public detail::IteratorFacade<
          TransformInputIterator<ValueType, ConversionOp, InputIteratorT, OffsetT>, ValueType> {
 public:
  using unary_function = ConversionOp;

  HIPCUB_HOST_DEVICE TransformInputIterator(InputIteratorT input, ConversionOp convert)
      : input_(input), convert_(convert) {}

 private:
  friend detail::IteratorFacade<TransformInputIterator, ValueType>;

  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE ValueType dereference() const { return convert_(*input_); }
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE void advance(std::ptrdiff_t n) { input_ += n; }
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE std::ptrdiff_t distance_from(const TransformInputIterator& other) const {
    return input_ - other.input_;
  }

  InputIteratorT input_;
  mutable std::remove_const_t<ConversionOp> convert_;  // Its call operator need not be const.
};

END_HIPCUB_NAMESPACE
