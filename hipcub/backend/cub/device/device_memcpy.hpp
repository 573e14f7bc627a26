#include "hipcub/device/device_memcpy.hpp"
