// The batched copies, beside the vendor's.

#include <cstdint>
#include <string>

#include "benchmark/cases/batched_copy.hpp"

namespace bench {
namespace {

void add(const std::string& name, const Case& body) {
  add_case("batched copy/" + name, body, {kLarge, kMedium, kSmall});
}

const Cases cases([] {
  constexpr RangeLengths kTensOfItems{1, 64};
  constexpr RangeLengths kThousandsOfItems{1, 65'536};
  add("memcpy/i32, length 257 to 512", batched<Batched::kMemcpy, int>(kHundredsOfItems));
  add("memcpy/u8, length 1 to 64", batched<Batched::kMemcpy, uint8_t>(kTensOfItems));
  add("memcpy/u8 misaligned, length 1 to 65536",
      batched<Batched::kMemcpy, uint8_t>(kThousandsOfItems, 3));
  add("copy/i32, length 1 to 64", batched<Batched::kCopy, int>(kTensOfItems));
  add("copy/i32, length 257 to 512", batched<Batched::kCopy, int>(kHundredsOfItems));
  add("copy/i32, length 1 to 65536", batched<Batched::kCopy, int>(kThousandsOfItems));
  add("copy/i32 to f32, length 257 to 512", batched<Batched::kCopy, int, float>(kHundredsOfItems));
});

}  // namespace
}  // namespace bench
