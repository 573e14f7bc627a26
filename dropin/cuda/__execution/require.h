#include <cuda/execution>
