// Generated from scripts/forwarding-headers.txt.
#include "hipcub/block/block_run_length_decode.hpp"
