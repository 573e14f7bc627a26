#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_reduce.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/types/combine_as.hpp"
#include "hipcub_core/types/traits.hpp"
#include "rocprim_backend/reduce_config.hpp"
#include "rocprim_backend/transformed.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

inline constexpr SizeCheck kReduceSizeCheck = SizeCheck::kRepeatQuery;

struct Reduce : VendorRoute {
  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    using Reduction = typename Problem::Reduction;
    using Accumulator = typename Reduction::Accumulator;
    using Config = reduce_config_t<Accumulator, typename Reduction::Op>;
    const Reduction& reduction = problem.reduction;
    return ::rocprim::reduce<Config>(storage, bytes, items_of(reduction), reduction.output,
                                     reduction.init, size_t(problem.count),
                                     CombineAs<Accumulator, typename Reduction::Op>{reduction.op},
                                     problem.stream);
  }

 private:
  template <class Reduction>
  static auto items_of(const Reduction& reduction) {
    using Transform = typename Reduction::Transform;
    if constexpr (std::is_same_v<Transform, NullType>) {
      return reduction.input;
    } else {
      using Item = result_t<Transform, value_t<typename Reduction::Input>>;
      return backend::transformed<Item>(reduction.input, reduction.transform);
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
