#pragma once

#include "core/import/convert/conversion.h"

namespace carom {

/// Brings a map up to date with a new import. Whatever the source has changed since the last one is taken
/// from it, and all else stays as it is in Carom. The map must hold a record. Keys are kept, so that the
/// result can be made an edit.
Result<Imported> updateFromImport(const Map& current, Imported fresh);

} // namespace carom
