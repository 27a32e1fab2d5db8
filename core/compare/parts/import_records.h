#pragma once

#include "core/map/import_record.h"

/// Compares and merges what maps remember of their imports.
namespace carom {

bool isSameRecord(const ImportRecord& a, const ImportRecord& b);

/// Takes the other side's changes into `own`. False if some of them clash, and there `own` stays as it was.
bool mergeRecord(ImportRecord& own, const ImportRecord& base, const ImportRecord& other);

} // namespace carom
