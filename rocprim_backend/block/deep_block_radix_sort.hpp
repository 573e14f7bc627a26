// The radix sort of a block of 1 x 1 x Z threads, which rocPRIM cannot number if Z is prime. A
// stable merge sort by the same bits has the same result.
#pragma once

#include <type_traits>

#include "hipcub_core/collectives/merge_sort.hpp"
#include "hipcub_core/types/comparison.hpp"
#include "hipcub_core/types/radix_key.hpp"
#include "rocprim_backend/float_field_codec.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// The decomposer of a key that is a number.
struct OnlyField {
  template <class Key>
  HIPCUB_HOST_DEVICE tuples::tuple<Key&> operator()(Key& key) const {
    return tuples::tuple<Key&>(key);
  }
};

template <class Key, class Value, int Items, int Threads>
class DeepBlockRadixSort {
  struct Barrier {
    HIPCUB_DEVICE void operator()() const { __syncthreads(); }
  };
  using Merge = GroupMergeSort<Key, Value, Threads, Items, Barrier>;

 public:
  using storage_type = typename Merge::Storage;

  template <SortOrder Way, bool ToStriped, class Decomposer>
  HIPCUB_DEVICE static void sort(storage_type& storage, Key (&keys)[Items], Value (&values)[Items],
                                 int begin_bit, int end_bit, Decomposer decomposer) {
    const auto before = [=](const Key& a, const Key& b) {
      using Codec = FloatFieldCodec<Key, Way == SortOrder::Descending>;
      bool is_before = false;
      // A higher word of the bits overrules the lower ones.
      for (int bit = begin_bit; bit < end_bit; bit += 32) {
        const int length = smaller_of(end_bit - bit, 32);
        const unsigned of_a = Codec::extract_digit({a}, bit, length, decomposer);
        const unsigned of_b = Codec::extract_digit({b}, bit, length, decomposer);
        if (of_a != of_b) is_before = of_a < of_b;
      }
      return is_before;
    };
    Merge(storage, int(threadIdx.z), {}).sort(keys, values, Comparison<decltype(before)>{before});
    if constexpr (ToStriped) {
      stripe(keys, storage.keys);
      if constexpr (!std::is_same_v<Value, NullType>) stripe(values, storage.values);
    }
  }

 private:
  template <class T>
  HIPCUB_DEVICE static void stripe(T (&items)[Items], RawArray<T, Threads * Items>& tile) {
    const int thread = int(threadIdx.z);
    __syncthreads();
    for (int i = 0; i < Items; ++i) tile[thread * Items + i] = items[i];
    __syncthreads();
    for (int i = 0; i < Items; ++i) items[i] = tile[i * Threads + thread];
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
