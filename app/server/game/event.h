#pragma once

#include <string>
#include <string_view>

namespace carom::server {

/// A line of the server's log: a word, then key=value pairs.
class Event {
public:
    explicit Event(std::string_view what) : line_(what) {}

    /// Quotes any text but a plain word, so that a name cannot forge a pair or a line.
    Event& with(std::string_view key, std::string_view text);
    /// To three decimals.
    Event& with(std::string_view key, double number);
    Event& with(std::string_view key, std::size_t count) { return with(key, std::to_string(count)); }

    const std::string& line() const { return line_; }

private:
    std::string line_;
};

} // namespace carom::server
