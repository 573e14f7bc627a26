// Scans of one thread's items. hipCUB and CUB 3.0 keep them in `internal`, and later CUBs move
// them, so these are ours on both vendors. `output` may be `input`. Each returns the total, with
// the prefix if that was applied. The operator gets copies, so it may take non-const references.
#pragma once

#include "hipcub/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace internal {

/// Scans the `Length` items behind a pointer from a prefix, and returns the total. `output[i]`
/// combines the prefix, if `apply_prefix`, and the items up to and including `i`. In all these
/// scans `output` may be `input`.
template <int Length, class T, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T ThreadScanInclusive(const T* input, T* output, Op op, T prefix,
                                                       bool apply_prefix = true) {
  T total = input[0];
  if (apply_prefix) total = op(prefix, total);
  output[0] = total;
#pragma unroll
  for (int i = 1; i < Length; ++i) {
    T item = input[i];
    total = op(total, item);
    output[i] = total;
  }
  return total;
}

/// Scans the `Length` items behind a pointer, and returns the total.
template <int Length, class T, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T ThreadScanInclusive(const T* input, T* output, Op op) {
  return internal::ThreadScanInclusive<Length>(input, output, op, input[0], false);
}

/// Scans the `Length` items behind a pointer from a prefix, and returns the total. `output[i]`
/// combines the prefix and the items before `i`. Without `apply_prefix` the prefix is left out, and
/// `output[0]` is undefined.
template <int Length, class T, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T ThreadScanExclusive(const T* input, T* output, Op op, T prefix,
                                                       bool apply_prefix = true) {
  T total = input[0];
  if (apply_prefix) total = op(prefix, total);
  output[0] = prefix;
#pragma unroll
  for (int i = 1; i < Length; ++i) {
    T item = input[i];
    output[i] = total;
    total = op(total, item);
  }
  return total;
}

// Arrays bring their own length. It is not the first template parameter, so that a call which
// states a length has only the forms above to choose from.
/// Scans an array, and returns the total.
template <class T, int Length, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T ThreadScanInclusive(const T (&input)[Length],
                                                       T (&output)[Length], Op op) {
  return internal::ThreadScanInclusive<Length>(input, output, op);
}

/// Scans an array, from `prefix` if `apply_prefix`, and returns the total.
template <class T, int Length, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T ThreadScanInclusive(const T (&input)[Length],
                                                       T (&output)[Length], Op op, T prefix,
                                                       bool apply_prefix = true) {
  return internal::ThreadScanInclusive<Length>(input, output, op, prefix, apply_prefix);
}

/// Scans an array from `prefix`, and returns the total. Without `apply_prefix` the prefix is left
/// out, and `output[0]` is undefined.
template <class T, int Length, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T ThreadScanExclusive(const T (&input)[Length],
                                                       T (&output)[Length], Op op, T prefix,
                                                       bool apply_prefix = true) {
  return internal::ThreadScanExclusive<Length>(input, output, op, prefix, apply_prefix);
}

}  // namespace internal
END_HIPCUB_NAMESPACE
