// Gives a case's arguments their types back.
#pragma once

#include "hipcub/config.hpp"
#include "test/fuzz/case.hpp"

namespace fuzz {

template <class T, class Tag>
HIPCUB_HOST_DEVICE Arguments<T, Tag> typed(const RawArguments& raw) {
  Arguments<T, Tag> arguments;
  static_assert(sizeof(arguments) == sizeof(raw));
  memcpy(&arguments, &raw, sizeof(raw));
  return arguments;
}

}  // namespace fuzz
