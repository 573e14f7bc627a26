// Environments: the last argument of a single-call form, and how the calls read one.
#pragma once

#include <cstddef>
#include <functional>
#include <type_traits>
#include <utility>

#include "hipcub_core/platform/runtime.hpp"

#if defined(HIPCUB_CUB_API) && CCCL_VERSION >= 3001000
#define HIPCUB_DETAIL_CCCL_ENVIRONMENTS
#include "hipcub_core/call/cccl_environment.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
/// The parts of an environment, which is the last argument of a single-call form.
namespace execution {

struct get_stream_t;
struct get_memory_resource_t;
/// Combines streams, memory resources, properties, requirements and other environments. The first
/// part that gives a stream, or a resource, wins. A part in `std::ref` is not copied.
template <class... Parts>
struct env;

}  // namespace execution

namespace detail {

template <template <class...> class Expression, class Void, class... Types>
struct IsValid : std::false_type {};
template <template <class...> class Expression, class... Types>
struct IsValid<Expression, std::void_t<Expression<Types...>>, Types...> : std::true_type {};
template <template <class...> class Expression, class... Types>
inline constexpr bool is_valid_v = IsValid<Expression, void, Types...>::value;

template <class T>
using get_call_t =
    std::enable_if_t<std::is_same_v<decltype(std::declval<const T&>().get()), hipStream_t>>;
template <class T>
inline constexpr bool is_stream_v =
    std::is_convertible_v<const T&, hipStream_t> || is_valid_v<get_call_t, T>;

template <class T>
using stream_call_t = std::enable_if_t<is_stream_v<decltype(std::declval<const T&>().stream())>>;
template <class T>
using get_stream_call_t =
    std::enable_if_t<is_stream_v<decltype(std::declval<const T&>().get_stream())>>;
template <class T>
using get_resource_call_t = decltype(std::declval<const T&>().get_memory_resource());
template <class T>
using allocate_call_t =
    decltype(std::declval<T&>().allocate(std::declval<hipStream_t&>(), size_t{}, size_t{}));
template <class T, class Query>
using query_call_t = decltype(std::declval<const T&>().query(std::declval<const Query&>()));

struct NoAnswer {};

// CCCL's own tag for the same question, where the installed CCCL has environments.
template <class Query>
struct CcclQuery {
  using type = NoAnswer;
};

template <class T>
struct HasParts : std::false_type {};
template <class First, class... Rest>
struct HasParts<execution::env<First, Rest...>> : std::true_type {};

// What `part` says to the question, or NoAnswer. In an `env` the first part that answers wins.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class Query, class Part>
HIPCUB_HOST_DEVICE constexpr decltype(auto) answer([[maybe_unused]] Part& part) {
  using Plain = std::remove_cv_t<Part>;
  constexpr bool kStream = std::is_same_v<Query, execution::get_stream_t>;
  constexpr bool kResource = std::is_same_v<Query, execution::get_memory_resource_t>;
  if constexpr (HasParts<Plain>::value) {
    if constexpr (std::is_same_v<decltype(detail::answer<Query>(part.first)), NoAnswer>) {
      return detail::answer<Query>(part.rest);
    } else {
      return detail::answer<Query>(part.first);
    }
  } else if constexpr ((kStream && is_stream_v<Plain>) ||
                       (kResource && is_valid_v<allocate_call_t, Plain>)) {
    return (part);
  } else if constexpr (kStream && is_valid_v<stream_call_t, Plain>) {
    return part.stream();
  } else if constexpr (kStream && is_valid_v<get_stream_call_t, Plain>) {
    return part.get_stream();
  } else if constexpr (kResource && is_valid_v<get_resource_call_t, Plain>) {
    return part.get_memory_resource();
  } else if constexpr (is_valid_v<query_call_t, Plain, Query>) {
    return part.query(Query{});
  } else if constexpr (is_valid_v<query_call_t, Plain, typename CcclQuery<Query>::type>) {
    return part.query(typename CcclQuery<Query>::type{});
  } else {
    return NoAnswer{};
  }
}

template <class Query, class Env>
using answer_t = decltype(detail::answer<Query>(std::declval<const Env&>()));
template <class Query, class Env>
inline constexpr bool answers_v = !std::is_same_v<answer_t<Query, Env>, NoAnswer>;

template <class T>
struct Unwrapped {
  using type = T;
};
template <class T>
struct Unwrapped<std::reference_wrapper<T>> {
  using type = T&;
};

// One bit for each requirement that an environment can hold.
enum Requirement : unsigned {
  kNotGuaranteed = 1,
  kRunToRun = 2,
  kGpuToGpu = 4,
  kUnsorted = 8,
  kSorted = 16,
};

template <Requirement Bit>
struct RequirementTag {};

}  // namespace detail

namespace execution {

template <>
struct env<> {};
template <class First, class... Rest>
struct env<First, Rest...> {
  First first;        ///< The first part.
  env<Rest...> rest;  ///< The other parts.

  /// Makes each part by its default constructor.
  env() = default;
  /// Holds these parts.
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE constexpr env(First first_part, Rest... other_parts)
      : first(static_cast<First&&>(first_part)), rest{static_cast<Rest&&>(other_parts)...} {}

  /// The answer of the first part that has one.
  template <class Query, class Self = env, class = std::enable_if_t<detail::answers_v<Query, Self>>>
  HIPCUB_HOST_DEVICE constexpr detail::answer_t<Query, Self> query(Query /*query*/) const noexcept {
    return detail::answer<Query>(*this);
  }
};
template <class... Parts>
env(Parts...) -> env<typename detail::Unwrapped<Parts>::type...>;

/// The answer to one query, as in `prop{get_memory_resource, std::ref(pool)}`.
template <class Query, class Value>
struct prop {
  Query tag;    ///< The query.
  Value value;  ///< Its answer.

  /// The answer.
  HIPCUB_HOST_DEVICE constexpr const Value& query(Query /*query*/) const noexcept { return value; }
};
template <class Query, class Value>
prop(Query, Value) -> prop<Query, typename detail::Unwrapped<Value>::type>;

/// Names a stream, and does not own it.
class stream_ref {
 public:
  /// Names `stream`.
  HIPCUB_HOST_DEVICE constexpr stream_ref(hipStream_t stream = nullptr) : stream_(stream) {}

  /// The stream.
  HIPCUB_HOST_DEVICE constexpr hipStream_t get() const { return stream_; }

 private:
  hipStream_t stream_;
};

/// Asks an environment for its stream. A class of your own answers with `query(get_stream_t)`,
/// `stream()` or `get_stream()`.
struct get_stream_t {
  /// The environment's stream.
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class Env, class Self = get_stream_t,
            class = std::enable_if_t<detail::answers_v<Self, Env>>>
  HIPCUB_HOST_DEVICE constexpr stream_ref operator()(const Env& environment) const {
    const auto& stream = detail::answer<Self>(environment);
    if constexpr (std::is_convertible_v<decltype(stream), hipStream_t>) {
      return static_cast<hipStream_t>(stream);
    } else {
      return stream.get();
    }
  }
};
/// The query for a stream. Call it with an environment, or use it in a `prop`.
inline constexpr get_stream_t get_stream{};

/// Asks an environment for its memory resource. That is an object with `allocate(stream, bytes,
/// alignment)` and `deallocate(stream, pointer, bytes, alignment)`, both in stream order. A class
/// of your own answers with `query(get_memory_resource_t)` or `get_memory_resource()`.
struct get_memory_resource_t {
  /// The environment's memory resource.
  template <class Env, class Self = get_memory_resource_t,
            class = std::enable_if_t<detail::answers_v<Self, Env>>>
  constexpr decltype(auto) operator()(const Env& environment) const {
    return detail::answer<Self>(environment);
  }
};
/// The query for a memory resource. Call it with an environment, or use it in a `prop`.
inline constexpr get_memory_resource_t get_memory_resource{};

/// Whether results must have the same bits: never, on every run on one device, or on any GPU.
namespace determinism {
/// The type of `not_guaranteed`.
using not_guaranteed_t = detail::RequirementTag<detail::kNotGuaranteed>;
/// The type of `run_to_run`.
using run_to_run_t = detail::RequirementTag<detail::kRunToRun>;
/// The type of `gpu_to_gpu`.
using gpu_to_gpu_t = detail::RequirementTag<detail::kGpuToGpu>;
/// Lets the bits of a result differ from run to run.
inline constexpr not_guaranteed_t not_guaranteed{};
/// Requires the same bits on every run on one device.
inline constexpr run_to_run_t run_to_run{};
/// Requires the same bits on every GPU of either vendor.
inline constexpr gpu_to_gpu_t gpu_to_gpu{};
}  // namespace determinism

/// Whether the output of `DeviceTopK` must be sorted.
namespace output_ordering {
/// The type of `unsorted`.
using unsorted_t = detail::RequirementTag<detail::kUnsorted>;
/// The type of `sorted`.
using sorted_t = detail::RequirementTag<detail::kSorted>;
/// Lets the output be in any order.
inline constexpr unsorted_t unsorted{};
/// Requires a sorted output.
inline constexpr sorted_t sorted{};
}  // namespace output_ordering

/// An environment with these requirements. A call meets them, or does not compile.
template <detail::Requirement... Bits>
HIPCUB_HOST_DEVICE constexpr env<detail::RequirementTag<Bits>...> require(
    detail::RequirementTag<Bits>... /*requirements*/) {
  return {};
}

}  // namespace execution

namespace detail {

// `kBits` has every requirement in an environment, and `kKnown` says that it is one, if only empty.
template <class Env>
struct Requirements;
template <unsigned Bits, bool Known = true>
struct KnownRequirements {
  static constexpr unsigned kBits = Bits;
  static constexpr bool kKnown = Known;
};
template <class... Parts>
using RequirementsOfAll = KnownRequirements<(Requirements<std::decay_t<Parts>>::kBits | ... | 0U)>;

template <Requirement Bit>
struct Requirements<RequirementTag<Bit>> : KnownRequirements<Bit> {};
template <class... Parts>
struct Requirements<execution::env<Parts...>> : RequirementsOfAll<Parts...> {};
template <class Query, class Value>
struct Requirements<execution::prop<Query, Value>> : KnownRequirements<0> {};

#ifdef HIPCUB_DETAIL_CCCL_ENVIRONMENTS
template <>
struct CcclQuery<execution::get_stream_t> {
  using type = cccl::GetStream;
};
template <>
struct CcclQuery<execution::get_memory_resource_t> {
  using type = cccl::GetMemoryResource;
};

template <class Parts>
struct CcclRequirements : KnownRequirements<0, false> {};
template <class... Parts>
struct CcclRequirements<cccl::List<Parts...>> : RequirementsOfAll<Parts...> {};
template <class Env>
struct Requirements : CcclRequirements<typename cccl::Parts<Env>::type> {};

template <>
struct Requirements<cccl::NotGuaranteed> : KnownRequirements<kNotGuaranteed> {};
template <>
struct Requirements<cccl::RunToRun> : KnownRequirements<kRunToRun> {};
template <>
struct Requirements<cccl::GpuToGpu> : KnownRequirements<kGpuToGpu> {};
template <>
struct Requirements<cccl::AnyOrder> : KnownRequirements<kUnsorted> {};
template <>
struct Requirements<cccl::Sorted> : KnownRequirements<kSorted> {};
#else
template <class Env>
struct Requirements : KnownRequirements<0, false> {};
#endif

template <class Env>
inline constexpr bool is_environment_v =
    Requirements<Env>::kKnown || answers_v<execution::get_stream_t, Env> ||
    answers_v<execution::get_memory_resource_t, Env>;

template <class Env>
using if_environment_t = std::enable_if_t<is_environment_v<Env>, hipError_t>;

// Whether the environment holds any of these requirements.
template <class Env, unsigned Bits>
inline constexpr bool requires_v = (Requirements<Env>::kBits & Bits) != 0;

// The environment's stream, or the default one.
template <class Env>
HIPCUB_HOST_DEVICE constexpr hipStream_t stream_of([[maybe_unused]] const Env& environment) {
  if constexpr (answers_v<execution::get_stream_t, Env>) {
    return execution::get_stream_t{}(environment).get();
  } else {
    return nullptr;
  }
}

template <class Env>
HIPCUB_HOST_DEVICE constexpr void refuse_output_ordering() {
  static_assert(!requires_v<Env, kSorted>,
                "Only DeviceTopK takes an output ordering. Leave it out of this environment.");
}

// The last parameter of a call that needs no storage and whose results are exact, so that of any
// environment it uses only the stream.
class StreamOf {
 public:
  HIPCUB_HOST_DEVICE constexpr StreamOf(hipStream_t stream = nullptr) : stream_(stream) {}

  template <class Env, class = if_environment_t<Env>>
  HIPCUB_HOST_DEVICE constexpr StreamOf(const Env& environment) : stream_(stream_of(environment)) {
    refuse_output_ordering<Env>();
  }

  HIPCUB_HOST_DEVICE constexpr operator hipStream_t() const { return stream_; }

 private:
  hipStream_t stream_;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
