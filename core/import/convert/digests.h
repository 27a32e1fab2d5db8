#pragma once

#include "core/map/import_record.h"

/// Digests are saved in maps, so they must stay the same for ever, and on every platform.
namespace carom {

/// Of its shapes and their place, or of its bounds when it has none.
Digest shapeDigestOf(const MapObject& object);

ImportedObject recordOf(const MapObject& object, std::string from);

/// 64-bit FNV-1a.
Digest digestOfText(std::string_view text);

/// Whether the name was added, removed or given another digest.
bool differ(const Digests& was, const Digests& now, const std::string& name);

} // namespace carom
