// Is compiled once with each of the macros that a client may define before it includes anything.
#ifdef OWN_INLINE_NAMESPACE
#define HIPCUB_INLINE_NAMESPACE mine
#endif

#include <hipcub/thread/thread_operators.hpp>
#include <hipcub/util_deprecated.hpp>
#include <type_traits>

#if defined(HIPCUB_DISABLE_INLINE_NAMESPACE)
// With an inline namespace this would declare a second, ambiguous Max.
namespace hipcub {
struct Max;
}
static_assert(hipcub::Max()(1, 2) == 2);
#elif defined(THRUST_IGNORE_DEPRECATED_API)
#ifndef HIPCUB_IGNORE_DEPRECATED_API
#error "Thrust's switch implies hipCUB's."
#endif
HIPCUB_DEPRECATED_BECAUSE("old") constexpr int old_answer() { return 42; }
static_assert(old_answer() == 42);
#elif defined(CUB_DEBUG_ALL)
#ifndef HIPCUB_DEBUG_SYNC
#error "CUB's switch implies hipCUB's."
#endif
static_assert(HIPCUB_DETAIL_DEBUG_SYNC_VALUE);
#elif defined(cub)
#include <hipcub/hipcub.hpp>
static_assert(std::is_same_v<cub::BlockReduce<int, 64>, hipcub::BlockReduce<int, 64>>);
using Indexed = rocprim::arg_index_iterator<int*>;
#elif defined(OWN_INLINE_NAMESPACE)
static_assert(std::is_same_v<hipcub::mine::Max, hipcub::Max>);
#endif
