// The small types of CUB's util_type.cuh.
#pragma once

#include "cub/config.cuh"
#include "hipcub/util_type.hpp"
#include "hipcub_core/types/boxed.hpp"

HIPCUB_DETAIL_BEGIN_QUIET

CUB_NAMESPACE_BEGIN

// rocPRIM knows these two by their exact types.
using ::hipcub::FutureValue, ::hipcub::NullType;

// A derived class would lose its arithmetic.
using ::hipcub::CubVector;

template <class KeyT, class ValueT>
struct KeyValuePair : ::hipcub::KeyValuePair<KeyT, ValueT> {
  KeyValuePair() = default;
  HIPCUB_HOST_DEVICE KeyValuePair(const KeyT& its_key, const ValueT& its_value)
      : ::hipcub::KeyValuePair<KeyT, ValueT>(its_key, its_value) {}
  HIPCUB_HOST_DEVICE KeyValuePair(const ::hipcub::KeyValuePair<KeyT, ValueT>& pair)
      : ::hipcub::KeyValuePair<KeyT, ValueT>(pair) {}
};

template <class T>
struct DoubleBuffer : ::hipcub::DoubleBuffer<T> {
  DoubleBuffer() = default;
  HIPCUB_HOST_DEVICE DoubleBuffer(T* d_current, T* d_alternate)
      : ::hipcub::DoubleBuffer<T>(d_current, d_alternate) {}
};

template <class T>
struct [[gnu::may_alias]] Uninitialized : ::hipcub::Uninitialized<T> {};

template <class T>
struct AlignBytes : ::hipcub::AlignBytes<T> {};

template <class T>
struct UnitWord : ::hipcub::UnitWord<T> {};

template <int N>
struct PowerOfTwo : ::hipcub::PowerOfTwo<N> {};

// CUB's recursion has two more parameters.
template <int N, int = N, int = 0>
struct Log2 : ::hipcub::Log2<N> {};

template <class T, class BinaryOp, class = void>
struct BinaryOpHasIdxParam : ::hipcub::BinaryOpHasIdxParam<T, BinaryOp> {};

CUB_NAMESPACE_END

#ifndef CROSSCUB_DETAIL_CUB_IS_OUT_OF_REACH
template <class Key, class Value>
inline constexpr bool hipcub::detail::needs_box_v<CUB_NS_QUALIFIER::KeyValuePair<Key, Value>> =
    hipcub::detail::needs_box_v<hipcub::KeyValuePair<Key, Value>>;
#endif

HIPCUB_DETAIL_END_QUIET
