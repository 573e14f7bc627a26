// The library's macros, and the `hip*` runtime names on either vendor.
#pragma once

#include "hipcub/core/config.hpp"
#include "hipcub/core/runtime.hpp"
