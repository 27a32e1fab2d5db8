#pragma once

#include "core/base/message.h"

#include <algorithm>

/// Why a parser or the system refused a file, in translatable words. Their own messages are English only.
namespace carom {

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
