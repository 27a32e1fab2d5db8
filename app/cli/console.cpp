#include "app/cli/console.h"

#include "core/map/edit/pixels.h"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

namespace carom::cli {

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; }, '?');
    return text;
}

void say(const std::string& message) {
    std::cerr << printable(message) + '\n';
}

Exit refuse(const Error& error) {
    say(describe(error));
    return Exit::Unusable;
}

std::string_view spell(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

Units unitsOfSentences(const Map& map, bool metres) {
    return metres ? Units() : unitsOf(map.settings);
}

std::string problemLine(const std::string& file, const Problem& problem, const Units& units) {
    return fmt::format("{}: {}: {} [{}]", file, spell(problem.severity), describe(problem.message, units),
                       problem.message.phrase.code);
}

void sayFixed(const std::string& source, std::span<const Problem> problems, const std::string& output) {
    for (const Problem& problem : problems) {
        say(source + ": " + describe(problem.message));
    }
    if (!problems.empty()) {
        say(output + (problems.size() == 1 ? ": written with that mended." : ": written with those mended."));
    }
}

} // namespace carom::cli
