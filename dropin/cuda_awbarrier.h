// Generated from scripts/forwarding-headers.txt.
#include "cuda_awbarrier_primitives.h"
