// Generated from scripts/forwarding-headers.txt.
#include "cuda_pipeline_primitives.h"
