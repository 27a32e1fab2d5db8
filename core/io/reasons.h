#pragma once

#include "core/base/message.h"

#include <algorithm>

/// Why a parser or the system refused a file, in words that can be translated. Their own are English only.
namespace carom {

namespace phrases {
// clang-format off
inline constexpr Phrase controlInText{"reason", CAROM_TEXT("core", "a text in quotes holds a line end or another control character")};
inline constexpr Phrase notAValue{"reason", CAROM_TEXT("core", "expected a value, but found %1")};
inline constexpr Phrase zeroByte{"reason", CAROM_TEXT("core", "a zero byte follows it")};
// clang-format on
} // namespace phrases

template <class Fault>
struct Reason {
    Fault fault;
    const char* english = "";
};

/// The library's own words serve for a fault that is not in the table.
template <class Table, class Fault>
Message reasonIn(const Table& reasons, const Fault& fault, std::string_view ownWords) {
    const auto found =
        std::ranges::find_if(reasons, [&](const auto& reason) { return fault == reason.fault; });
    return found == reasons.end() ? Message(Phrase{"reason", "%1"}, ownWords)
                                  : Message(Phrase{"reason", found->english});
}

} // namespace carom
