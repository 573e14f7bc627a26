// Slots: the places in the temporary storage through which tiles tell later ones their summaries.
// parts/tags.hpp says how a reader knows that a slot is ready.
#pragma once

#include <cstdint>

#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/tags.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/single_pass/chunk.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// A slot fills whole cache sectors, since tiles that share one slow each other.
template <class Summary>
class alignas(32) Slot {
 public:
  static constexpr int kPairs = divide_up<int>(sizeof(Summary), 8);

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void publish(const Chunk<Summary>& summary, uint64_t tag) {
#pragma unroll kUnrolled
    for (int i = 0; i < kPairs; ++i) {
      store_tagged(pairs_ + i, summary.words[2 * i],
                   has_high_word(i) ? summary.words[2 * i + 1] : 0, tag);
    }
  }

  // The whole wave calls, and waits until the slots of all its lanes are ready.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Chunk<Summary> await(uint64_t tag) const {
    Chunk<Summary> summary;
    bool is_ready = false;
    do {
      is_ready = true;
#pragma unroll kUnrolled
      for (int i = 0; i < kPairs; ++i) {
        const WordPair pair = load_relaxed(pairs_ + i);
        is_ready &= tag_mismatch(pair, tag) == 0;
        summary.words[2 * i] = uint32_t(pair.first);
        if (has_high_word(i)) summary.words[2 * i + 1] = pair.first >> 32;
      }
    } while (!Wave::all(is_ready));
    return summary;
  }

 private:
  static constexpr int kUnrolled = kPairs <= 16 ? kPairs : 1;  // More take long to compile.

  HIPCUB_DEVICE static bool has_high_word(int pair) {
    return 2 * pair + 1 < Chunk<Summary>::kWords;
  }

  WordPair pairs_[kPairs];
};

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
