#pragma once

#include "app/cli/commands.h"
#include "core/checks/problem.h"

#include <iosfwd>

namespace carom::cli {

/// Replaces control characters, so that text from a file stays one line and cannot steer the terminal.
std::string printable(std::string text);

/// Writes a line to standard error.
void say(const std::string& message);

/// Prints the error, and returns Exit::Unusable.
Exit refuse(const Error& error);

std::string_view spell(Severity severity);

/// The units of the sentences about a map. Arguments and machine-readable values are always in metres.
Units unitsOfSentences(const Map& map, bool metres);

/// "FILE: error: MESSAGE [code]".
std::string problemLine(const std::string& file, const Problem& problem, const Units& units = {});

/// Lists the problems of the source's spelling, and says that the output is free of them.
void sayFixed(const std::string& source, std::span<const Problem> problems, const std::string& output);

} // namespace carom::cli
