#pragma once

#include "core/base/message.h"
#include "core/map/map.h"

namespace carom {

/// Reads the clipboard's text, which writeMap made of a clipping. Any other map's text will do too.
Result<Map> readClipping(std::string_view text);

} // namespace carom
