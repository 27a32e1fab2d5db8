#pragma once

#include <initializer_list>
#include <string_view>

namespace carom::fuzz {

/// Imports the bytes as a level that lies among the fixtures. If they are no level, imports the
/// fixture `host` with the bytes in place of the file that it names `guest`, for each guest. Each import is
/// done again as an update, and exercised. The host is read once, so a process may use only one.
void exerciseImport(std::string_view bytes, std::string_view host,
                    std::initializer_list<std::string_view> guests);

} // namespace carom::fuzz
