#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/platform/launch.hpp"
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
  const In* saved;  // In place: each piece's neighbour, which another block overwrites.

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

template <bool Right, class In, class Out, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t adjacent_difference(const void* storage, const In* input,
                                                       Out* output, int64_t count, Op op,
                                                       hipStream_t stream) {
  if (storage == nullptr) return hipSuccess;
  using Work = Differences<Right, false, In, Out, Op>;
  return run_pass(Work{input, output, count, op, nullptr}, {output, count}, stream);
}

template <bool Right, class T, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t adjacent_difference_in_place(void* storage, size_t& bytes,
                                                                T* items, int64_t count, Op op,
                                                                hipStream_t stream) {
  using Work = Differences<Right, true, T, T, Op>;
  bytes = Pieces<Work::kItems>::most_for(count) * sizeof(T);
  if (storage == nullptr || count == 0) return hipSuccess;

  auto* const saved = static_cast<T*>(storage);
  const Pieces<Work::kItems> pieces(items, count);
  const auto blocks = int(divide_up<int64_t>(pieces.size(), kThreads));
  HIPCUB_DETAIL_RETURN_ON_ERROR(launch(save_neighbours<Right, T, Work::kItems>, {blocks, kThreads},
                                       stream, items, pieces, saved));
  return run_pass(Work{items, items, count, op, saved}, pieces, stream);
}

}  // namespace detail::elementwise
END_HIPCUB_NAMESPACE
