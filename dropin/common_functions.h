// Generated from scripts/forwarding-headers.txt.
#include "cuda_runtime.h"
