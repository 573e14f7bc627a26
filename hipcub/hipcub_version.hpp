// The version of hipCUB whose interface this library provides. Build systems read these lines as
// text, so they stay plain numbers.
#pragma once

#define HIPCUB_VERSION 400200
#define HIPCUB_VERSION_MAJOR 4
#define HIPCUB_VERSION_MINOR 2
#define HIPCUB_VERSION_PATCH 0
