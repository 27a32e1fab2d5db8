#pragma once

#include "core/base/text.h"
#include "core/map/properties.h"

#include <CLI/CLI.hpp>

namespace carom {

/// Takes a number in a range. Unlike the parser's own reading, "010" is ten and "nan" is no number.
template <class Number, class Target>
CLI::Option* addNumber(CLI::App& command, const std::string& flag, Target& target, Range range,
                       const std::string& help) {
    const auto take = [&target, flag, range](const CLI::results_t& texts) {
        const auto number = parseNumber(texts.front());
        if (!number || !checkRange(*number, range) ||
            static_cast<double>(static_cast<Number>(*number)) != *number) {
            throw CLI::ValidationError(
                flag,
                std::string(std::is_integral_v<Number> ? "Expected a whole number" : "Expected a number") +
                    " from " + formatNumber(range.min) + " to " + formatNumber(range.max) + ".");
        }
        target = static_cast<Number>(*number);
        return true;
    };
    return command.add_option(flag, CLI::callback_t(take), help)
        ->type_name(std::is_integral_v<Number> ? "N" : "NUMBER");
}

} // namespace carom
