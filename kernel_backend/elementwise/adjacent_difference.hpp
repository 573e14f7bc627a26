// The adjacent difference of arrays, as a pass in vectors (pass.hpp).
//
//   1. In place only: a first launch saves the one item that each piece needs from the next piece
//      or the previous one, whose block will overwrite it.
//   2. Each thread loads its vector, and the one neighbour that lies outside the vector.
//   3. In place, the block waits until all its threads have loaded.
//   4. Each thread stores its vector of results.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/elementwise/pass.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::elementwise {

template <bool Right, bool InPlace, class In, class Out, class Op>
struct Differences {
  static constexpr int kItems = kItemsPerVector<In, Out>;

  const In* input;
  Out* output;
  int64_t count;
  Op op;
  const In* saved;  // In place: the item that step 1 saved for each piece.

  template <int N>
  HIPCUB_DEVICE void run(const Piece& piece, int64_t index) {
    // A tile never has the first item or the last.
    const bool has_neighbour = N > 1 || index != (Right ? count - 1 : 0);
    const bool is_saved = InPlace && (Right ? index + N == piece.end : index == piece.begin);
    UnalignedLoad<In, N> load{};
    In outer{};  // The neighbour that is not among the thread's own items.
    if (piece.holds<N>(index)) {
      load.start(input + index);
      if (has_neighbour) outer = is_saved ? saved[piece.number] : input[index + (Right ? N : -1)];
    }
    if (InPlace) __syncthreads();
    if (!piece.holds<N>(index)) return;

    const ItemVector<In, N> own = load.get();
    ItemVector<Out, N> results;
#pragma unroll
    for (int i = 0; i < N; ++i) {
      const int other = Right ? i + 1 : i - 1;
      In item = own.items[i];
      In neighbour = other >= 0 && other < N ? own.items[other] : outer;
      if (has_neighbour) {
        results.items[i] = op(item, neighbour);
      } else {
        results.items[i] = item;
      }
    }
    results.store(output + index);
  }
};

template <bool Right, class T, int Items>
__global__ void save_neighbours(const T* items, Pieces<Items> pieces, T* saved) {
  const int64_t number = int64_t{blockIdx.x} * kThreads + threadIdx.x;
  if (number + 1 >= pieces.size()) return;
  const int64_t border = (pieces.is_tile(number) ? pieces.tile(number) : pieces.edge(number)).end;
  saved[Right ? number : number + 1] = items[Right ? border : border - 1];
}

}  // namespace detail::elementwise

namespace detail::kernel {

struct AdjacentDifference : elementwise::Route {
  template <class Problem>
  static constexpr bool kTakes = kAreArrays<decltype(Problem::input), decltype(Problem::output)>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, [[maybe_unused]] size_t& bytes,
                                                const Problem& problem) {
    using In = value_t<decltype(Problem::input)>;
    using Work =
        elementwise::Differences<Problem::kRight, Problem::kInPlace, In,
                                 value_t<decltype(Problem::output)>, decltype(Problem::op)>;
    using Pieces = elementwise::Pieces<Work::kItems>;
    if constexpr (Problem::kInPlace) bytes = Pieces::most_for(problem.count) * sizeof(In);
    if (storage == nullptr || problem.count == 0) return hipSuccess;

    auto* const saved = static_cast<In*>(storage);
    const Work work{detail::pointer_if_contiguous(problem.input),
                    detail::pointer_if_contiguous(problem.output), problem.count, problem.op,
                    saved};
    const Pieces pieces(work.output, problem.count);
    if constexpr (Problem::kInPlace) {
      const auto blocks = int(divide_up<int64_t>(pieces.size(), elementwise::kThreads));
      HIPCUB_DETAIL_RETURN_ON_ERROR(detail::launch(
          elementwise::save_neighbours<Problem::kRight, In, Work::kItems>,
          {blocks, elementwise::kThreads}, problem.stream, work.input, pieces, saved));
    }
    return elementwise::run_pass(work, pieces, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
