#pragma once

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Halfway between two offsets, without forming their sum.
template <class T>
HIPCUB_HOST_DEVICE constexpr T MidPoint(T begin, T end) {
  const T length = end - begin;
  return begin + length / 2;
}

END_HIPCUB_NAMESPACE
