// The public operators that wrap another. The wrapped one is mutable, because its call operator
// need not be const, while an algorithm may hold the wrapper as const.
#pragma once

#include <type_traits>

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Negates a test of equality.
template <class EqualityOp>
struct InequalityWrapper {
  mutable std::remove_const_t<EqualityOp> op;  ///< The test.

  /// Wraps `equality`.
  HIPCUB_HOST_DEVICE InequalityWrapper(EqualityOp equality) : op(equality) {}

  /// `!op(t, u)`
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class T, class U>
  HIPCUB_HOST_DEVICE bool operator()(T&& t, U&& u) const {
    return !op(static_cast<T&&>(t), static_cast<U&&>(u));
  }
};

/// Exchanges the operands of an operator.
template <class BinaryOp>
struct BinaryFlip {
  mutable std::remove_const_t<BinaryOp> binary_op;  ///< The operator.

  /// Wraps `op`.
  HIPCUB_HOST_DEVICE explicit BinaryFlip(BinaryOp op) : binary_op(op) {}

  /// `binary_op(u, t)`
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class T, class U>
  HIPCUB_HOST_DEVICE decltype(auto) operator()(T&& t, U&& u) const {
    return binary_op(static_cast<U&&>(u), static_cast<T&&>(t));
  }
};

/// Wraps `op` in a BinaryFlip.
template <class BinaryOp>
HIPCUB_HOST_DEVICE BinaryFlip<BinaryOp> MakeBinaryFlip(BinaryOp op) {
  return BinaryFlip<BinaryOp>(op);
}

/// Exchanges the operands of a scan's operator.
template <class ScanOp>
class SwizzleScanOp {
 public:
  /// Wraps `op`.
  HIPCUB_HOST_DEVICE SwizzleScanOp(ScanOp op) : op_(op) {}

  /// `op(b, a)` on copies of the operands, converted back to their type.
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class T>
  HIPCUB_HOST_DEVICE T operator()(const T& a, const T& b) const {
    T operands[] = {b, a};
    return op_(operands[0], operands[1]);
  }

 private:
  mutable std::remove_const_t<ScanOp> op_;
};

/// An operator for scans of pairs whose key counts the segment heads so far.
template <class ReductionOp>
struct ReduceBySegmentOp {
  mutable std::remove_const_t<ReductionOp> op;  ///< Combines the values.

  /// Makes the operator by its default constructor.
  ReduceBySegmentOp() = default;
  /// Wraps `reduction`.
  HIPCUB_HOST_DEVICE ReduceBySegmentOp(ReductionOp reduction) : op(reduction) {}

  /// Adds up the keys, and combines the values unless `second` holds a head. Then its value stays.
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class Pair>
  HIPCUB_HOST_DEVICE Pair operator()(const Pair& first, const Pair& second) const {
    Pair result = second;
    result.key = first.key + second.key;
    if (!second.key) result.value = op(first.value, second.value);
    return result;
  }
};

/// An operator for scans of pairs, which combines the values within each run of equal keys.
template <class ReductionOp>
struct ReduceByKeyOp {
  mutable std::remove_const_t<ReductionOp> op;  ///< Combines the values.

  /// Makes the operator by its default constructor.
  ReduceByKeyOp() = default;
  /// Wraps `reduction`.
  HIPCUB_HOST_DEVICE ReduceByKeyOp(ReductionOp reduction) : op(reduction) {}

  /// `second`, with the values combined if the keys are equal.
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class Pair>
  HIPCUB_HOST_DEVICE Pair operator()(const Pair& first, const Pair& second) const {
    Pair result = second;
    if (first.key == second.key) result.value = op(first.value, result.value);
    return result;
  }
};

END_HIPCUB_NAMESPACE
