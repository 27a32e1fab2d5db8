#pragma once

#include "core/map/compile/server_map.h"

#include <string>

namespace carom {

class JsonWriter;

/// The text of a saved map. Reading it and writing it again gives the same bytes.
std::string writeMap(const Map& map);

void writeMap(JsonWriter& writer, const Map& map);

/// Leaves out all that is at its default, for a map that holds only one thing.
void writeExcerpt(JsonWriter& writer, const Map& map);

/// A map that was plain server JSON, in that form again: with its unknown keys, but no `carom` of its own.
std::string writePlainMap(const Map& map);

/// The members of an export that come before its obstacles.
void writeServerHeader(JsonWriter& writer, const ServerMap& map);

/// The text of an export, which holds no key that the server does not declare.
std::string writeServerMap(const ServerMap& map);

} // namespace carom
