// rocPRIM's radix sort, steered round the bit ranges that some of its algorithms get wrong.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/rocprim_version.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/radix_sort.hpp"
#include "rocprim_backend/captured_memsets.hpp"
#include "rocprim_backend/decomposer.hpp"
#include "rocprim_backend/item_limits.hpp"
#include "rocprim_backend/radix_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// One sort, in rocPRIM's terms. Its pair sorts become its key sorts when the values are NullType.
template <SortOrder Order, SortInput Input, class Key, class Value, class Offset, class Decomposer>
struct VendorSort {
  ::rocprim::double_buffer<Key> keys;
  ::rocprim::double_buffer<Value> values;
  Offset count;
  Decomposer decomposer;
  BitRange bits;
  hipStream_t stream;

  hipError_t run(void* storage, size_t& bytes, int key_width) {
    HIPCUB_DETAIL_RETURN_ON_ERROR(run_by_bits(storage, bytes, key_width));
    if (storage != nullptr) return hipSuccess;
    // rocPRIM changes its algorithm at these counts, and the next may need less storage.
    for (const Offset most : {Offset{1}, Offset{99'999}, Offset{1 << 20}}) {
      if (most >= count) break;
      VendorSort smaller = *this;
      smaller.count = most;
      size_t smaller_bytes = 0;
      HIPCUB_DETAIL_RETURN_ON_ERROR(smaller.run_by_bits(nullptr, smaller_bytes, key_width));
      bytes = larger_of(bytes, smaller_bytes);
    }
    return hipSuccess;
  }

 private:
  hipError_t run_by_bits(void* storage, size_t& bytes, int key_width) {
    if (bits.is_empty()) return storage == nullptr ? hipSuccess : keep_order();
    if (!bits.covers(key_width)) {
      if constexpr (::rocprim::is_floating_point<Key>::value) {
        return run_onesweep(storage, bytes);
      } else if (bits.end == key_width || !::rocprim::is_integral<Key>::value) {
        // For medium sizes rocPRIM merges, with a comparison that looks at the wrong bits here.
        using Default = ::rocprim::default_config;
        return run_with<::rocprim::radix_sort_config<Default, Default, Default, 0>>(storage, bytes);
      }
    }
    return run_with<::rocprim::default_config>(storage, bytes);
  }

  hipError_t keep_order() {
    if (Input == SortInput::kOverwrite || count == 0) return hipSuccess;
    HIPCUB_DETAIL_RETURN_ON_ERROR(hipMemcpyAsync(keys.alternate(), keys.current(),
                                                 count * sizeof(Key), hipMemcpyDefault, stream));
    if (std::is_same_v<Value, NullType>) return hipSuccess;
    return hipMemcpyAsync(values.alternate(), values.current(), count * sizeof(Value),
                          hipMemcpyDefault, stream);
  }

  template <class Config>
  hipError_t run_with(void* storage, size_t& bytes) {
    const auto sort = [&](auto&&... buffers) {
      if constexpr (Order == SortOrder::Descending) {
        return ::rocprim::radix_sort_pairs_desc<Config>(storage, bytes, buffers..., count,
                                                        decomposer, bits.begin, bits.end, stream);
      } else {
        return ::rocprim::radix_sort_pairs<Config>(storage, bytes, buffers..., count, decomposer,
                                                   bits.begin, bits.end, stream);
      }
    };
    if constexpr (Input == SortInput::kOverwrite) {
      return sort(keys, values);
    } else {
      return sort(keys.current(), keys.alternate(), values.current(), values.alternate());
    }
  }

  // Every public entry of rocPRIM refuses a bit range on floating keys, although this algorithm
  // behind them sorts by one correctly.
  hipError_t run_onesweep(void* storage, size_t& bytes) {
    constexpr bool kOverwrite = Input == SortInput::kOverwrite;
    bool result_in_alternate = false;
    const hipError_t error =
        ::rocprim::detail::radix_sort_onesweep_impl<::rocprim::default_config,
                                                    Order == SortOrder::Descending>(
            storage, bytes, keys.current(), kOverwrite ? keys.current() : nullptr, keys.alternate(),
            values.current(), kOverwrite ? values.current() : nullptr, values.alternate(), count,
            result_in_alternate, decomposer, bits.begin, bits.end, stream,
#if ROCPRIM_VERSION_MAJOR >= 4
            kOverwrite,
#endif
            false);
    if (error != hipSuccess) return error;
    if (kOverwrite && result_in_alternate) {
      keys.swap();
      values.swap();
    }
    return hipSuccess;
  }
};

struct RadixSort : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = Problem::template kFitsTiles<kLargestSortKey, kLargestSortValue>;

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    if constexpr (Problem::kDecomposes) {
      return sort_by(storage, bytes, problem, problem.decomposer);
    } else {
      return sort_by(storage, bytes, problem);
    }
  }

 private:
  template <class Problem, class... Decomposer>
  static hipError_t sort_by(void* storage, size_t& bytes, const Problem& problem,
                            Decomposer... decomposer) {
    using Key = vendor_key_t<typename Problem::Key, Decomposer...>;
    using Offset = typename Problem::Offset;
    auto fields = backend::vendor_decomposer<typename Problem::Key>(decomposer...);
    auto* const current = reinterpret_cast<Key*>(problem.keys.Current());
    VendorSort<Problem::kOrder, Problem::kInput, Key, typename Problem::Value, Offset,
               decltype(fields)>
        sort{{current, reinterpret_cast<Key*>(problem.keys.Alternate())},
             {problem.values.Current(), problem.values.Alternate()},
             Offset(problem.count),
             fields,
             problem.bits,
             problem.stream};
    HIPCUB_DETAIL_RETURN_ON_ERROR(backend::with_right_memsets(storage, problem.stream, [&] {
      return sort.run(storage, bytes, Problem::Fields::kWidth);
    }));
    if (sort.keys.current() != current) problem.select_alternate();
    return hipSuccess;
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
