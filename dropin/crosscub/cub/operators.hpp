// The operators of CUB's thread_operators.cuh.
#pragma once

#include "crosscub/cub/types.hpp"
#include "hipcub/thread/thread_operators.hpp"

HIPCUB_DETAIL_BEGIN_QUIET

CUB_NAMESPACE_BEGIN

// Clients specialise the first call operator of these two, so it has CUB's signature to the letter.

struct ArgMax {
  template <class T, class Offset>
  HIPCUB_HOST_DEVICE KeyValuePair<Offset, T> operator()(const KeyValuePair<Offset, T>& a,
                                                        const KeyValuePair<Offset, T>& b) const {
    return ::hipcub::ArgMax{}(a, b);
  }
  template <class T, class Offset>
  HIPCUB_HOST_DEVICE ::hipcub::KeyValuePair<Offset, T> operator()(
      const ::hipcub::KeyValuePair<Offset, T>& a,
      const ::hipcub::KeyValuePair<Offset, T>& b) const {
    return (*this)(KeyValuePair<Offset, T>(a), KeyValuePair<Offset, T>(b));
  }
};

struct ArgMin {
  template <class T, class Offset>
  HIPCUB_HOST_DEVICE KeyValuePair<Offset, T> operator()(const KeyValuePair<Offset, T>& a,
                                                        const KeyValuePair<Offset, T>& b) const {
    return ::hipcub::ArgMin{}(a, b);
  }
  template <class T, class Offset>
  HIPCUB_HOST_DEVICE ::hipcub::KeyValuePair<Offset, T> operator()(
      const ::hipcub::KeyValuePair<Offset, T>& a,
      const ::hipcub::KeyValuePair<Offset, T>& b) const {
    return (*this)(KeyValuePair<Offset, T>(a), KeyValuePair<Offset, T>(b));
  }
};

template <class T>
struct CastOp : ::hipcub::CastOp<T> {};

// Inherited constructors would not deduce the operator's type.

template <class Op>
struct InequalityWrapper : ::hipcub::InequalityWrapper<Op> {
  HIPCUB_HOST_DEVICE InequalityWrapper(Op wrapped) : ::hipcub::InequalityWrapper<Op>(wrapped) {}
};

template <class Op>
struct ReduceByKeyOp : ::hipcub::ReduceByKeyOp<Op> {
  ReduceByKeyOp() = default;
  HIPCUB_HOST_DEVICE ReduceByKeyOp(Op wrapped) : ::hipcub::ReduceByKeyOp<Op>(wrapped) {}
};

template <class Op>
struct ReduceBySegmentOp : ::hipcub::ReduceBySegmentOp<Op> {
  ReduceBySegmentOp() = default;
  HIPCUB_HOST_DEVICE ReduceBySegmentOp(Op wrapped) : ::hipcub::ReduceBySegmentOp<Op>(wrapped) {}
};

template <class Op>
class SwizzleScanOp : public ::hipcub::SwizzleScanOp<Op> {
 public:
  HIPCUB_HOST_DEVICE SwizzleScanOp(Op wrapped) : ::hipcub::SwizzleScanOp<Op>(wrapped) {}
};

CUB_NAMESPACE_END

#ifndef CROSSCUB_DETAIL_CUB_IS_OUT_OF_REACH
template <class Value>
struct hipcub::detail::ClientsPairs<Value, void> {
  template <class Key>
  using Pair = CUB_NS_QUALIFIER::KeyValuePair<Key, Value>;
  using Smaller = CUB_NS_QUALIFIER::ArgMin;
  using Larger = CUB_NS_QUALIFIER::ArgMax;
};
#endif

HIPCUB_DETAIL_END_QUIET
