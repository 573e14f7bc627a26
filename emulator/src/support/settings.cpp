#include "support/settings.hpp"

#include <cctype>
#include <cstdlib>

#include "support/failure.hpp"

namespace hipemu {
namespace {

const char* text_from_environment(const char* name) {
  const char* text = std::getenv(name);
  return text == nullptr ? "" : text;
}

u64 number_from_environment(const char* name) {
  const char* text = text_from_environment(name);
  if (*text == '\0') return 0;
  char* end = nullptr;
  const u64 value = std::strtoull(text, &end, 10);
  if (std::isdigit(static_cast<unsigned char>(*text)) == 0 || *end != '\0') {
    fatal(format("%s must be a whole number, not '%s'", name, text));
  }
  return value;
}

}  // namespace

const Settings& settings() {
  // Never destroyed: a program's static destructors may still call HIP.
  static const Settings& values = *new Settings{
      number_from_environment("HIPEMU_SEED"), number_from_environment("HIPEMU_RESIDENT_BLOCKS"),
      number_from_environment("HIPEMU_TRACE") != 0, text_from_environment("HIPEMU_ARCH")};
  return values;
}

}  // namespace hipemu
