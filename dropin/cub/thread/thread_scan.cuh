// Generated from scripts/forwarding-headers.txt.
#include "crosscub/cub/primitives.hpp"
