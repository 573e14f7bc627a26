// How several blocks reduce one span within one launch, in storage that need not be cleared.
//
// The span is cut into chunks, one for each block. The block with the last chunk is the collector.
//
//   1. The collector marks the other chunks' places in the storage as expected. This wipes out any
//      garbage, so a result that it finds there afterwards is genuine.
//   2. Each block reduces its chunk. The others wait briefly for their mark, and publish a result.
//   3. The collector polls for these results, and combines them.
//
// A result is wiped out if it came before step 1, and is late if its block has not started. So the
// collector polls only for a while, and then reduces a missing chunk itself, to the same bits. That
// is right in any order of blocks. Block 0 gets the last chunk, so on a GPU the collector starts
// first, and hardly ever has to.
#pragma once

#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/collectives/block_vote.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/reduce/group.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

// The number of blocks that run at once.
template <class Reduction>
HIPCUB_RUNTIME_FUNCTION hipError_t count_resident_blocks(int& blocks) {
  int processors = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
  blocks = smaller_of(processors * kBlocksPerProcessor<Reduction>, Tuning::kMaxChunks);
  return hipSuccess;
}

// The items of a chunk when at most `blocks` blocks share `items`.
template <class Reduction>
HIPCUB_HOST_DEVICE uint64_t chunk_items(uint64_t items, int blocks) {
  constexpr uint64_t kTile = kTileItems<Reduction>;
  return divide_up<uint64_t>(items, blocks * kTile) * kTile;
}

template <class Reduction>
class ChunkResults {
 public:
  using Accumulator = typename Reduction::Accumulator;

  HIPCUB_HOST_DEVICE explicit ChunkResults(StorageParts& storage)
      : words_(storage.take<uint64_t>(Tuning::kMaxChunks * kWords)) {}

  // Step 1, for the chunks [first, last). The collector calls it early, and before a barrier.
  HIPCUB_DEVICE void expect(int first, int last) const {
#pragma unroll 1
    for (int i = first * kWords + int(threadIdx.x); i < last * kWords; i += kThreads)
      store_relaxed(words_ + i, kExpected);
  }

  // Step 2, by one thread. The wait gives a collector that has just started the time for step 1.
  HIPCUB_DEVICE void deliver(int chunk, const Accumulator& value) const {
#pragma unroll 1
    for (int poll = 0; poll < Tuning::kLeastPolls; ++poll) {
      if (load_relaxed(words_ + (chunk + 1) * kWords - 1) == kExpected) break;
    }
    publish(chunk, value);
  }

  // Step 3, for the chunks [first, last), of which there is at least one. `span_of(chunk)` gives a
  // chunk's items. Thread 0 gets the result.
  template <class SpanOf>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator collect(Reduction& reduction,
                                                       BlockReducer<Reduction>& block, int first,
                                                       int last, uint64_t items_per_chunk,
                                                       SpanOf span_of) const {
    auto polls_left = int64_t(Tuning::kLeastPolls +
                              Tuning::kPollsPerTile * items_per_chunk / kTileItems<Reduction>);
    Running<Reduction> running;
    for (int next = first; !try_collect(reduction, first, last, running);) {
      if (polls_left-- > 0) continue;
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
  // The mark of step 1. Garbage that happens to equal it can only cost time.
  static constexpr uint64_t kExpected = 0x9e3779b87f4a7c15;
  static_assert((kExpected & kPublished) == 0);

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
