// Generated from scripts/forwarding-headers.txt.
#include <thrust/execution_policy.h>
