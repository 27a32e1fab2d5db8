#include "core/sim/party.h"

#include "core/base/text.h"

#include <charconv>

namespace carom {
namespace {

constexpr std::string_view terrainPrefix = "terrain:";

template <class Integer>
std::optional<Integer> parseInteger(std::string_view text) {
    Integer value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

} // namespace

std::string spell(const Party& party) {
    if (const auto* cell = std::get_if<Cell>(&party)) {
        return std::string(terrainPrefix) + std::to_string(cell->column) + ":" + std::to_string(cell->row);
    }
    return std::to_string(toInteger(std::get<ObjectId>(party)));
}

std::optional<Party> parseParty(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    if (!equalsIgnoringCase(text.substr(0, terrainPrefix.size()), terrainPrefix)) {
        const auto id = parseInteger<std::int64_t>(text);
        return id ? std::optional<Party>(ObjectId{*id}) : std::nullopt;
    }
    text.remove_prefix(terrainPrefix.size());
    const std::size_t colon = text.find(':');
    const auto column = parseInteger<std::int32_t>(text.substr(0, colon));
    const auto row =
        colon == std::string_view::npos ? std::nullopt : parseInteger<std::int32_t>(text.substr(colon + 1));
    return column && row ? std::optional<Party>(Cell{*column, *row}) : std::nullopt;
}

} // namespace carom
