// Every call, through volatile pointers and with operators that take non-const references. The
// items are narrow, so that our own kernels are compiled too.
#include "test/device/kits.hpp"

namespace test {
using Kit = WithVolatile<WithMutableOperands<PlainKit<int16_t>>>;
}  // namespace test

#include "test/device/every_call.hpp"
