// Clients that need only compile. Each case is built alone, with no other help than the include
// path.

#ifdef OWN_REMOVED_NAMES_IN_CUB
#include <cub/cub.cuh>

// As frameworks do when they see CUB 3.
namespace cub {
using Max = ::cuda::maximum<>;
template <class T>
struct CountingInputIterator {};
}  // namespace cub

static_assert(std::is_same_v<cub::Max, cuda::maximum<>> &&
              std::is_empty_v<cub::CountingInputIterator<int>>);
#endif

#ifdef REMOVED_NAMES_SWITCHED_OFF
#define CROSSCUB_NO_REMOVED_NAMES
#include <cub/cub.cuh>

#define CUB_MAX(a, b) 0
using namespace cub;
struct Sum {};
struct FpLimits {};
struct DeviceSpmv {};
template <class T>
struct TransformInputIterator {};
struct Client : Sum, FpLimits, DeviceSpmv, TransformInputIterator<int> {};
#endif

#ifdef NO_NAMES_THAT_CUB_LACKS
#include <cub/cub.cuh>

using namespace cub;
struct tuple {};
struct extents {};
struct common_type {};
struct Log {};
struct DeviceReplace {};
struct backend {};
struct Client : tuple, extents, common_type, Log, DeviceReplace, backend {};
#endif

#ifdef ANY_HEADER_BRINGS_THE_RUNTIME_AND_CUDA_STD
#include <cub/block/block_reduce.cuh>

static_assert(std::is_same_v<decltype(cub::SyncStream(cudaStream_t{})), cudaError_t>);
static_assert(cuda::std::max(cuda::ceil_div(CUB_VERSION, 100000), 1) == 4 &&
              CCCL_VERSION == 3004002);
static_assert(sizeof(cuda::std::array<cuda::std::int16_t, CUB_WARP_THREADS(0)>) == 64);
#endif

#ifdef SMALL_HELPERS
#include <cub/util_type.cuh>

using cub::BinaryOpHasIdxParam, cub::DeviceCountCachedValue, cub::FillAndResetDrainKernel,
    cub::UnrolledCopy, cub::UnrolledThreadLoad;
static_assert(cub::Nominal4BItemsToItems<double>(9) == 4 && cub::max(1, 2.5) == 2.5);

struct Policy {
  static constexpr int BLOCK_THREADS = 64;
  static constexpr int ITEMS_PER_THREAD = 2;
  static constexpr auto LOAD_ALGORITHM = cub::BLOCK_LOAD_WARP_TRANSPOSE;
  static constexpr auto STORE_ALGORITHM = cub::BLOCK_STORE_WARP_TRANSPOSE;
};
static_assert(std::is_same_v<cub::BlockLoadType<Policy, int*>::type,
                             cub::BlockLoad<int, 64, 2, Policy::LOAD_ALGORITHM>>);
static_assert(std::is_same_v<cub::BlockStoreType<Policy, int*>::type,
                             cub::BlockStore<int, 64, 2, Policy::STORE_ALGORITHM>>);
#endif

#ifdef ORDINARY_FUNCTIONS_AND_TYPES
#include <cub/cub.cuh>

struct Length {
  int value;
  __host__ __device__ explicit Length(int metres) : value(metres) {}
};

// Without `is_specialized`, as CUB 3.0 allows.
template <>
class cuda::std::numeric_limits<Length> {
 public:
  __host__ __device__ static Length max() { return Length(100); }
  __host__ __device__ static Length lowest() { return Length(0); }
};
static_assert(
    std::is_base_of_v<cuda::std::numeric_limits<Length>, hipcub::detail::numeric_limits<Length>>);

int adapt(const volatile int* items) {
  const auto square = [](int item) { return item * item; };
  cuda::transform_iterator<decltype(square), const volatile int*> squares(items, square);
  squares = squares + 1;
  auto count = cuda::proclaim_return_type<int>([calls = 0]() mutable { return ++calls; });
  return *squares + count() + cuda::make_constant_iterator(Length(1))[2].value;
}
#endif

#ifdef UMBRELLA_BRINGS_THE_ITERATORS
#include <cub/cub.cuh>

static_assert(std::is_same_v<decltype(*cuda::make_constant_iterator(1.0)), double>);
#endif

#ifdef ITERATORS_COME_FIRST
#include <cuda/iterator>
// Kept apart, so that the formatter leaves the order.
#include <cub/block/block_reduce.cuh>
#endif

#ifdef RUNTIME_SWITCHED_OFF
#define CROSSCUB_NO_CUDA_RUNTIME
#include <cub/cub.cuh>

using cudaStream_t = hipStream_t;
int cudaMalloc = 0;

hipError_t sum(size_t& bytes, int* items, cudaStream_t stream) {
  return cub::DeviceScan::InclusiveSum(nullptr, bytes, items, 1, stream);
}
#endif

#ifdef PREFIX_WITHOUT_QUALIFIER
#define CUB_NS_PREFIX \
  namespace outer {   \
  namespace cuda {    \
  namespace detail {
#define CUB_NS_POSTFIX \
  }                    \
  }                    \
  }
#include <cub/cub.cuh>

static_assert(outer::cuda::detail::cub::Traits<float>::TwiddleIn(0) == 0x80000000);
#endif

#ifdef BESIDE_HIPCUB
#include <cub/cub.cuh>
#include <hipcub/hipcub.hpp>

static_assert(hipcub::BlockRakingLayout<int, 128>::RAKING_THREADS == 64);  // In the host pass.
static_assert(cub::BlockRakingLayout<int, 128>::RAKING_THREADS == 32);
#endif

#ifdef LIBHIPCXX_SERVES_INSTEAD
#include <cuda/functional>
#include <cuda/version>

static_assert(cuda::std::kStandIn && CCCL_VERSION == 2002000 && cuda::maximum<int>{}(1, 2) == 2);
#endif
