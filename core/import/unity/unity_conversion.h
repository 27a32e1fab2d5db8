#pragma once

#include "core/import/convert/conversion.h"

namespace carom {

/// Adds the import record to a map that was read from a Unity export.
Imported convertUnityMap(Map map);

} // namespace carom
