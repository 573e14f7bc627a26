// Generated from scripts/forwarding-headers.txt.
#include "hipcub/device/device_copy.hpp"
