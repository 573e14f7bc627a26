// What the runtime and the driver say about the device and the kernels.
#include <cuda.h>

#include "test/support/cuda_source.cuh"

int capability_in_a_host_file();
int ptx_version_in_a_host_file(const void* kernel);

namespace {

using test::check;

__global__ void read_architecture(int* architecture) {
#ifdef __CUDA_ARCH__
  *architecture = __CUDA_ARCH__;
#else
  *architecture = 0;
#endif
}

cudaDeviceProp properties() {
  cudaDeviceProp found;
  check(cudaGetDeviceProperties(&found, 0));
  return found;
}

int attribute(cudaDeviceAttr which) {
  int value = -1;
  EXPECT_EQ(cudaDeviceGetAttribute(&value, which, 0), cudaSuccess) << "attribute " << which;
  return value;
}

// The suites are built for the GPU that they run on.
TEST(Architecture, EveryQueryAgreesWithTheKernels) {
  const test::DeviceArray<int> compiled(1);
  read_architecture<<<1, 1>>>(compiled.get());
  const int version = compiled.read()[0] / 10;
  const auto* const kernel = reinterpret_cast<const void*>(read_architecture);

  EXPECT_EQ(10 * properties().major + properties().minor, version);
  EXPECT_EQ(10 * attribute(cudaDevAttrComputeCapabilityMajor) +
                attribute(cudaDevAttrComputeCapabilityMinor),
            version);
  cudaFuncAttributes attributes;
  check(cudaFuncGetAttributes(&attributes, read_architecture));
  EXPECT_EQ(attributes.ptxVersion, version);
  EXPECT_EQ(attributes.binaryVersion, version);
  EXPECT_EQ(attributes.preferredShmemCarveout, cudaSharedmemCarveoutDefault);
  EXPECT_EQ(capability_in_a_host_file(), version);
  EXPECT_EQ(ptx_version_in_a_host_file(kernel), version);

  int found = 0, minor = 0;
  CUfunction function = nullptr;
  check(cudaGetFuncBySymbol(&function, kernel));
  for (const auto which : {CU_FUNC_ATTRIBUTE_PTX_VERSION, CU_FUNC_ATTRIBUTE_BINARY_VERSION}) {
    ASSERT_EQ(cuFuncGetAttribute(&found, which, function), CUDA_SUCCESS);
    EXPECT_EQ(found, version);
  }
  ASSERT_EQ(cuDeviceGetAttribute(&found, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0),
            CUDA_SUCCESS);
  EXPECT_EQ(found, version / 10);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  ASSERT_EQ(cuDeviceComputeCapability(&found, &minor, 0), CUDA_SUCCESS);
#pragma GCC diagnostic pop
  EXPECT_EQ(10 * found + minor, version);
}

TEST(Properties, MeanWhatTheyMeanInCuda) {
  const cudaDeviceProp device = properties();
  EXPECT_EQ(device.unifiedAddressing, 1);
  EXPECT_GE(device.sharedMemPerMultiprocessor, device.sharedMemPerBlockOptin);
  EXPECT_LE(device.sharedMemPerMultiprocessor, 2 * device.sharedMemPerBlockOptin);
  int small_blocks = 0;
  check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&small_blocks, read_architecture, 32, 0));
  EXPECT_GE(device.maxBlocksPerMultiProcessor, small_blocks);
  unsigned flags = 0;
  check(cudaFree(nullptr));
  check(cudaGetDeviceFlags(&flags));
  EXPECT_NE(flags & cudaDeviceMapHost, 0U);
}

TEST(Properties, AgreeWithTheAttributes) {
  const cudaDeviceProp device = properties();
#define SAME(name, member) \
  EXPECT_EQ(size_t(attribute(cudaDevAttr##name)), size_t(device.member)) << #name
  SAME(AsyncEngineCount, asyncEngineCount);
  SAME(CanMapHostMemory, canMapHostMemory);
  SAME(CanUseHostPointerForRegisteredMem, canUseHostPointerForRegisteredMem);
  SAME(ComputePreemptionSupported, computePreemptionSupported);
  SAME(ConcurrentKernels, concurrentKernels);
  SAME(ConcurrentManagedAccess, concurrentManagedAccess);
  SAME(CooperativeLaunch, cooperativeLaunch);
  SAME(DirectManagedMemAccessFromHost, directManagedMemAccessFromHost);
  SAME(EccEnabled, ECCEnabled);
  SAME(GlobalL1CacheSupported, globalL1CacheSupported);
  SAME(GlobalMemoryBusWidth, memoryBusWidth);
  SAME(HostNativeAtomicSupported, hostNativeAtomicSupported);
  SAME(HostRegisterSupported, hostRegisterSupported);
  SAME(Integrated, integrated);
  SAME(IsMultiGpuBoard, isMultiGpuBoard);
  SAME(L2CacheSize, l2CacheSize);
  SAME(LocalL1CacheSupported, localL1CacheSupported);
  SAME(ManagedMemory, managedMemory);
  SAME(MaxAccessPolicyWindowSize, accessPolicyMaxWindowSize);
  SAME(MaxBlockDimX, maxThreadsDim[0]);
  SAME(MaxBlockDimY, maxThreadsDim[1]);
  SAME(MaxBlockDimZ, maxThreadsDim[2]);
  SAME(MaxBlocksPerMultiprocessor, maxBlocksPerMultiProcessor);
  SAME(MaxGridDimX, maxGridSize[0]);
  SAME(MaxGridDimY, maxGridSize[1]);
  SAME(MaxGridDimZ, maxGridSize[2]);
  SAME(MaxPersistingL2CacheSize, persistingL2CacheMaxSize);
  SAME(MaxPitch, memPitch);
  SAME(MaxRegistersPerBlock, regsPerBlock);
  SAME(MaxRegistersPerMultiprocessor, regsPerMultiprocessor);
  SAME(MaxSharedMemoryPerBlock, sharedMemPerBlock);
  SAME(MaxSharedMemoryPerBlockOptin, sharedMemPerBlockOptin);
  SAME(MaxSharedMemoryPerMultiprocessor, sharedMemPerMultiprocessor);
  SAME(MaxSurface1DWidth, maxSurface1D);
  SAME(MaxSurfaceCubemapWidth, maxSurfaceCubemap);
  SAME(MaxTexture1DLayeredWidth, maxTexture1DLayered[0]);
  SAME(MaxTexture1DWidth, maxTexture1D);
  SAME(MaxTexture2DWidth, maxTexture2D[0]);
  SAME(MaxTexture3DDepth, maxTexture3D[2]);
  SAME(MaxThreadsPerBlock, maxThreadsPerBlock);
  SAME(MaxThreadsPerMultiProcessor, maxThreadsPerMultiProcessor);
  SAME(MemoryPoolsSupported, memoryPoolsSupported);
  SAME(MultiProcessorCount, multiProcessorCount);
  SAME(PageableMemoryAccess, pageableMemoryAccess);
  SAME(PciBusId, pciBusID);
  SAME(PciDeviceId, pciDeviceID);
  SAME(PciDomainId, pciDomainID);
  SAME(ReservedSharedMemoryPerBlock, reservedSharedMemPerBlock);
  SAME(StreamPrioritiesSupported, streamPrioritiesSupported);
  SAME(SurfaceAlignment, surfaceAlignment);
  SAME(TccDriver, tccDriver);
  SAME(TextureAlignment, textureAlignment);
  SAME(TexturePitchAlignment, texturePitchAlignment);
  SAME(TotalConstantMemory, totalConstMem);
  SAME(UnifiedAddressing, unifiedAddressing);
  SAME(WarpSize, warpSize);
#undef SAME
}

TEST(Limits, TheBufferOfPrintfCanBeSized) {
  size_t bytes = 0;
  check(cudaDeviceGetLimit(&bytes, cudaLimitPrintfFifoSize));
  EXPECT_GE(bytes, size_t{1} << 20);
  check(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 32 << 20));
  check(cudaDeviceGetLimit(&bytes, cudaLimitPrintfFifoSize));
  EXPECT_GE(bytes, size_t{32} << 20);
}

TEST(Occupancy, TakesALimitOfAnyIntegerType) {
  int blocks = 0, threads = 0;
  check(cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, read_architecture, 0, 128U));
  EXPECT_EQ(threads, 128);
  check(cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, read_architecture, 0, size_t{64}));
  EXPECT_EQ(threads, 64);
}

int current_device() {
  CUdevice device = -1;
  EXPECT_EQ(cuCtxGetDevice(&device), CUDA_SUCCESS);
  return device;
}

TEST(Contexts, ChooseTheDeviceUntilTheyArePopped) {
  int count = 0;
  check(cudaGetDeviceCount(&count));
  check(cudaSetDevice(0));
  const int last = count - 1;
  CUcontext context = nullptr, popped = nullptr;
  ASSERT_EQ(cuDevicePrimaryCtxRetain(&context, last), CUDA_SUCCESS);
  ASSERT_EQ(cuCtxPushCurrent(context), CUDA_SUCCESS);
  EXPECT_EQ(current_device(), last);
  ASSERT_EQ(cuCtxPopCurrent(&popped), CUDA_SUCCESS);
  EXPECT_EQ(popped, context);
  EXPECT_EQ(current_device(), 0);
  ASSERT_EQ(cuDevicePrimaryCtxRelease(last), CUDA_SUCCESS);

#if CUDA_VERSION >= 13000
  ASSERT_EQ(cuCtxCreate(&context, nullptr, 0, last), CUDA_SUCCESS);
#else
  ASSERT_EQ(cuCtxCreate(&context, 0, last), CUDA_SUCCESS);
#endif
  EXPECT_EQ(current_device(), last);
  ASSERT_EQ(cuCtxDestroy(context), CUDA_SUCCESS);
  EXPECT_EQ(current_device(), 0);
}

TEST(Contexts, ThePrimaryOneTakesFlags) {
  ASSERT_EQ(cuInit(0), CUDA_SUCCESS);
  ASSERT_EQ(cuDevicePrimaryCtxSetFlags(0, CU_CTX_SCHED_YIELD), CUDA_SUCCESS);
  unsigned flags = 0;
  int is_active = 0;
  ASSERT_EQ(cuDevicePrimaryCtxGetState(0, &flags, &is_active), CUDA_SUCCESS);
  EXPECT_EQ(flags & cudaDeviceScheduleMask, unsigned{CU_CTX_SCHED_YIELD});
}

TEST(DriverCalls, AreFoundByName) {
  void* found = nullptr;
  cudaDriverEntryPointQueryResult status = cudaDriverEntryPointSymbolNotFound;
  check(cudaGetDriverEntryPointByVersion("cuDeviceGetAttribute", &found, 12000,
                                         cudaEnablePerThreadDefaultStream, &status));
  ASSERT_EQ(status, cudaDriverEntryPointSuccess);
  const auto get_attribute = reinterpret_cast<decltype(&cuDeviceGetAttribute)>(found);
  int value = 0;
  EXPECT_EQ(get_attribute(&value, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0), CUDA_SUCCESS);
  EXPECT_EQ(value, 32);

  check(
      cudaGetDriverEntryPointByVersion("cuNoSuchCall", &found, 12000, cudaEnableDefault, &status));
  EXPECT_EQ(status, cudaDriverEntryPointSymbolNotFound);
  EXPECT_EQ(found, nullptr);
}

TEST(DriverCalls, OfAFutureVersionAreRefused) {
  void* found = nullptr;
  CUdriverProcAddressQueryResult status;
  EXPECT_EQ(cuGetProcAddress("cuInit", &found, 99000, 0, &status), CUDA_ERROR_INVALID_VALUE);
}

TEST(DriverCalls, DecompressOnlyWhereTheDeviceSaysSo) {
  check(cudaFree(nullptr));
  int algorithms = -1;
  ASSERT_EQ(cuDeviceGetAttribute(&algorithms, CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK, 0),
            CUDA_SUCCESS);
  if (algorithms != CU_MEM_DECOMPRESS_UNSUPPORTED) GTEST_SKIP() << "this GPU has the engine";
  const test::DeviceArray<cuuint32_t> words(3);
  CUmemDecompressParams job = {};
  job.src = words.get();
  job.dst = words.get() + 1;
  job.dstActBytes = words.get() + 2;
  job.srcNumBytes = job.dstNumBytes = sizeof(cuuint32_t);
  job.algo = CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY;
  size_t failed = 0;
  EXPECT_NE(cuMemBatchDecompressAsync(&job, 1, 0, &failed, nullptr), CUDA_SUCCESS);
}

TEST(Devices, CanBeInitialisedWithoutBecomingCurrent) {
  int count = 0, current = -1;
  check(cudaGetDeviceCount(&count));
  check(cudaInitDevice(count - 1, 0, 0));
  check(cudaGetDevice(&current));
  EXPECT_EQ(current, 0);
  EXPECT_EQ(cudaInitDevice(count, 0, 0), cudaErrorInvalidDevice);
  EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidDevice);
}

TEST(Devices, HaveTheNewerAttributesOfTheirProperties) {
  const cudaDeviceProp known = properties();
  const std::pair<cudaDeviceAttr, int> pairs[] = {
      {cudaDevAttrClusterLaunch, known.clusterLaunch},
      {cudaDevAttrDeferredMappingCudaArraySupported, known.deferredMappingCudaArraySupported},
      {cudaDevAttrGPUDirectRDMASupported, known.gpuDirectRDMASupported},
      {cudaDevAttrHostRegisterReadOnlySupported, known.hostRegisterReadOnlySupported},
      {cudaDevAttrIpcEventSupport, known.ipcEventSupported},
      {cudaDevAttrSparseCudaArraySupported, known.sparseCudaArraySupported},
      {cudaDevAttrTimelineSemaphoreInteropSupported, known.timelineSemaphoreInteropSupported}};
  int value = -1;
  for (const auto& [attribute, expected] : pairs) {
    check(cudaDeviceGetAttribute(&value, attribute, 0));
    EXPECT_EQ(value, expected) << attribute;
  }
  check(cudaDeviceGetAttribute(&value, cudaDevAttrMemSyncDomainCount, 0));
  EXPECT_GE(value, 1);
}

}  // namespace
