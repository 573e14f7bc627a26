// Generated from scripts/forwarding-headers.txt.
#include <cuda/execution>
