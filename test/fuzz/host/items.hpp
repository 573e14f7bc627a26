// Items of any generated type, held as their bytes.
#pragma once

#include <string>
#include <vector>

#include "test/fuzz/case.hpp"
#include "test/fuzz/host/random.hpp"

namespace fuzz {

// Equal items have equal bytes, once `cleaned`. As an expectation, an empty item matches any.
using Item = std::string;
using Items = std::vector<Item>;

Item cleaned(const Type& type, const void* bytes);
std::string describe(const Type& type, const Item& item);

Items draw_items(const Type& type, int count, Random& random);
// What an output holds before the call.
Items filler(const Type& type, size_t count);

// The fields side by side, the first at the top, so that integer order is radix order.
__uint128_t radix_bits(const Type& type, const Item& item);
int radix_width(const Type& type);

// The rest is for types that are one number.

Item largest(const Type& type);
Item lowest(const Type& type);

// A number as a count of its steps, which are ones for integers and quarters for floating types.
__int128_t to_steps(const Type& type, const Item& item);
Item from_steps(const Type& type, __int128_t steps);
inline bool is_integer(Kind kind) { return kind == Kind::kSigned || kind == Kind::kUnsigned; }

}  // namespace fuzz
