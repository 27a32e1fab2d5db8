#pragma once

#include <QString>

#include <string_view>

namespace carom::editor {

/// The heading over several problems with this code. It is the code itself if the kind has no name.
QString headingOfProblems(std::string_view code);

} // namespace carom::editor
