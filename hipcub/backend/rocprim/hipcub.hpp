#include "hipcub/hipcub.hpp"
