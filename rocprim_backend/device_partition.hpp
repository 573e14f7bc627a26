#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_partition.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/traits.hpp"
#include "rocprim_backend/captured_memsets.hpp"
#include "rocprim_backend/item_limits.hpp"
#include "rocprim_backend/large_items.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class... Items>
using partition_config_t =
    tile_config_t<::rocprim::select_config<kSmallTileItems<Items...>, 1>, Items...>;

struct Partition : VendorRoute {
  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    using Config = partition_config_t<value_t<decltype(Problem::input)>>;
    const auto num_selected = detail::without_volatile(problem.num_selected);
    const auto count = size_t(problem.count);
    return with_right_memsets(storage, problem.stream, [&] {
      if constexpr (std::is_same_v<decltype(Problem::op), NullType>) {
        return ::rocprim::partition<Config>(storage, bytes, problem.input, problem.flags,
                                            problem.output, num_selected, count, problem.stream);
      } else {
        return ::rocprim::partition<Config>(storage, bytes, problem.input, problem.output,
                                            num_selected, count, problem.op, problem.stream);
      }
    });
  }
};

struct ThreeWayPartition : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = Problem::template kFitsTiles<kLargestTiledItem>;

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    using Item = value_t<decltype(Problem::input)>;
    return with_right_memsets(storage, problem.stream, [&] {
      return ::rocprim::partition_three_way<partition_config_t<Item>>(
          storage, bytes, detail::vendor_input(problem.input),
          detail::vendor_output<Item>(problem.first), detail::vendor_output<Item>(problem.second),
          detail::vendor_output<Item>(problem.rest), detail::without_volatile(problem.num_selected),
          size_t(problem.count), problem.first_op, problem.second_op, problem.stream);
    });
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
