#include "hipcub/thread/thread_operators.hpp"
