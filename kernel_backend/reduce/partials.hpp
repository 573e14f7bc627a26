// How several blocks reduce one span within one launch, in storage that starts as garbage.
//
// The items are cut into chunks, one for each block. The block with the span's last chunk collects
// the others' results. It clears their places when it starts, so a result that it then finds there
// is genuine. A result is missed if its block finished before that, or is late if its block has not
// started. So the collector waits only for a while, and then reduces such a chunk itself, to the
// same bits. That keeps it right in any order of blocks. Chunks go to blocks from last to first,
// so that on a GPU the collector starts first, and hardly ever has to.
#pragma once

#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/collectives/block_vote.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/reduce/group.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

inline constexpr int kMaxChunks = 2048;

// As many blocks as run at once.
template <class Reduction>
HIPCUB_RUNTIME_FUNCTION hipError_t count_resident_blocks(int& blocks) {
  int processors = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
  blocks = smaller_of(processors * kBlocksPerProcessor<Reduction>, kMaxChunks);
  return hipSuccess;
}

// The items of a chunk when at most `blocks` blocks share `items`.
template <class Reduction>
HIPCUB_HOST_DEVICE uint64_t chunk_items(uint64_t items, int blocks) {
  constexpr uint64_t kTrip = kItemsPerBlockTrip<Reduction>;
  return divide_up<uint64_t>(items, blocks * kTrip) * kTrip;
}

template <class Reduction>
class Partials {
 public:
  using Accumulator = typename Reduction::Accumulator;

  HIPCUB_HOST_DEVICE explicit Partials(StorageParts& storage)
      : words_(storage.take<uint64_t>(kMaxChunks * kWords)) {}

  // The collector of chunks [first, last) calls this as early as it can, and before a barrier.
  HIPCUB_DEVICE void expect(int first, int last) const {
#pragma unroll 1
    for (int i = first * kWords + int(threadIdx.x); i < last * kWords; i += kThreads)
      store_relaxed(words_ + i, kExpected);
  }

  // One thread calls this. It gives a collector that has just started the time to expect it.
  HIPCUB_DEVICE void hand_over(int chunk, const Accumulator& value) const {
#pragma unroll 1
    for (int look = 0; look < kLeastLooks; ++look) {
      if (load_relaxed(words_ + (chunk + 1) * kWords - 1) == kExpected) break;
    }
    publish(chunk, value);
  }

  // Combines chunks [first, last), of which there must be one. `span_of(chunk)` gives the items.
  template <class SpanOf>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator collect(Reduction& reduction,
                                                       BlockReducer<Reduction>& block, int first,
                                                       int last, uint64_t items_per_chunk,
                                                       SpanOf span_of) const {
    // A look at the results takes less than a trip for items: wait about as long as a chunk takes.
    auto patience = int64_t(kLeastLooks + 4 * items_per_chunk / kItemsPerBlockTrip<Reduction>);
    Running<Reduction> running;
    for (int next = first; !try_collect(reduction, first, last, running);) {
      if (patience-- > 0) continue;
      Accumulator value{};
      if (any_in_block(threadIdx.x == 0 && !read(next, value))) {
        value = block.reduce(span_of(next));
        if (threadIdx.x == 0) publish(next, value);
        __syncthreads();
      }
      ++next;
    }
    return block.combine({running.value, last - first - int(threadIdx.x)});
  }

 private:
  // Each word has a flag and four bytes of the value, so that no fence has to order the two.
  static constexpr int kWords = Words<Accumulator>::kCount;
  static constexpr uint64_t kPublished = uint64_t{1} << 32;
  // Unlike most garbage. Should garbage equal it, only time can be lost.
  static constexpr uint64_t kExpected = 0x9e3779b87f4a7c15;
  static_assert((kExpected & kPublished) == 0);
  static constexpr int kLeastLooks = 64;

  HIPCUB_DEVICE void publish(int chunk, const Accumulator& value) const {
    const auto parts = Words<Accumulator>::of(value);
#pragma unroll
    for (int i = 0; i < kWords; ++i)
      store_relaxed(words_ + chunk * kWords + i, kPublished | parts.words[i]);
  }

  HIPCUB_DEVICE bool read(int chunk, Accumulator& value) const {
    Words<Accumulator> parts{};
    uint64_t published = kPublished;
#pragma unroll
    for (int i = 0; i < kWords; ++i) {
      const uint64_t word = load_relaxed(words_ + chunk * kWords + i);
      parts.words[i] = uint32_t(word);
      published &= word;
    }
    value = parts.value();
    return published != 0;
  }

  HIPCUB_DEVICE bool try_collect(Reduction& reduction, int first, int last,
                                 Running<Reduction>& running) const {
    running = {};
    int chunk = first + int(threadIdx.x);
#pragma unroll 1
    for (Accumulator value; chunk < last && read(chunk, value); chunk += kThreads) {
      running.add(reduction, value);
    }
    return all_in_block(chunk >= last);
  }

  uint64_t* words_;
};

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
