#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_select.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/select.hpp"
#include "hipcub_core/types/vendor_types.hpp"
#include "rocprim_backend/captured_memsets.hpp"
#include "rocprim_backend/large_items.hpp"
#include "rocprim_backend/transformed.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class... Items>
using select_config_t =
    tile_config_t<::rocprim::select_config<kSmallTileItems<Items...>, 1>, Items...>;

struct Select : VendorRoute {
  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    using Config = select_config_t<value_t<decltype(Problem::input)>>;
    const auto num_selected = detail::without_volatile(problem.num_selected);
    const auto count = size_t(problem.count);
    return with_right_memsets(storage, problem.stream, [&] {
      if constexpr (std::is_same_v<decltype(Problem::flags), FirstOfRun>) {
        return ::rocprim::unique<Config>(storage, bytes, problem.input, problem.output,
                                         num_selected, count, problem.op, problem.stream);
      } else if constexpr (std::is_same_v<decltype(Problem::op), NullType>) {
        return ::rocprim::select<Config>(storage, bytes, problem.input, problem.flags,
                                         problem.output, num_selected, count, problem.stream);
      } else if constexpr (std::is_same_v<decltype(Problem::flags), NullType>) {
        return ::rocprim::select<Config>(storage, bytes, problem.input, problem.output,
                                         num_selected, count, problem.op, problem.stream);
      } else {
        // rocPRIM's own form fills a tile of flags up with `false`, which not every flag can be.
        const auto answers = backend::transformed<bool>(problem.flags, problem.op);
        return ::rocprim::select<Config>(storage, bytes, problem.input, answers, problem.output,
                                         num_selected, count, problem.stream);
      }
    });
  }
};

struct UniqueByKey : VendorRoute {
  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    using Config =
        select_config_t<value_t<decltype(Problem::keys)>, value_t<decltype(Problem::values)>>;
    return with_right_memsets(storage, problem.stream, [&] {
      return ::rocprim::unique_by_key<Config>(storage, bytes, problem.keys, problem.values,
                                              problem.key_output, problem.value_output,
                                              detail::without_volatile(problem.num_selected),
                                              size_t(problem.count), problem.equal, problem.stream);
    });
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
