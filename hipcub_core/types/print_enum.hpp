// Prints an enumerator by its name, as CUB 3.4 does for its algorithms and cache modifiers.
#pragma once

#include <iosfwd>

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// `names` has a comma and a space between one name and the next.
template <class Stream>
Stream& print_enumerator(Stream& out, const char* type, const char* names, int value) {
  int index = 0;
  for (; *names != '\0'; ++names) {
    if (*names == ',') {
      ++index;
    } else if (index == value && *names != ' ') {
      out << *names;
    }
  }
  if (value < 0 || value > index) out << "<unknown " << type << ": " << value << '>';
  return out;
}

}  // namespace detail
END_HIPCUB_NAMESPACE

// Follows an enumeration, and lists its enumerators from 0 up. A client's own operator wins over
// this template.
#define HIPCUB_DETAIL_PRINTS_BY_NAME(Enum, ...)                                               \
  template <class Char, class CharTraits>                                                     \
  std::basic_ostream<Char, CharTraits>& operator<<(std::basic_ostream<Char, CharTraits>& out, \
                                                   Enum value) {                              \
    return ::hipcub::detail::print_enumerator(out, #Enum, #__VA_ARGS__, int(value));          \
  }
