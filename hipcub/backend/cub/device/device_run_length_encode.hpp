// Generated from scripts/forwarding-headers.txt.
#include "hipcub/device/device_run_length_encode.hpp"
