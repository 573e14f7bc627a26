// Every call compiles with iterators whose references are proxies, for flags, offsets and counts
// too. test/thrust runs such calls.
#include "test/device/kits.hpp"

namespace test {
#ifdef DEVICE_ONLY_CONSTRUCTORS
using Kit = WithProxies<PlainKit<int, Seconds>>;
#else
using Kit = WithProxies<PlainKit<int16_t>>;
#endif
}  // namespace test

#include "test/device/every_call.hpp"
