// The forms that all overloads of the merge and of the merge sort come down to.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Stands for the value iterators of a call that has keys alone. Both vendors take it too.
inline constexpr NullType* kKeysOnly = nullptr;

template <class Count, class Count1, class Keys1, class Values1, class Keys2, class Values2,
          class KeyOutput, class ValueOutput, class Before>
struct MergeProblem {
  using Key = value_t<Keys1>;
  using Value = value_t<Values1>;

  Count1 given_count1;
  Keys1 keys1;
  Values1 values1;
  Keys2 keys2;
  Values2 values2;
  KeyOutput key_output;
  ValueOutput value_output;
  Before before;
  int64_t count;  // Of both inputs. A size query may lower it, which shortens the second first.
  hipStream_t stream;

  HIPCUB_HOST_DEVICE int64_t count1() const { return smaller_of(given_count1, count); }
  HIPCUB_HOST_DEVICE int64_t count2() const { return count - count1(); }
};

// The vendors' merge sorts use an output as working space, and so convert items to its type before
// they compare them. That needs an output of the items' own type, which can be read.
template <class Item, class Output>
inline constexpr bool is_working_space_v =
    std::is_same_v<value_t<Output>, Item> && std::is_convertible_v<reference_t<Output>, Item> &&
    (!needs_box_v<Item> || points_to_v<Output, Item>);

template <class Count, class Keys, class Values, class KeyOutput, class ValueOutput, class Before>
struct MergeSortProblem {
  using Offset = offset_t<Count>;
  using Key = value_t<Keys>;
  using Value = value_t<Values>;
  static constexpr bool kSortsInOutputs =
      is_working_space_v<Key, KeyOutput> && is_working_space_v<Value, ValueOutput>;

  Keys keys;
  Values values;
  KeyOutput key_output;
  ValueOutput value_output;
  Before before;
  int64_t count;
  hipStream_t stream;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
