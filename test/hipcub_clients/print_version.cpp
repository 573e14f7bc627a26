// As CuPy's build does: a host program, without HIP or CUDA, that prints the version.
#include <cstdio>
#include <hipcub/hipcub_version.hpp>

// As PyTorch does.
#if HIPCUB_CCCL_VERSION < 200800 || HIPCUB_CCCL_VERSION >= 300000
#error "PyTorch would stop, or would look for libhipcxx."
#endif

int main() {
  printf("%d %d.%d.%d %d %d.%d.%d\n", HIPCUB_VERSION, HIPCUB_VERSION_MAJOR, HIPCUB_VERSION_MINOR,
         HIPCUB_VERSION_PATCH, HIPCUB_CCCL_VERSION, HIPCUB_CCCL_VERSION_MAJOR,
         HIPCUB_CCCL_VERSION_MINOR, HIPCUB_CCCL_VERSION_PATCH);
}
