#pragma once

#include "core/import/source/importer_descriptor.h"

namespace carom {

extern const Importer ldtkImporter;

} // namespace carom
