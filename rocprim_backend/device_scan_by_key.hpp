#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_scan_by_key.hpp>
#include <rocprim/device/device_transform.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "rocprim_backend/device_scan.hpp"
#include "rocprim_backend/item_limits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// An inclusive scan reads the last key of the tile before, which the output may have overwritten.
// rocPRIM saves those keys first, but only if it sees that the output is the keys: for two
// pointers, or for equal iterators. So any others become one iterator, which reads keys and writes
// results.
template <class Key>
struct HeldKey {
  Key key;
};

template <class Keys, class Output, class Accumulator>
struct KeyOrResult {
  mutable Keys keys;
  mutable Output output;
  std::ptrdiff_t index;

  HIPCUB_DEVICE operator HeldKey<value_t<Keys>>() const {
    const value_t<Keys> key = keys[index];
    return {key};
  }
  HIPCUB_DEVICE const KeyOrResult& operator=(const Accumulator& result) const {
    output[index] = result;
    return *this;
  }
};

template <class Keys, class Output, class Accumulator>
struct MakeKeyOrResult {
  Keys keys;
  Output output;

  HIPCUB_HOST_DEVICE KeyOrResult<Keys, Output, Accumulator> operator()(std::ptrdiff_t index) const {
    return {keys, output, index};
  }
};

template <class Key, class Equal>
struct HeldKeysEqual {
  mutable Equal equal;

  HIPCUB_DEVICE bool operator()(HeldKey<Key> a, HeldKey<Key> b) const {
    return equal(a.key, b.key);
  }
};

// Exclusive if there is an initial value.
template <class Accumulator, class Keys, class Input, class Output, class Op, class Init,
          class Equal>
hipError_t vendor_scan_by_key(void* storage, size_t& bytes, Keys keys, Input input, Output output,
                              Op op, Init init, size_t count, Equal equal, hipStream_t stream) {
  // rocPRIM wants more storage when the output overlaps the keys. A size query's pointers need not
  // be the real ones, so it always asks for that case.
  if (storage == nullptr) {
    if constexpr (std::is_pointer_v<Keys> && std::is_pointer_v<Output>) {
      keys = reinterpret_cast<Keys>(output);
    } else if constexpr (std::is_same_v<Keys, Output> && std::is_copy_assignable_v<Keys>) {
      keys = output;
    }
  }
  using Config = ::rocprim::default_config;
  if constexpr (std::is_same_v<Init, NullType>) {
    return ::rocprim::inclusive_scan_by_key<Config, Keys, Input, Output, Op, Equal, Accumulator>(
        storage, bytes, keys, input, output, count, op, equal, stream);
  } else {
    return ::rocprim::exclusive_scan_by_key<Config, Keys, Input, Output, Init, Op, Equal,
                                            Accumulator>(storage, bytes, keys, input, output, init,
                                                         count, op, equal, stream);
  }
}

struct ScanByKey : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes =
      Problem::kToleratesFiller && sizeof(value_t<decltype(Problem::keys)>) <= kLargestScanByKeyKey;

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    using Accumulator = typename Problem::Accumulator;
    const auto count = size_t(problem.count);
    const auto keys = pointer_if_contiguous(problem.keys);
    const auto output = pointer_if_contiguous(problem.output);
    using Keys = unwrapped_t<decltype(Problem::keys)>;
    using Output = unwrapped_t<decltype(Problem::output)>;
    using Key = value_t<Keys>;
    constexpr bool kArePointers = std::is_pointer_v<Keys> && std::is_pointer_v<Output>;
    const auto scan = [&](void* room, size_t& room_bytes, auto from, auto to, auto are_equal) {
      return vendor_scan_by_key<Accumulator>(room, room_bytes, from, problem.input, to, problem.op,
                                             problem.init, count, are_equal, problem.stream);
    };
    if constexpr (ROCPRIM_VERSION_MAJOR < 4) {
      // rocPRIM 3 saves no keys, so it gets a copy of them.
      StorageParts parts(storage);
      Key* const copy = parts.take<Key>(count);
      const Key* safe_keys = copy;
      if constexpr (kArePointers) {
        if (static_cast<const void*>(keys) != output) safe_keys = keys;
      }
      if (storage != nullptr && safe_keys == copy) {
        HIPCUB_DETAIL_RETURN_ON_ERROR(
            ::rocprim::transform(keys, copy, count, ::rocprim::identity<Key>(), problem.stream));
      }
      return parts.pass_rest_to(bytes, [&](void* rest, size_t& rest_bytes) {
        return scan(rest, rest_bytes, safe_keys, output, problem.equal);
      });
    } else if constexpr (!std::is_same_v<decltype(Problem::init), NullType> ||
                         (kArePointers && std::is_convertible_v<Key, value_t<Output>>)) {
      return scan(storage, bytes, keys, output, problem.equal);
    } else {
      using Make = MakeKeyOrResult<Keys, Output, Accumulator>;
      const IndexedIterator<HeldKey<Key>, Make, KeyOrResult<Keys, Output, Accumulator>> both(
          Make{keys, output});
      return scan(storage, bytes, both, both,
                  HeldKeysEqual<Key, decltype(Problem::equal)>{problem.equal});
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
