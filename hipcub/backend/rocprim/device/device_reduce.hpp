#include "hipcub/device/device_reduce.hpp"
