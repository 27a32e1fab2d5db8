#pragma once

#include "core/map/import_record.h"

namespace carom {

/// Whether a fresh import, made with the choices of the last, gives anything that the last did not.
bool differsFromLast(const ImportRecord& last, const ImportRecord& fresh);

} // namespace carom
