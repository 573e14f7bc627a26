// A reduction whose order depends on the count alone, so that it rounds alike on every GPU. In each
// round, thread t of m combines the items t, t + m, t + 2m and so on, from left to right.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_for.hpp"
#else
#include "cuda_backend/device_for.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::fixed_order {

// Results depend on these two, so they stay as they are.
inline constexpr int64_t kItemsPerThread = 32;
inline constexpr int64_t kMostThreads = int64_t{1} << 18;

inline int64_t threads_for(int64_t count) {
  const int64_t threads = (count + kItemsPerThread - 1) / kItemsPerThread;
  return threads < kMostThreads ? threads : kMostThreads;
}

// Keeps the compiler from fusing a product with the sum that follows, which only some would do.
template <class T>
struct Rounding {
  // As a kernel's argument it is unknown even to NVIDIA's assembler, which sees through `opaque`.
  uint32_t zero = 0;

  HIPCUB_DEVICE T operator()(T value) const {
    if constexpr (std::is_same_v<T, float> || std::is_same_v<T, double>) {
      using Bits = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
      return bit_cast<T>(bit_cast<Bits>(value) ^ zero);
    } else {
      return value;
    }
  }
};

template <class Input, class Transform>
struct ReadItem {
  using Item = result_t<Transform, value_t<Input>>;
  Input input;
  Transform transform;

  HIPCUB_DEVICE Item operator[](int64_t index) {
    value_t<Input> item = input[index];
    return transform(item);
  }
};
template <class Input>
struct ReadItem<Input, NullType> {
  using Item = value_t<Input>;
  Input input;
  NullType no_transform;

  HIPCUB_DEVICE Item operator[](int64_t index) { return input[index]; }
};

template <class Accumulator, class Items, class Op>
struct Round {
  Items items;
  Accumulator* partials;
  int64_t count;
  int64_t threads;
  Op op;
  Rounding<Accumulator> rounded{};

  HIPCUB_DEVICE void operator()(uint32_t thread) {
    constexpr int kBatch = 8;  // Loads in flight.
    Accumulator total = rounded(items[thread]);
    int64_t at = thread + threads;
    for (; at + (kBatch - 1) * threads < count; at += kBatch * threads) {
      boxed_t<Accumulator> batch[kBatch];
#pragma unroll
      for (int i = 0; i < kBatch; ++i) batch[i] = Accumulator(items[at + i * threads]);
#pragma unroll
      for (int i = 0; i < kBatch; ++i) add(total, batch[i]);
    }
    for (; at < count; at += threads) add(total, items[at]);
    partials[thread] = total;
  }

  HIPCUB_DEVICE void add(Accumulator& total, const Accumulator& item) {
    Accumulator operand = rounded(item);
    total = op(total, operand);
#ifdef HIPCUB_ROCPRIM_API
    total = rounded(total);  // Under -ffast-math clang would regroup the sum.
#endif
  }
};

template <class Accumulator, class Output, class Op, class T>
struct Finish {
  Accumulator* total;  // Null if there are no items.
  Output output;
  Op op;
  T init;

  HIPCUB_DEVICE void operator()(uint32_t /*thread*/) {
    Accumulator start = init;
    output[0] = total == nullptr ? start : Accumulator(op(start, *total));
  }
};

}  // namespace detail::fixed_order

namespace detail::composed {

struct FixedOrderReduce : TakesEveryCall {
  static constexpr const char* kName = "reduction in a fixed order";

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    using fixed_order::threads_for;
    using Reduction = typename Problem::Reduction;
    using Accumulator = typename Reduction::Accumulator;
    using Op = typename Reduction::Op;
    const Reduction& reduction = problem.reduction;

    int64_t count = problem.count;
    int64_t threads = threads_for(count);
    StorageParts parts(storage);
    auto* partials = parts.take<Accumulator>(threads);
    auto* spare = parts.take<Accumulator>(threads_for(threads));
    bytes = parts.bytes();
    if (storage == nullptr) return hipSuccess;

    if (count > 0) {
      using Items = fixed_order::ReadItem<typename Reduction::Input, typename Reduction::Transform>;
      const fixed_order::Round<Accumulator, Items, Op> first{
          {reduction.input, reduction.transform}, partials, count, threads, reduction.op};
      HIPCUB_DETAIL_RETURN_ON_ERROR(backend::bulk(uint32_t(threads), first, problem.stream));
    }
    while (threads > 1) {
      count = std::exchange(threads, threads_for(threads));
      const fixed_order::Round<Accumulator, const Accumulator*, Op> next{partials, spare, count,
                                                                         threads, reduction.op};
      HIPCUB_DETAIL_RETURN_ON_ERROR(backend::bulk(uint32_t(threads), next, problem.stream));
      std::swap(partials, spare);
    }
    const fixed_order::Finish<Accumulator, typename Reduction::Output, Op, decltype(reduction.init)>
        finish{count > 0 ? partials : nullptr, reduction.output, reduction.op, reduction.init};
    return backend::bulk(uint32_t{1}, finish, problem.stream);
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
