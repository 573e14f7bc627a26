#include "support/failure.hpp"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace hipemu {

void fault(const std::string& reason, int lane) { throw Fault{reason, lane}; }

void damaged(const std::string& reason) { throw DamagedCode{reason}; }

void fatal(const std::string& message) {
  std::fflush(stdout);
  std::fprintf(stderr, "HIP emulator: %s\n", message.c_str());
  std::abort();
}

std::string format(const char* pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  char* text = nullptr;
  const int length = vasprintf(&text, pattern, arguments);
  va_end(arguments);
  if (length < 0) fatal("cannot format a message");
  std::string result(text, length);
  std::free(text);
  return result;
}

}  // namespace hipemu
