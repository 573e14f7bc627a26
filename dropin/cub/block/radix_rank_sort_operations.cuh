// Generated from scripts/forwarding-headers.txt.
#include "crosscub/cub/decomposed_keys.hpp"
