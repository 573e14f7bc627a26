// The single-call form of a device call: it queries the size of the temporary storage, allocates
// that in stream order, runs the two-phase form and frees the storage again.
#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

#include "hipcub_core/call/determinism.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/environment.hpp"
#include "hipcub_core/call/kept_storage.hpp"
#include "hipcub_core/call/stream_memory.hpp"
#include "hipcub_core/platform/default_stream.hpp"
#include "hipcub_core/platform/pending_error.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Env>
auto memory_of([[maybe_unused]] const Env& environment) {
  if constexpr (answers_v<execution::get_memory_resource_t, Env>) {
    // `allocate` need not be const, so a resource that the environment holds by value is copied.
    using Answer = answer_t<execution::get_memory_resource_t, Env>;
    using Resource = std::conditional_t<std::is_const_v<std::remove_reference_t<Answer>> &&
                                            !is_valid_v<allocate_call_t, Answer>,
                                        std::decay_t<Answer>, Answer>;
    static_assert(is_valid_v<allocate_call_t, Resource>,
                  "A memory resource needs allocate(stream, bytes, alignment) and "
                  "deallocate(stream, pointer, bytes, alignment).");
    return ResourceMemory<Resource>{execution::get_memory_resource(environment)};
  } else {
    return RuntimeMemory{};
  }
}

template <bool PerThread, class Env, class Call>
hipError_t run_both_phases(const Env& environment, Call call) {
  const hipStream_t stream = stream_of(environment);
  const hipStream_t same_everywhere = unambiguous<PerThread>(stream);
  size_t refused_bytes = 0;  // NOLINT(misc-const-correctness): NVIDIA changes it.
#ifdef HIPCUB_CUB_API
  if constexpr (!answers_v<execution::get_memory_resource_t, Env>) {
    if (const KeptStorage kept(same_everywhere); kept.address() != nullptr) {
      // A call refuses too little storage before it queues anything.
      size_t given = refused_bytes = KeptStorage::kBytes;
      const hipError_t error = call(kept.address(), given);
      if (error != hipErrorInvalidValue) return error;
    }
  }
#endif
  size_t bytes = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(call(nullptr, bytes));
  // Then the error was not about the size, and some of the work may have been queued.
  if (refused_bytes > 0 && bytes <= refused_bytes) return hipErrorInvalidValue;
  // So little is only the room for alignment, of a call that uses no storage.
  if (bytes <= kStorageAlignment) return call(&bytes, bytes);

  auto memory = memory_of(environment);
  // A user's resource gets the handle that the user gave.
  const hipStream_t order =
      std::is_same_v<decltype(memory), RuntimeMemory> ? same_everywhere : stream;
  void* storage = nullptr;
  HIPCUB_DETAIL_RETURN_ON_ERROR(memory.allocate(storage, bytes, order));
  size_t given = bytes;
  const hipError_t error = call(storage, given);
  const hipError_t free_error = memory.free(storage, bytes, order);
  return error != hipSuccess ? error : free_error;
}

// Runs both phases of `call(storage, bytes)`. The caller has checked the requirements.
template <class Env, class Call, bool PerThread = kPerThreadDefaultStream>
hipError_t with_storage(const Env& environment, Call call) {
  return without_pending_error([&] { return run_both_phases<PerThread>(environment, call); });
}

template <class... Arguments>
struct EndsInEnvironment : std::false_type {};
template <class Last>
struct EndsInEnvironment<Last> : std::bool_constant<is_environment_v<std::decay_t<Last>>> {};
template <class First, class Second, class... Rest>
struct EndsInEnvironment<First, Second, Rest...> : EndsInEnvironment<Second, Rest...> {};

// An array and its `size_t` count look like storage and its size. Forms that start so are told
// apart by having at most `CountSecondArguments` arguments before the environment.
template <size_t CountSecondArguments, class First = void, class Second = void, class... Rest>
constexpr bool is_single_call() {
  constexpr bool kMayBeStorage =
      std::is_convertible_v<Second, size_t&> &&
      (std::is_convertible_v<First, void*> || std::is_integral_v<std::decay_t<First>>);
  if constexpr (!kMayBeStorage) {
    return true;
  } else if constexpr (std::is_same_v<std::decay_t<First>, void*> ||
                       2 + sizeof...(Rest) > CountSecondArguments + 1) {
    return false;
  } else {
    return 2 + sizeof...(Rest) - EndsInEnvironment<Rest...>::value <= CountSecondArguments;
  }
}

template <size_t CountSecondArguments, class... Arguments>
using if_single_call_t =
    std::enable_if_t<is_single_call<CountSecondArguments, Arguments...>(), hipError_t>;

template <class Guarantee, class TwoPhase, class Arguments, size_t... At>
hipError_t single_call_in_environment(TwoPhase two_phase, Arguments arguments,
                                      std::index_sequence<0, At...> /*before the environment*/) {
  const auto& environment = std::get<1 + sizeof...(At)>(arguments);
  using Env = std::decay_t<decltype(environment)>;
  refuse_output_ordering<Env>();
  using First = std::remove_reference_t<std::tuple_element_t<0, Arguments>>;
  refuse_unmet_determinism<Env, Guarantee, First, std::tuple_element_t<At, Arguments>...>();
  auto&& first = marked_if_required<Env, Guarantee, First, std::tuple_element_t<At, Arguments>...>(
      std::get<0>(arguments));
  const hipStream_t stream = stream_of(environment);
  return with_storage(environment, [&](void* storage, size_t& bytes) {
    return two_phase(storage, bytes, first, std::get<At>(arguments)..., stream);
  });
}

template <class Guarantee, class TwoPhase, class... Arguments>
hipError_t single_call(TwoPhase two_phase, Arguments&... arguments) {
  // The work would go to that stream, and its storage to the default one.
  static_assert(
      !(is_stream_v<std::decay_t<Arguments>> || ...) || EndsInEnvironment<Arguments...>::value,
      "In a single-call form the stream comes last. Leave out debug_synchronous.");
  if constexpr (EndsInEnvironment<Arguments...>::value) {
    return single_call_in_environment<Guarantee>(
        two_phase, std::tie(arguments...), std::make_index_sequence<sizeof...(Arguments) - 1>{});
  } else {
    // No stream is passed, so that the arguments before it can have their defaults.
    return with_storage(execution::env<>{}, [&](void* storage, size_t& bytes) {
      return two_phase(storage, bytes, arguments...);
    });
  }
}

}  // namespace detail
END_HIPCUB_NAMESPACE

// In a Device* class: gives every two-phase overload of `Name` its single-call form. What follows
// the name is a guarantee from determinism.hpp. The unnamed template parameter keeps these forms
// out of the way of users who spell out the types of a two-phase one.
#define HIPCUB_DETAIL_SINGLE_CALL(Name, ...) HIPCUB_DETAIL_SINGLE_CALL_OF(Name, 3, __VA_ARGS__)

// The same, where a form with its count second has more than three arguments.
#define HIPCUB_DETAIL_SINGLE_CALL_OF(Name, CountSecondArguments, ...)                  \
  template <int = 0, class... Arguments>                                               \
  static detail::if_single_call_t<CountSecondArguments, Arguments...> Name(            \
      Arguments&&... arguments) {                                                      \
    return detail::single_call<__VA_ARGS__>([](auto&... all) { return Name(all...); }, \
                                            arguments...);                             \
  }
