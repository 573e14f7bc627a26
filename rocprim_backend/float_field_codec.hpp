// rocPRIM makes -0 and +0 tie in a floating key, but not in a floating field of a decomposed key,
// and it offers no hook for that. So such keys are sorted as a wrapper type, for which we
// specialise the class with which rocPRIM reads digits.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/rocprim_version.hpp>
#include <rocprim/type_traits.hpp>
#include <rocprim/types/tuple.hpp>
#include <type_traits>
#include <utility>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/radix_key.hpp"
#include "rocprim_backend/decomposer.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Key>
struct KeyWithFloatFields {
  // Some targets have the constructors of the 8-bit floats on the host only.
  std::conditional_t<std::is_trivially_copyable_v<Key>, Boxed<Key>, Key> key;
};

// Makes the field's ordered bits all ones, or all zeros. Those of a float are a NaN, which must not
// pass through a value of that type under -ffast-math.
template <class T>
HIPCUB_HOST_DEVICE void make_extreme(T& field, bool highest) {
  if constexpr (is_floating_key_v<T>) {
    const auto bits = bits_t<T>(highest ? kSignBit<T> - 1 : ~bits_t<T>{0});
    memcpy(static_cast<void*>(&field), &bits, sizeof(T));
  } else {
    field = highest ? Limits<T>::max() : Limits<T>::lowest();
  }
}

template <class Fields, class Visit, size_t... Index>
HIPCUB_HOST_DEVICE void visit_fields_last_first(const Fields& fields, Visit visit,
                                                std::index_sequence<Index...> /*indices*/) {
  (visit(::rocprim::get<sizeof...(Index) - 1 - Index>(fields)), ...);
}

// Calls `visit` on each field of the key, from the least significant on.
template <class Key, class Decomposer, class Visit>
HIPCUB_HOST_DEVICE void visit_fields(Key& key, Decomposer decomposer, Visit visit) {
  const auto fields = backend::vendor_tuple(decomposer(key));
  constexpr size_t kFields = ::rocprim::tuple_size<std::decay_t<decltype(fields)>>::value;
  visit_fields_last_first(fields, visit, std::make_index_sequence<kFields>());
}

template <class Key, bool Descending>
class FloatFieldCodec {
  using Wrapped = KeyWithFloatFields<Key>;

 public:
  using bit_key_type = Wrapped;

  // Keys stay as they are; all the work is done when a digit is read.
  template <class Decomposer>
  HIPCUB_HOST_DEVICE static void encode_inplace(Wrapped& /*key*/, Decomposer /*decomposer*/) {}
  template <class Decomposer>
  HIPCUB_HOST_DEVICE static void decode_inplace(Wrapped& /*key*/, Decomposer /*decomposer*/) {}

  // Up to 32 bits from `start`, where bit 0 is the lowest of the last field.
  template <class Decomposer>
  HIPCUB_HOST_DEVICE static unsigned extract_digit(Wrapped key, unsigned start, unsigned length,
                                                   Decomposer decomposer) {
    unsigned digit = 0;
    int shift = start;  // From the lowest bit of the current field to that of the digit.
    visit_fields(unbox(key.key), decomposer, [&](const auto& field) {
      constexpr int kFieldBits = 8 * sizeof(field);
      const auto bits = ordered_bits(field);
      if (shift >= 0 && shift < kFieldBits) digit |= unsigned(bits >> shift);
      if (shift < 0 && shift > -32) digit |= unsigned(bits) << -shift;
      shift -= kFieldBits;
    });
    return (Descending ? ~digit : digit) & unsigned((uint64_t{1} << length) - 1);
  }

  // Pads a partial tile, and so must not sort before any real key.
  template <class Decomposer>
  HIPCUB_HOST_DEVICE static Wrapped get_out_of_bounds_key(Decomposer decomposer) {
    Wrapped key{};
    visit_fields(unbox(key.key), decomposer,
                 [](auto& field) { backend::make_extreme(field, !Descending); });
    return key;
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE

#if ROCPRIM_VERSION_MAJOR >= 4
#define HIPCUB_DETAIL_VENDOR_CODEC rocprim::traits::radix_key_codec::codec
#else
#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/thread/radix_key_codec.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#define HIPCUB_DETAIL_VENDOR_CODEC rocprim::radix_key_codec
#endif

template <class Key, bool Descending>
class HIPCUB_DETAIL_VENDOR_CODEC<hipcub::detail::backend::KeyWithFloatFields<Key>, Descending,
                                 false>
    : public hipcub::detail::backend::FloatFieldCodec<Key, Descending> {};
