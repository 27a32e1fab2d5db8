#pragma once

#include "core/map/compile/server_map.h"

#include <string>

namespace carom {

class JsonWriter;

/// The text of a saved map. Reading it and writing it again gives the same bytes.
std::string writeMap(const Map& map);

void writeMap(JsonWriter& writer, const Map& map);

/// The members of an export that come before its obstacles.
void writeServerHeader(JsonWriter& writer, const ServerMap& map);

/// The text of an export, which holds no key that the server does not declare.
std::string writeServerMap(const ServerMap& map);

} // namespace carom
