#pragma once

#include "core/import/source/importer_descriptor.h"

namespace carom {

void readLdtkArt(SourceFile& file, const ImportRequest& request, ArtBuilder& builder);

} // namespace carom
