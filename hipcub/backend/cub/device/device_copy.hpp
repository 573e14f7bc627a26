#include "hipcub/device/device_copy.hpp"
