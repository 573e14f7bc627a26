// Launching kernels, and asking about their resources.
#include <algorithm>

#include "execute/launch.hpp"
#include "runtime/module.hpp"
#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

/// What stands between `<<<` and `>>>`.
struct Configuration {
  dim3 grid;
  dim3 block;
  std::size_t dynamic_lds_bytes;
  hipStream_t stream;
};

// A stack, because evaluating the arguments of one launch may make another.
thread_local std::vector<Configuration> pending_configurations;

Extent extent_of(dim3 size) { return {{size.x, size.y, size.z}}; }

bool fits_in_lds(const Kernel& kernel, std::size_t dynamic_bytes) {
  return dynamic_bytes <= kMaxLdsBytes && kernel.lds_bytes + dynamic_bytes <= kMaxLdsBytes;
}

hipError_t check_limits(const Kernel& kernel, Extent grid, Extent block, std::size_t dynamic_lds) {
  for (unsigned axis = 0; axis < 3; ++axis) {
    const u64 threads = u64{grid.size[axis]} * block.size[axis];
    if (threads == 0 || threads > std::numeric_limits<u32>::max() ||
        block.size[axis] > kMaxBlockThreads) {
      return hipErrorInvalidConfiguration;
    }
  }
  if (block.count() > kMaxBlockThreads) return hipErrorInvalidConfiguration;
  if (!fits_in_lds(kernel, dynamic_lds)) return hipErrorInvalidValue;
  return block.count() > kernel.max_block_threads ? hipErrorLaunchFailure : hipSuccess;
}

hipError_t copy_arguments(const Kernel& kernel, void** values, std::vector<std::byte>& segment) {
  segment.resize(kernel.argument_bytes);
  for (const KernelArgument& argument : kernel.arguments) {
    if (argument.is_hidden()) continue;
    if (values == nullptr) return hipErrorInvalidValue;
    std::memcpy(segment.data() + argument.offset, *values++, argument.size);
  }
  return hipSuccess;
}

/// The memory that both the host and the kernel have at hand: what its arguments point into, and
/// the `__managed__` variables.
std::vector<Region> likely_results(const AddressSpace& memory, const Launch& launch,
                                   const Module& module) {
  std::vector<Region> regions = module.managed_variables();
  for (std::size_t at = 0; at + sizeof(u64) <= launch.arguments.size(); at += sizeof(u64)) {
    const Region* region = memory.find(load<u64>(&launch.arguments[at]));
    if (region != nullptr && region->is_host_visible()) regions.push_back(*region);
  }
  return regions;
}

/// How many blocks a compute unit of the real hardware has registers and LDS for.
u64 blocks_per_unit(const Target& target, const Kernel& kernel, u64 threads,
                    std::size_t dynamic_lds) {
  if (threads > kernel.max_block_threads || !fits_in_lds(kernel, dynamic_lds)) return 0;
  const u64 registers = round_up(std::max(kernel.vector_registers, 1U), target.register_granule);
  const u64 waves =
      target.simds * std::min<u64>(target.waves_per_simd, target.registers_per_simd / registers);
  const u64 by_waves = waves * target.lanes / round_up(threads, target.lanes);
  return std::min(by_waves, kMaxLdsBytes / std::max<u64>(kernel.lds_bytes + dynamic_lds, 1));
}

/// Checks a launch on the current device, and makes its task.
hipError_t prepare_launch(Runtime& runtime, const hipKernelNodeParams& request, Task& task) {
  const LoadedKernel loaded = runtime.device.find_kernel(request.func);
  if (loaded.kernel == nullptr) return hipErrorInvalidDeviceFunction;
  const Kernel& kernel = *loaded.kernel;
  const Extent grid = extent_of(request.gridDim);
  const Extent block = extent_of(request.blockDim);
  const u32 dynamic_lds = request.sharedMemBytes;
  if (const hipError_t error = check_limits(kernel, grid, block, dynamic_lds)) return error;
  std::size_t stack_bytes = 0;
  if (const hipError_t error = hipDeviceGetLimit(&stack_bytes, hipLimitStackSize)) return error;
  Launch launch{&kernel,
                loaded.program,
                grid,
                block,
                dynamic_lds,
                {},
                current_device(),
                static_cast<u32>(stack_bytes)};
  if (runtime.kernels_with_known_occupancy.count(request.func) != 0) {
    launch.promised_blocks = kComputeUnits * blocks_per_unit(runtime.device.target(), kernel,
                                                             block.count(), dynamic_lds);
  }
  if (const hipError_t error = copy_arguments(kernel, request.kernelParams, launch.arguments)) {
    return error;
  }
  std::vector<Region> results = likely_results(runtime.device.memory(), launch, *loaded.owner);
  auto run = [&runtime, launch = std::move(launch), owner = loaded.owner] {
    runtime.device.run(launch);
  };
  task = {std::move(run), true, std::move(results)};
  return hipSuccess;
}

/// Runs `body(kernel, target)` as an API function.
template <class Body>
hipError_t with_kernel(const void* function, Body body) {
  return api_call([&](Runtime& runtime) {
    const Kernel* kernel = runtime.device.find_kernel(function).kernel;
    return kernel == nullptr ? hipErrorInvalidDeviceFunction
                             : body(*kernel, runtime.device.target());
  });
}

/// The same for a query of occupancy, whose answer the kernel's later launches may rely on.
template <class Body>
hipError_t promise_occupancy(const void* function, Body body) {
  LockedRuntime()->kernels_with_known_occupancy.insert(function);
  return with_kernel(function, body);
}

}  // namespace
}  // namespace hipemu

using namespace hipemu;

hipError_t __hipPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem,
                                      hipStream_t stream) {
  pending_configurations.push_back({gridDim, blockDim, sharedMem, stream});
  return note_status(hipSuccess);
}

hipError_t __hipPopCallConfiguration(dim3* gridDim, dim3* blockDim, size_t* sharedMem,
                                     hipStream_t* stream) {
  if (pending_configurations.empty()) return note_status(hipErrorMissingConfiguration);
  const Configuration& configuration = pending_configurations.back();
  *gridDim = configuration.grid;
  *blockDim = configuration.block;
  *sharedMem = configuration.dynamic_lds_bytes;
  *stream = configuration.stream;
  pending_configurations.pop_back();
  return note_status(hipSuccess);
}

hipError_t hipLaunchKernel(const void* function_address, dim3 numBlocks, dim3 dimBlocks,
                           void** args, size_t sharedMemBytes, hipStream_t stream) {
  return api_call([&](Runtime& runtime) {
    hipKernelNodeParams request{};
    request.func = const_cast<void*>(function_address);
    request.gridDim = numBlocks;
    request.blockDim = dimBlocks;
    request.kernelParams = args;
    request.sharedMemBytes = std::min<size_t>(sharedMemBytes, std::numeric_limits<u32>::max());
    Task task;
    if (const hipError_t error = prepare_launch(runtime, request, task)) return error;
    const Stream* queue = runtime.streams.find(stream);
    if (queue == nullptr || queue->device != current_device()) return hipErrorInvalidHandle;
    return runtime.streams.submit(stream, std::move(task), {hipGraphNodeTypeKernel});
  });
}

hipError_t hipGraphAddKernelNode(hipGraphNode_t* pGraphNode, hipGraph_t graph,
                                 const hipGraphNode_t* pDependencies, size_t numDependencies,
                                 const hipKernelNodeParams* pNodeParams) {
  return api_call([&](Runtime& runtime) {
    Graph* found = runtime.graphs.find(graph);
    if (found == nullptr || pGraphNode == nullptr || pNodeParams == nullptr ||
        (numDependencies > 0 && pDependencies == nullptr)) {
      return hipErrorInvalidValue;
    }
    std::vector<Node*> dependencies;
    for (size_t i = 0; i < numDependencies; ++i) {
      if (!found->holds(dependencies.emplace_back(Node::find(pDependencies[i])))) {
        return hipErrorInvalidValue;
      }
    }
    Task task;
    if (const hipError_t error = prepare_launch(runtime, *pNodeParams, task)) return error;
    Node* node = found->add(std::move(task), {hipGraphNodeTypeKernel}, std::move(dependencies));
    return answer(pGraphNode, node->handle());
  });
}

hipError_t hipFuncGetAttributes(hipFuncAttributes* attr, const void* func) {
  return with_kernel(func, [&](const Kernel& kernel, const Target& target) {
    hipFuncAttributes attributes{};
    attributes.binaryVersion = attributes.ptxVersion = 10 * target.major() + target.minor;
    attributes.localSizeBytes = kernel.scratch_bytes;
    attributes.sharedSizeBytes = kernel.lds_bytes;
    attributes.maxDynamicSharedSizeBytes = kMaxLdsBytes - kernel.lds_bytes;
    attributes.maxThreadsPerBlock = kernel.max_block_threads;
    attributes.numRegs = kernel.vector_registers;
    return answer(attr, attributes);
  });
}

// AMD kernels may use all of the LDS without asking, so the values are only checked.
hipError_t hipFuncSetAttribute(const void* func, hipFuncAttribute attr, int value) {
  return with_kernel(func, [&](const Kernel& kernel, const Target&) {
    const bool is_valid =
        attr == hipFuncAttributeMaxDynamicSharedMemorySize
            ? value >= 0 && fits_in_lds(kernel, value)
            : attr == hipFuncAttributePreferredSharedMemoryCarveout && value >= -1 && value <= 100;
    return is_valid ? hipSuccess : hipErrorInvalidValue;
  });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* numBlocks, const void* f,
                                                        int blockSize, size_t dynSharedMemPerBlk) {
  return promise_occupancy(f, [&](const Kernel& kernel, const Target& target) {
    if (blockSize <= 0) return hipErrorInvalidValue;
    return answer(numBlocks, blocks_per_unit(target, kernel, blockSize, dynSharedMemPerBlk));
  });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* numBlocks, const void* f,
                                                                 int blockSize,
                                                                 size_t dynSharedMemPerBlk,
                                                                 unsigned /*flags*/) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, f, blockSize, dynSharedMemPerBlk);
}

hipError_t hipOccupancyMaxPotentialBlockSize(int* gridSize, int* blockSize, const void* f,
                                             size_t dynSharedMemPerBlk, int blockSizeLimit) {
  return promise_occupancy(f, [&](const Kernel& kernel, const Target& target) {
    if (gridSize == nullptr || blockSize == nullptr) return hipErrorInvalidValue;
    u64 threads = kernel.max_block_threads;
    if (blockSizeLimit > 0) threads = std::min<u64>(threads, blockSizeLimit);
    *blockSize = threads;
    *gridSize = kComputeUnits * blocks_per_unit(target, kernel, threads, dynSharedMemPerBlk);
    return hipSuccess;
  });
}
