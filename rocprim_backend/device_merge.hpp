// rocPRIM's merge, and a plain kernel for the merges that are too long for it.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <cstdint>
#include <rocprim/device/device_merge.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/collectives/merge_path.hpp"
#include "hipcub_core/problem/merge.hpp"
#include "hipcub_core/types/comparison.hpp"
#include "hipcub_core/types/proxy_reference.hpp"
#include "rocprim_backend/device_for.hpp"
#include "rocprim_backend/large_items.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class... Items>
using merge_config_t =
    tile_config_t<::rocprim::merge_config<kSmallTileItems<Items...>, 1>, Items...>;

struct Merge : VendorRoute {
  // It is one launch with 32-bit offsets.
  template <class Problem>
  static Counts counts(const Problem& /*problem*/, Device& /*device*/) {
    return Counts::up_to(ROCPRIM_GRID_SIZE_LIMIT / 2);
  }

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    return ::rocprim::merge<merge_config_t<typename Problem::Key, typename Problem::Value>>(
        storage, bytes, problem.keys1, problem.keys2, problem.key_output,
        detail::without_proxies(problem.values1), detail::without_proxies(problem.values2),
        problem.value_output, problem.count1(), problem.count2(),
        Comparison<decltype(Problem::before)>{problem.before}, problem.stream);
  }
};

// One thread finds its place in both inputs and writes a short stretch of the output.
template <class Keys1, class Values1, class Keys2, class Values2, class KeyOutput,
          class ValueOutput, class Before>
struct MergeStretch {
  static constexpr int kItems = 32;

  Keys1 keys1;
  Values1 values1;
  int64_t count1;
  Keys2 keys2;
  Values2 values2;
  int64_t count2;
  KeyOutput key_output;
  ValueOutput value_output;
  Comparison<Before> before;

  HIPCUB_DEVICE void operator()(int64_t stretch) {
    const int64_t begin = stretch * kItems;
    const int64_t end = smaller_of(begin + kItems, count1 + count2);
    int64_t next1 = find_merge_split(keys1, keys2, count1, count2, begin, before);
    for (int64_t place = begin; place < end; ++place) {
      const int64_t next2 = place - next1;
      if (next1 == count1 || (next2 < count2 && second_comes_first(next1, next2))) {
        move(keys2, values2, next2, place);
      } else {
        move(keys1, values1, next1++, place);
      }
    }
  }

  HIPCUB_DEVICE bool second_comes_first(int64_t index1, int64_t index2) {
    value_t<Keys1> key1 = keys1[index1];
    value_t<Keys2> key2 = keys2[index2];
    return before(key2, key1);
  }

  template <class Keys, class Values>
  HIPCUB_DEVICE void move(Keys& keys, Values& values, int64_t from, int64_t to) {
    key_output[to] = value_t<Keys>(keys[from]);
    if constexpr (!std::is_same_v<value_t<Values>, NullType>) {
      value_output[to] = value_t<Values>(values[from]);
    }
  }
};

struct LongMerge : TakesEveryCall {
  static constexpr const char* kName = "merge by a search in each thread";

  template <class Count, class... Arguments>
  static hipError_t run(void* storage, size_t& /*bytes*/,
                        const MergeProblem<Count, Count, Arguments...>& problem) {
    if (storage == nullptr) return hipSuccess;
    using Stretch = MergeStretch<Arguments...>;
    const Stretch merge{problem.keys1,      problem.values1,      problem.count1(),
                        problem.keys2,      problem.values2,      problem.count2(),
                        problem.key_output, problem.value_output, {problem.before}};
    return backend::bulk(divide_up<uint64_t>(problem.count, Stretch::kItems), merge,
                         problem.stream);
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
