// Tags: how blocks pass values through storage that nobody has cleared.
//
// Each 8 bytes of a value are written twice: as they are, and XORed with the call's tag. A reader
// takes them once the two words differ by the tag. So it needs no fence, and may see the two writes
// in either order. What the storage held before passes only if it happens to differ by a random
// 64-bit number.
#pragma once

#include <atomic>
#include <cstdint>
#include <ctime>

#include "hipcub_core/platform/capture_mode.hpp"
#include "hipcub_core/platform/default_stream.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/opaque.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The tag of a call that clears its storage first. Any but 0 would do.
inline constexpr uint64_t kTagAfterClearing = 1;

// The next number of a sequence that starts from the time and an address, and does not repeat.
inline uint64_t next_random_tag() {
  constexpr uint64_t kOdd = 0x9e3779b97f4a7c15;
  const auto mix = [](uint64_t bits) { return (bits ^ bits >> 32) * kOdd; };
  static std::atomic<uint64_t> last{[&] {
    std::timespec now{};
    std::timespec_get(&now, TIME_UTC);
    return mix(mix(mix(now.tv_sec) + now.tv_nsec) + reinterpret_cast<uintptr_t>(&now));
  }()};
  return mix(mix(last += kOdd));
}

// The tag of a call that tests so many places for it. If it is kTagAfterClearing, the call must
// clear them. That is so in a graph, which would replay its tag; in a call from a kernel; and with
// so many places that old contents could pass in one of them with odds above 2^-50.
template <bool PerThread = kPerThreadDefaultStream>
HIPCUB_RUNTIME_FUNCTION uint64_t choose_tag([[maybe_unused]] int64_t places,
                                            [[maybe_unused]] hipStream_t stream) {
#ifndef __CUDA_ARCH__
  if (places < 1 << 14 && is_outside_capture(unambiguous<PerThread>(stream))) {
    const uint64_t tag = next_random_tag();
    if (tag != 0) return tag;
  }
#endif
  return kTagAfterClearing;
}

// A struct's padding is undefined, and without `opaque` could differ between the two words.
HIPCUB_DEVICE HIPCUB_FORCEINLINE void store_tagged(WordPair* place, uint32_t low, uint32_t high,
                                                   uint64_t tag) {
  const uint64_t bits = uint64_t{opaque(high)} << 32 | opaque(low);
  store_relaxed(place, {bits, bits ^ tag});
}

// Zero if the pair was stored with this tag.
HIPCUB_DEVICE inline uint64_t tag_mismatch(WordPair pair, uint64_t tag) {
  return pair.first ^ pair.second ^ tag;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
