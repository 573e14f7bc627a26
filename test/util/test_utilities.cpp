#define HIPCUB_STDERR

#include <cfloat>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <sstream>
#include <string>
#include <thread>
#include <type_traits>
#include <utility>
#include <vector>

#include "hipcub/config.hpp"
#include "hipcub/thread/thread_load.hpp"
#include "hipcub/tuple.hpp"
#include "hipcub/util_allocator.hpp"
#include "hipcub/util_deprecated.hpp"
#include "hipcub/util_device.hpp"
#include "hipcub/util_macro.hpp"
#include "hipcub/util_math.hpp"
#include "hipcub/util_mdspan.hpp"
#include "hipcub/util_type.hpp"
#include "test/support/kernel.hpp"

struct Half {
  uint16_t bits;
};

namespace hipcub {
template <>
struct FpLimits<Half> {
  HIPCUB_HOST_DEVICE static Half Max() { return {0x7bff}; }
  HIPCUB_HOST_DEVICE static Half Lowest() { return {0xfbff}; }
};
template <>
struct NumericTraits<Half> : BaseTraits<FLOATING_POINT, true, false, uint16_t, Half> {};
}  // namespace hipcub

BEGIN_HIPCUB_NAMESPACE
HIPCUB_HOST HIPCUB_FORCEINLINE int twice(int x) { return 2 * x; }
HIPCUB_RUNTIME_FUNCTION inline int added_by_a_user(int x) { return twice(x) + 1; }
END_HIPCUB_NAMESPACE

namespace test {
namespace {

template <class A, class B>
constexpr bool same = std::is_same_v<A, B>;

TEST(Arithmetic, AtCompileTime) {
  static_assert(hipcub::Log2<1>::VALUE == 0 && hipcub::Log2<8>::VALUE == 3);
  static_assert(hipcub::Log2<9>::VALUE == 4 && hipcub::Log2<INT32_MAX>::VALUE == 31);
  static_assert(hipcub::PowerOfTwo<1>::VALUE && hipcub::PowerOfTwo<64>::VALUE);
  static_assert(!hipcub::PowerOfTwo<96>::VALUE);
  static_assert(hipcub::DivideAndRoundUp(0, 4) == 0 && hipcub::DivideAndRoundUp(8, 4) == 2);
  static_assert(hipcub::DivideAndRoundUp(INT32_MAX, 2) == 1 << 30);
  static_assert(hipcub::MidPoint(INT32_MAX - 5, INT32_MAX) == INT32_MAX - 3);
  static_assert(HIPCUB_MAX(2, 3) == 3 && HIPCUB_MIN(2, 3) == 2);
  static_assert(HIPCUB_QUOTIENT_FLOOR(9, 4) == 2 && HIPCUB_QUOTIENT_CEILING(9, 4) == 3);
  static_assert(HIPCUB_ROUND_UP_NEAREST(9, 3 + 1) == 12 &&
                HIPCUB_ROUND_DOWN_NEAREST(9, 3 + 1) == 8);
}

TEST(Arithmetic, MinAndMaxReferOnlyToWhatOutlivesThem) {
  static_assert(hipcub::min(2, 1.5) == 1.5 && hipcub::max(2, 1.5) == 2);
  static_assert(std::is_same_v<decltype(hipcub::min(1, 2)), int>);
  int first = 3;
  int second = 3;
  EXPECT_EQ(&hipcub::min(first, second), &second);
  EXPECT_EQ(&hipcub::max(first, second), &first);
}

TEST(Arithmetic, ScalesItemsPerThread) {
  static_assert(hipcub::Nominal4BItemsToItems<double>(9) == 4);
  static_assert(hipcub::Nominal4BItemsToItems<char>(9) == 9);
  static_assert(hipcub::Nominal8BItemsToItems<char[16]>(9) == 5);
  static_assert(hipcub::Nominal4BItemsToItemsCombined(9, 100) == 1);
}

TEST(Types, ProductsOfStaticExtents) {
  using Shape = hipcub::extents<int, 2, 3, 5>;
  static_assert(
      std::is_same_v<hipcub::extents_remove_first<Shape>::type, hipcub::extents<int, 3, 5>>);
  static_assert(hipcub::extents_size<Shape>::value == 30);
  static_assert(hipcub::extents_sub_size<1, Shape>::value == 15);
  static_assert(hipcub::extents_sub_size<3, Shape>::value == 1);
}

TEST(Types, OperatorWithAnIndex) {
  static_assert(hipcub::BinaryOpHasIdxParam<char, bool (*)(char, char, int)>::value);
  static_assert(!hipcub::BinaryOpHasIdxParam<char, bool (*)(char, char)>::value);
}

TEST(Types, NoValueEqualsNoValue) {
  hipcub::NullType none;
  EXPECT_TRUE(none == hipcub::NullType());
  EXPECT_FALSE(none != hipcub::NullType());
}

// CUB has these since 3.4.
#if !defined(CUB_VERSION) || CUB_VERSION >= 300400
TEST(Types, PairsAndModifiersPrint) {
  std::ostringstream out;
  out << hipcub::KeyValuePair<int, float>(3, 1.5F) << hipcub::LOAD_DEFAULT << hipcub::LOAD_VOLATILE;
  EXPECT_EQ(out.str(), "(3,1.5)LOAD_DEFAULTLOAD_VOLATILE");
}
#endif

TEST(Types, SmallTemplates) {
  static_assert(same<hipcub::If<true, int, char>::Type, int>);
  static_assert(same<hipcub::If<false, int, char>::Type, char>);
  static_assert(hipcub::IsPointer<int*>::VALUE && !hipcub::IsPointer<int>::VALUE);
  static_assert(hipcub::IsVolatile<volatile int>::VALUE && !hipcub::IsVolatile<int>::VALUE);
  static_assert(same<hipcub::RemoveQualifiers<const volatile int>::Type, int>);
  static_assert(hipcub::Int2Type<5>::VALUE == 5);
  static_assert(same<hipcub::common_type_t<const __half&, int>, float>);
  static_assert(same<hipcub::common_type_t<__half, __half>, __half>);
  static_assert(same<hipcub::common_type_t<char, __hip_bfloat16, double>, double>);
  static_assert(same<hipcub::common_type_t<const int>, int>);

  using Tuple = hipcub::tuple<int, float&>;
  static_assert(hipcub::tuple_size<Tuple>::value == 2);
  static_assert(same<hipcub::tuple_element<0, Tuple>::type, int>);
  static_assert(same<hipcub::tuple_element_t<1, Tuple>, float&>);
}

TEST(Types, WordsFollowSizeAndAlignment) {
  static_assert(hipcub::AlignBytes<Custom>::ALIGN_BYTES == 4);
  static_assert(hipcub::AlignBytes<const int4>::ALIGN_BYTES == 16);
  static_assert(same<hipcub::AlignBytes<Custom>::Type, Custom>);
  static_assert(sizeof(hipcub::UnitWord<char[8]>::DeviceWord) == 1);
  static_assert(sizeof(hipcub::UnitWord<short[4]>::VolatileWord) == 2);
  static_assert(sizeof(hipcub::UnitWord<double>::TextureWord) == 8);
  using Wide = hipcub::UnitWord<int4>;
  static_assert(sizeof(Wide::ShuffleWord) == 4 && sizeof(Wide::VolatileWord) == 8);
  static_assert(sizeof(Wide::DeviceWord) == 16 && sizeof(Wide::TextureWord) == 16);
}

TEST(Types, CubVector) {
  static_assert(std::is_same_v<hipcub::CubVectorType<int, 2>::Type, hipcub::CubVector<int, 2>>);
  static_assert(sizeof(hipcub::GenericCubVector<Custom, 3>) == 3 * sizeof(Custom));
  using Vector = hipcub::CubVector<int, 4>;
  static_assert(same<Vector::Type, int4> && same<Vector::BaseType, int> && alignof(Vector) == 16);
  static_assert(same<hipcub::CubVector<bool, 2>::Type, uchar2>);
  static_assert(sizeof(hipcub::CubVector<Half, 1>) == 2 && sizeof(hipcub::CubVector<Half, 2>) == 4);
  static_assert(sizeof(hipcub::CubVector<Half, hipcub::MAX_VEC_ELEMENTS>) == 8);
  Vector a{};
  Vector b{};
  a.x = 5;
  a.w = 7;
  b.w = 2;
  const Vector sum = a + b;
  const Vector difference = a - b;
  EXPECT_TRUE(sum.x == 5 && sum.y == 0 && sum.w == 9 && difference.w == 5);
  const hipcub::CubVector<Custom, 3> customs{};
  EXPECT_EQ(customs.z, Custom());
}

TEST(Types, PairsBuffersAndFutures) {
  using Pair = hipcub::KeyValuePair<int, float>;
  static_assert(same<Pair::Key, int> && same<Pair::Value, float>);
  Pair pair(1, 2);
  EXPECT_TRUE(pair != Pair(1, 3) && pair != Pair(0, 2) && !(pair != Pair(1, 2)));

  int items[] = {3, 4};
  hipcub::DoubleBuffer<int> buffers(items, items + 1);
  EXPECT_TRUE(buffers.Current() == items && buffers.Alternate() == items + 1);
  buffers.selector = 1;
  EXPECT_TRUE(buffers.Current() == buffers.d_buffers[1] && buffers.Alternate() == items);

  hipcub::FutureValue<int> future(items);
  items[0] = 8;
  EXPECT_EQ(int(future), 8);
}

TEST(Types, Extents) {
  using Fixed = hipcub::extents<int, 3, 5>;
  static_assert(Fixed::rank() == 2 && Fixed::rank_dynamic() == 0 && Fixed::static_extent(1) == 5);
  static_assert(same<Fixed::index_type, int> && same<Fixed::size_type, unsigned>);
  static_assert(Fixed{}.extent(0) == 3 && hipcub::extents<int>::rank() == 0);
  using Mixed = hipcub::extents<int, hipcub::dynamic_extent, 5, hipcub::dynamic_extent>;
  static_assert(Mixed::rank_dynamic() == 2 && Mixed::static_extent(2) == hipcub::dynamic_extent);
  for (const Mixed& shape : {Mixed(4, 6), Mixed(4, 5, 6)}) {
    EXPECT_TRUE(shape.extent(0) == 4 && shape.extent(1) == 5 && shape.extent(2) == 6);
  }
}

__global__ void reverse(Custom* items) {
  __shared__ hipcub::Uninitialized<Custom[64]> staging;  // Custom has a constructor.
  staging.Alias()[threadIdx.x] = items[threadIdx.x];
  __syncthreads();
  items[threadIdx.x] = staging.Alias()[63 - threadIdx.x];
}

TEST(Types, UninitializedCanBeShared) {
  static_assert(std::is_trivial_v<hipcub::Uninitialized<Custom>>);
  static_assert(sizeof(hipcub::Uninitialized<Custom>) == sizeof(Custom));
  std::vector<Custom> items(64);
  for (int i = 0; i < 64; ++i) items[i] = Custom(i, -i);
  const auto buffer = in_out(items);
  run_kernel(reverse, 1, 64, buffer.get());
  EXPECT_TRUE(equal(buffer.read(), std::vector<Custom>(items.rbegin(), items.rend())));
}

template <class T>
auto bits_of(T value) {
  typename hipcub::Traits<T>::UnsignedBits bits;
  std::memcpy(&bits, static_cast<void*>(&value), sizeof bits);
  return bits;
}

template <class T>
void check_key_traits(hipcub::Category category, T lowest, T max) {
  using Traits = hipcub::Traits<const T>;
  using Bits = typename Traits::UnsignedBits;
  static_assert(sizeof(Bits) == sizeof(T) && Traits::PRIMITIVE == (sizeof(T) <= 8));
  EXPECT_TRUE(Traits::CATEGORY == category);
  EXPECT_TRUE(bits_of(Traits::Lowest()) == bits_of(lowest));
  EXPECT_TRUE(bits_of(Traits::Max()) == bits_of(max));
  EXPECT_TRUE(Traits::TwiddleIn(Traits::LOWEST_KEY) == 0);
  EXPECT_TRUE(Traits::TwiddleIn(Traits::MAX_KEY) == Bits(~Bits(0)));

  std::vector<T> rising = {lowest, convert<T>(1), convert<T>(2), max};
  if (category != hipcub::UNSIGNED_INTEGER) {
    rising.insert(rising.begin() + 1, {convert<T>(-2), convert<T>(-1), convert<T>(0)});
  }
  for (size_t i = 0; i < rising.size(); ++i) {
    const Bits key = Traits::TwiddleIn(bits_of(rising[i]));
    EXPECT_TRUE(Traits::TwiddleOut(key) == bits_of(rising[i]));
    EXPECT_TRUE(i == 0 || Traits::TwiddleIn(bits_of(rising[i - 1])) < key);
  }
}

TEST(Traits, OfIntegers) {
  check_key_traits<uint8_t>(hipcub::UNSIGNED_INTEGER, 0, UINT8_MAX);
  check_key_traits<int16_t>(hipcub::SIGNED_INTEGER, INT16_MIN, INT16_MAX);
  check_key_traits<long long>(hipcub::SIGNED_INTEGER, INT64_MIN, INT64_MAX);
  const __uint128_t ones = ~__uint128_t{0};
  check_key_traits<__uint128_t>(hipcub::UNSIGNED_INTEGER, 0, ones);
  check_key_traits<__int128_t>(hipcub::SIGNED_INTEGER, ~(ones >> 1), ones >> 1);
  static_assert(same<hipcub::Traits<long long>::UnsignedBits, unsigned long long>);
  EXPECT_TRUE(hipcub::Traits<bool>::Max() && !hipcub::Traits<bool>::Lowest());
}

TEST(Traits, OfFloats) {
  check_key_traits<float>(hipcub::FLOATING_POINT, -FLT_MAX, FLT_MAX);
  check_key_traits<double>(hipcub::FLOATING_POINT, -DBL_MAX, DBL_MAX);
  check_key_traits(hipcub::FLOATING_POINT, __half(-65504.0F), __half(65504.0F));
  check_key_traits(hipcub::FLOATING_POINT, hip_bfloat16(-0x1.fep127F), hip_bfloat16(0x1.fep127F));
  check_key_traits(hipcub::FLOATING_POINT, __hip_bfloat16(-0x1.fep127F),
                   __hip_bfloat16(0x1.fep127F));
  EXPECT_EQ(hipcub::FpLimits<float>::Max(), FLT_MAX);
  EXPECT_EQ(hipcub::FpLimits<double>::Lowest(), -DBL_MAX);
}

TEST(Traits, OfOtherTypes) {
  static_assert(hipcub::Traits<Custom>::CATEGORY == hipcub::NOT_A_NUMBER);
  static_assert(!hipcub::Traits<Custom>::PRIMITIVE && !hipcub::Traits<Custom>::NULL_TYPE);
  static_assert(hipcub::NumericTraits<hipcub::NullType>::NULL_TYPE);
#ifdef HIPCUB_CUB_API  // A key that only CUB knows.
  static_assert(hipcub::Traits<__nv_fp8_e4m3>::CATEGORY == hipcub::FLOATING_POINT);
  EXPECT_EQ(hipcub::Traits<__nv_fp8_e4m3>::TwiddleIn(1), 0x81);
#endif
}

__global__ void read_traits(uint16_t* out) {
  using Traits = hipcub::Traits<Half>;
  out[0] = Traits::Max().bits;
  out[1] = Traits::TwiddleIn(Traits::Lowest().bits);
  out[2] = Traits::TwiddleOut(0x8001);
  out[3] = hipcub::Traits<int16_t>::Max();
}

TEST(Traits, FollowAUsersSpecialisationInAKernel) {
  const auto out = output<uint16_t>(4);
  run_kernel(read_traits, 1, 1, out.get());
  EXPECT_TRUE(equal(out.read(), {0x7bff, 0x0400, 1, 0x7fff}));
}

__global__ void read_warp_macros(unsigned* out) {
  HIPCUB_SHARED_MEMORY unsigned lanes[HIPCUB_DEVICE_WARP_THREADS];
  static_assert(HIPCUB_ARCH >= 0 && sizeof lanes <= HIPCUB_MAX_WARP_SIZE * sizeof(unsigned));
  lanes[0] = HIPCUB_WARP_THREADS;
  out[0] = lanes[0];
  out[1] = sizeof lanes / sizeof lanes[0];
}

TEST(Config, WarpWidthAgreesOnHostAndDevice) {
  static_assert(HIPCUB_WARP_SIZE_32 == 32 && HIPCUB_WARP_SIZE_64 == 64);
  static_assert(HIPCUB_VERSION ==
                HIPCUB_VERSION_MAJOR * 100000 + HIPCUB_VERSION_MINOR * 100 + HIPCUB_VERSION_PATCH);
  const unsigned threads = HIPCUB_HOST_WARP_THREADS;
  EXPECT_EQ(int(threads), hardware_warp_threads());
  const auto out = output<unsigned>(2);
  run_kernel(read_warp_macros, 1, 1, out.get());
  EXPECT_TRUE(equal(out.read(), {threads, threads}));
}

#define SPELLING_OF(...) #__VA_ARGS__
#define EXPANSION_OF(...) SPELLING_OF(__VA_ARGS__)

TEST(Config, NamesAndQualifiers) {
  EXPECT_STREQ(EXPANSION_OF(HIPCUB_NAMESPACE), "hipcub");
  EXPECT_EQ(hipcub::added_by_a_user(20), 41);
}

TEST(Config, DeprecationMacrosAreAttributes) {
  EXPECT_STREQ(EXPANSION_OF(HIPCUB_DEPRECATED), "[[deprecated]]");
  EXPECT_STREQ(EXPANSION_OF(HIPCUB_DEPRECATED_BECAUSE("old")), "[[deprecated(\"old\")]]");
}

TEST(Debug, PrintsOnlyErrors) {
  testing::internal::CaptureStderr();
  EXPECT_EQ(HipcubDebug(hipSuccess), hipSuccess);
  EXPECT_EQ(hipcub::Debug(hipErrorInvalidValue, "file.cpp", 7), hipErrorInvalidValue);
  EXPECT_EQ(
      testing::internal::GetCapturedStderr(),
      std::string("HIP error 1 [file.cpp, 7]: ") + hipGetErrorString(hipErrorInvalidValue) + "\n");
}

TEST(Debug, LogNamesItsPlace) {
  testing::internal::CaptureStdout();
  hipcub::Log("hello", "file.cpp", 7);
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "hipcub: hello [file.cpp:7]\n");

  testing::internal::CaptureStdout();
  const int line = __LINE__ + 1;
  HipcubLog("hello");
  EXPECT_EQ(testing::internal::GetCapturedStdout(),
            "hipcub: hello [" __FILE__ ":" + std::to_string(line) + "]\n");
}

TEST(Device, AnswersAsTheRuntimeDoes) {
  EXPECT_EQ(hipcub::DeviceCountCachedValue(), hipcub::DeviceCountUncached());
  int device = -1;
  int count = 0;
  hipDeviceProp_t properties;
  check(hipGetDevice(&device));
  check(hipGetDeviceCount(&count));
  check(hipGetDeviceProperties(&properties, device));
  EXPECT_EQ(hipcub::CurrentDevice(), device);
  EXPECT_EQ(hipcub::DeviceCount(), count);
  EXPECT_EQ(hipcub::DeviceCountUncached(), count);

  std::vector<int> sm(4);
  check(hipcub::SmVersion(sm[0]));
  check(hipcub::SmVersion(sm[1], device));
  check(hipcub::SmVersionUncached(sm[2]));
  check(hipcub::SmVersionUncached(sm[3], device));
  EXPECT_TRUE(equal(sm, std::vector<int>(4, properties.major * 100 + properties.minor * 10)));

  std::vector<int> ptx(4);
  check(hipcub::PtxVersion(ptx[0]));
  check(hipcub::PtxVersion(ptx[1], device));
  check(hipcub::PtxVersionUncached(ptx[2]));
  check(hipcub::PtxVersionUncached(ptx[3], device));
  EXPECT_TRUE(equal(ptx, std::vector<int>(4, ptx[0])));
  EXPECT_TRUE(0 < ptx[0] && ptx[0] <= sm[0]);

  {
    const hipcub::SwitchDevice scope(count - 1);
    EXPECT_EQ(hipcub::CurrentDevice(), count - 1);
  }
  EXPECT_EQ(hipcub::CurrentDevice(), device);
}

template <int StaticBytes>
__global__ void touch_last_shared_bytes(int dynamic_bytes, int* sum) {
  __shared__ volatile char fixed[StaticBytes];
  extern __shared__ volatile char dynamic_part[];
  fixed[StaticBytes - 1 - threadIdx.x] = 3;
  dynamic_part[dynamic_bytes - 1] = 4;
  *sum = fixed[StaticBytes - 1] + dynamic_part[dynamic_bytes - 1];
}

TEST(Device, DynamicSharedMemoryIsWhatTheStaticLeaves) {
  const auto kernel = touch_last_shared_bytes<4096>;
  int bytes = 0;
  check(hipcub::MaxPotentialDynamicSmemBytes(bytes, kernel));
  int bytes_beside_less = 0;
  check(hipcub::MaxPotentialDynamicSmemBytes(bytes_beside_less, touch_last_shared_bytes<1024>));
  EXPECT_EQ(bytes_beside_less - bytes, 3072);
  EXPECT_GE(bytes, 60000 - 4096);

#ifndef HIPCUB_ROCPRIM_API  // Only there a kernel has to ask for more than 48 KB.
  check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes));
#endif
  const auto sum = output<int>(1);
  kernel<<<1, 1, bytes>>>(bytes, sum.get());
  check(hipGetLastError());
  EXPECT_TRUE(equal(sum.read(), {7}));
}

TEST(Device, DynamicSharedMemoryOfNoKernelIsAnError) {
  int bytes = 0;
  EXPECT_NE(hipcub::MaxPotentialDynamicSmemBytes(bytes, static_cast<void (*)()>(nullptr)),
            hipSuccess);
  EXPECT_EQ(bytes, -1);
  static_cast<void>(hipGetLastError());
}

TEST(Device, OccupancyFallsWithSharedMemory) {
  int blocks = 0;
  check(hipcub::MaxSmOccupancy(blocks, reverse, 64));
  int blocks_with_shared = 0;
  check(hipcub::MaxSmOccupancy(blocks_with_shared, reverse, 64, 40000));
  EXPECT_TRUE(0 < blocks_with_shared && blocks_with_shared < blocks);
}

TEST(Device, SyncStreamWaits) {
  const auto buffer = in_out<int>({5});
  restore_buffers();
  hipStream_t stream = nullptr;
  check(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  check(hipMemsetAsync(buffer.get(), 0, sizeof(int), stream));
  check(hipcub::SyncStream(stream));
  EXPECT_EQ(hipStreamQuery(stream), hipSuccess);
  EXPECT_EQ(buffer.read()[0], 0);
  check(hipStreamDestroy(stream));
}

TEST(AliasTemporaries, AlignsPartsWithinTheStorage) {
  void* parts[3] = {};
  const size_t sizes[3] = {1000, 0, 4};
  size_t bytes = 0;
  const hipError_t error = hipcub::AliasTemporaries(nullptr, bytes, parts, sizes);  // Sets bytes.
  check(error);

  std::vector<char> memory(bytes + 256);
  for (char* storage = memory.data(); storage < memory.data() + 256; ++storage) {
    size_t too_few = bytes - 1;
    ASSERT_EQ(hipcub::AliasTemporaries(storage, too_few, parts, sizes), hipErrorInvalidValue);
    check(hipcub::AliasTemporaries(storage, bytes, parts, sizes));
    char* unused = storage;
    for (int i = 0; i < 3; ++i) {
      ASSERT_TRUE(parts[i] >= unused && reinterpret_cast<uintptr_t>(parts[i]) % 256 == 0);
      unused = static_cast<char*>(parts[i]) + sizes[i];
    }
    ASSERT_TRUE(unused <= storage + bytes);
  }
}

using Allocator = hipcub::CachingDeviceAllocator;

void* allocate(Allocator& allocator, size_t bytes, hipStream_t stream = nullptr) {
  void* block = nullptr;
  check(allocator.DeviceAllocate(&block, bytes, stream));
  return block;
}

size_t live_bytes(Allocator& allocator) {
  return allocator.cached_bytes[hipcub::CurrentDevice()].live;
}

size_t free_bytes(Allocator& allocator) {
  return allocator.cached_bytes[hipcub::CurrentDevice()].free;
}

hipError_t use_scratch(hipcub::CachingDeviceAllocator& allocator, size_t bytes,
                       hipStream_t stream) {
  void* scratch = nullptr;
  if (hipError_t error = allocator.DeviceAllocate(&scratch, bytes, stream)) return error;
  const hipError_t work = hipMemsetAsync(scratch, 0, bytes, stream);
  const hipError_t release = allocator.DeviceFree(scratch);  // Need not wait for the stream.
  return work != hipSuccess ? work : release;
}

TEST(Allocator, ReusesABlockOfTheSameBin) {
  Allocator allocator;
  check(use_scratch(allocator, 1000, nullptr));
  check(use_scratch(allocator, 3000, nullptr));
  EXPECT_EQ(allocator.cached_blocks.size(), 1U);
  EXPECT_EQ(free_bytes(allocator), 4096U);
  EXPECT_EQ(allocator.max_cached_bytes, 6291455U);
}

TEST(Allocator, RoundsUpToBinsAndCachesNothingAboveThem) {
  Allocator allocator(3U, 2, 4, Allocator::INVALID_SIZE, false, false);
  const int device = hipcub::CurrentDevice();
  const size_t requested[] = {0, 9, 10, 81, 82};
  const size_t granted[] = {9, 9, 27, 81, 82};
  for (int i = 0; i < 5; ++i) {
    void* block = nullptr;
    check(allocator.DeviceAllocate(device, &block, requested[i]));
    EXPECT_EQ(live_bytes(allocator), granted[i]);
    check(hipMemset(block, 0, granted[i]));
    check(allocator.DeviceFree(device, block));
  }
  EXPECT_EQ(free_bytes(allocator), 9U + 27 + 81);
  check(allocator.FreeAllCached());
  EXPECT_TRUE(allocator.cached_blocks.empty() && allocator.live_blocks.empty());
  EXPECT_EQ(free_bytes(allocator), 0U);
}

TEST(Allocator, CachesUpToItsLimit) {
  Allocator allocator(2U);
  check(allocator.SetMaxCachedBytes(2048));
  for (void* block :
       {allocate(allocator, 1024), allocate(allocator, 1000), allocate(allocator, 513)}) {
    check(allocator.DeviceFree(block));
  }
  EXPECT_EQ(free_bytes(allocator), 2048U);
  check(allocator.SetMaxCachedBytes(0));
  EXPECT_EQ(allocator.cached_blocks.size(), 2U);
}

TEST(Allocator, EmptiesItsCacheBeforeItGivesUp) {
  Allocator allocator;
  check(allocator.DeviceFree(allocate(allocator, 100)));
  void* block = &allocator;
  EXPECT_EQ(allocator.DeviceAllocate(&block, size_t{1} << 50), hipErrorOutOfMemory);
  static_cast<void>(hipGetLastError());
  EXPECT_EQ(block, nullptr);
  EXPECT_TRUE(allocator.cached_blocks.empty() && allocator.live_blocks.empty());
}

TEST(Allocator, KeepsABlockFromOtherStreamsUntilItsWorkIsDone) {
  constexpr size_t kBytes = 1 << 20;
  const auto result = output<uint8_t>(kBytes);
  restore_buffers();
  hipStream_t streams[2];
  for (hipStream_t& stream : streams)
    check(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));

  Allocator allocator;
  void* const first = allocate(allocator, kBytes, streams[0]);
  check(hipMemsetAsync(first, 1, kBytes, streams[0]));
  for (int i = 0; i < 100; ++i) {
    check(hipMemcpyAsync(result.get(), first, kBytes, hipMemcpyDeviceToDevice, streams[0]));
  }
  check(allocator.DeviceFree(first));
  void* const second = allocate(allocator, kBytes, streams[1]);
  check(hipMemsetAsync(second, 2, kBytes, streams[1]));
  check(allocator.DeviceFree(second));
  check(hipDeviceSynchronize());
  EXPECT_TRUE(equal(result.read(), std::vector<uint8_t>(kBytes, 1)));

  void* const third = allocate(allocator, kBytes);
  EXPECT_TRUE(third == first || third == second);
  check(allocator.DeviceFree(third));
  for (hipStream_t stream : streams) check(hipStreamDestroy(stream));
}

TEST(Allocator, NeverGivesTwoThreadsOneBlock) {
  Allocator allocator;
  const auto use_blocks = [&allocator](int mark) {
    for (int round = 0; round < 200; ++round) {
      void* const block = allocate(allocator, round % 2 == 0 ? 100 : 1000);
      int found = 0;
      check(hipMemcpy(block, &mark, sizeof mark, hipMemcpyHostToDevice));
      std::this_thread::yield();
      check(hipMemcpy(&found, block, sizeof found, hipMemcpyDeviceToHost));
      EXPECT_EQ(found, mark);
      check(allocator.DeviceFree(block));
    }
  };
  std::thread threads[4];
  for (int i = 0; i < 4; ++i) threads[i] = std::thread(use_blocks, i + 1);
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(live_bytes(allocator), 0U);
  EXPECT_LE(allocator.cached_blocks.size(), 8U);
}

TEST(Allocator, RefusesMisuse) {
  void* block = nullptr;
  EXPECT_EQ(Allocator(1U).DeviceAllocate(&block, 10), hipErrorInvalidValue);
  Allocator allocator;
  EXPECT_EQ(allocator.DeviceAllocate(nullptr, 10), hipErrorInvalidValue);
  EXPECT_EQ(allocator.DeviceFree(nullptr), hipSuccess);
  block = allocate(allocator, 10);
  check(allocator.DeviceFree(block));
  EXPECT_EQ(allocator.DeviceFree(block), hipErrorInvalidValue);
  EXPECT_EQ(allocator.cached_blocks.size(), 1U);
}

TEST(Allocator, PrintsEachEventWhenAsked) {
  testing::internal::CaptureStdout();
  {
    Allocator allocator(false, true);
    for (int i = 0; i < 2; ++i) check(use_scratch(allocator, 10, nullptr));
  }
  const std::string log = testing::internal::GetCapturedStdout();
  for (const std::string event : {"allocated", "cached", "reused", "freed"}) {
    EXPECT_NE(log.find(event + " 512 bytes"), std::string::npos) << log;
  }
}

TEST(Allocator, ComputesPowers) {
  EXPECT_EQ(Allocator::IntPow(3, 4), 81U);
  EXPECT_EQ(Allocator::IntPow(7, 0), 1U);
  const auto nearest = [](unsigned base, size_t value) {
    std::pair<unsigned, size_t> found;
    Allocator().NearestPowerOf(found.first, found.second, base, value);
    return found;
  };
  EXPECT_EQ(nearest(4, 100), std::pair(4U, size_t{256}));
  EXPECT_EQ(nearest(4, 64), std::pair(3U, size_t{64}));
  EXPECT_EQ(nearest(8, ~size_t{0} - 1), std::pair(64U, ~size_t{0}));
}

TEST(Allocator, ListsItsBlocksBySizeAndAddress) {
  Allocator allocator;
  void* const large = allocate(allocator, 5000);
  const Allocator::BusyBlocks& live = allocator.live_blocks;
  const auto found = live.find(Allocator::BlockDescriptor(large, hipcub::CurrentDevice()));
  ASSERT_TRUE(found != live.end());
  EXPECT_EQ(found->bin, 5U);
  check(allocator.DeviceFree(large));
  check(use_scratch(allocator, 10, nullptr));
  EXPECT_EQ(allocator.cached_blocks.begin()->bytes, 512U);
}

TEST(Allocator, CachesNoBlockOfAnotherThreadsOwnStream) {
  Allocator allocator;
  void* const foreign = allocate(allocator, 10, hipStreamPerThread);
  std::thread([&] { check(allocator.DeviceFree(foreign)); }).join();
  EXPECT_EQ(free_bytes(allocator) + live_bytes(allocator), 0U);
  check(use_scratch(allocator, 10, hipStreamPerThread));
  EXPECT_EQ(free_bytes(allocator), 512U);
}

}  // namespace
}  // namespace test
