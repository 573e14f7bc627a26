// An adjacent difference of items of any size, with a thread for each item. In place, the threads
// read a copy of the items.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/composed/large_items/common.hpp"
#include "hipcub_core/call/route.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::composed {

template <bool Right, class Input, class Output, class Op>
struct WriteDifference {
  Input input;
  Output output;
  int64_t count;
  Op op;

  HIPCUB_DEVICE void operator()(int64_t index) {
    value_t<Input> item = input[index];
    const int64_t other = Right ? index + 1 : index - 1;
    if (other < 0 || other == count) {
      output[index] = item;
    } else {
      value_t<Input> neighbour = input[other];
      output[index] = op(item, neighbour);
    }
  }
};

struct AdjacentDifference : TakesEveryCall {
  static constexpr const char* kName = "a thread for each item";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, [[maybe_unused]] size_t& bytes,
                                                const Problem& problem) {
    using Input = decltype(Problem::input);
    const auto count = offset_t<typename Problem::Count>(problem.count);
    const auto write_from = [&](auto items) {
      const WriteDifference<Problem::kRight, decltype(items), decltype(Problem::output),
                            decltype(Problem::op)>
          write{items, problem.output, problem.count, problem.op};
      return large_items::for_each_index(storage, count, write, problem.stream);
    };
    if constexpr (Problem::kInPlace) {
      auto* const saved = static_cast<value_t<Input>*>(storage);
      bytes = count * sizeof *saved;
      HIPCUB_DETAIL_RETURN_ON_ERROR(large_items::for_each_index(
          storage, count, large_items::SaveItem<Input>{problem.input, saved}, problem.stream));
      return write_from(saved);
    } else {
      return write_from(problem.input);
    }
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
