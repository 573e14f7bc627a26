#include "support/settings.hpp"

#include <hip/hip_version.h>

#include <cctype>
#include <cstdlib>

#include "support/failure.hpp"

namespace hipemu {
namespace {

const char* text_from_environment(const char* name) {
  const char* text = std::getenv(name);
  return text == nullptr ? "" : text;
}

u64 number_from_environment(const char* name, u64 by_default = 0) {
  const char* text = text_from_environment(name);
  if (*text == '\0') return by_default;
  char* end = nullptr;
  const u64 value = std::strtoull(text, &end, 10);
  if (std::isdigit(static_cast<unsigned char>(*text)) == 0 || *end != '\0') {
    fatal(format("%s must be a whole number, not '%s'", name, text));
  }
  return value;
}

int device_count_from_environment() {
  constexpr u64 kMaxDevices = 64;
  const char* name = "HIPEMU_DEVICES";
  const u64 count = number_from_environment(name, 1);
  if (count == 0 || count > kMaxDevices) {
    fatal(
        format("%s must be from 1 to %lu, not %s", name, kMaxDevices, text_from_environment(name)));
  }
  return static_cast<int>(count);
}

int runtime_from_environment() {
  const std::string text = text_from_environment("HIPEMU_RUNTIME");
  if (text.empty()) return HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR;
  if (text != "6.4" && text != "7.0" && text != "7.1" && text != "7.2") {
    fatal("HIPEMU_RUNTIME must be 6.4, 7.0, 7.1 or 7.2, not '" + text + "'");
  }
  return (text[0] - '0') * 100 + (text[2] - '0');
}

}  // namespace

const Settings& settings() {
  // Never destroyed: a program's static destructors may still call HIP.
  static const Settings& values =
      *new Settings{number_from_environment("HIPEMU_SEED"),
                    number_from_environment("HIPEMU_RESIDENT_BLOCKS"),
                    number_from_environment("HIPEMU_TRACE") != 0,
                    text_from_environment("HIPEMU_ARCH"),
                    device_count_from_environment(),
                    number_from_environment("HIPEMU_CHECK_RACES", 1) != 0,
                    number_from_environment("HIPEMU_CHECK_FENCES", 1) != 0,
                    number_from_environment("HIPEMU_CHECK_WAITS", 1) != 0,
                    number_from_environment("HIPEMU_STALL_LIMIT", 2000),
                    runtime_from_environment(),
                    number_from_environment("HIPEMU_APPROXIMATE") != 0};
  return values;
}

}  // namespace hipemu
