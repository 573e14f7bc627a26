#include "hipcub/device/device_scan.hpp"
