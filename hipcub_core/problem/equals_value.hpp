// The predicate of DeviceReplace::Replace, which our kernel recognises.
#pragma once

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class T>
struct EqualsValue {
  T value;

  template <class Item>
  HIPCUB_DEVICE bool operator()(const Item& item) const {
    return item == value;
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
