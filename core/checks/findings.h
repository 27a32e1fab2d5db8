#pragma once

#include "core/checks/problem.h"

#include <map>
#include <string_view>

namespace carom {

/// Collects problems, setting aside the dismissed ones and counting those past the limit of their kind.
class Findings {
public:
    explicit Findings(const Map& map) : map_(&map) {}

    /// Without a place, it is given that of its first object.
    void add(Problem problem);
    void warn(Message message, std::vector<ObjectPtr> objects, std::optional<Aabb> place,
              std::vector<Fix> fixes) {
        add({Severity::Warning, std::move(message), std::move(objects), place, std::move(fixes)});
    }
    /// For a problem that one object, or the terrain, can have in several places. Each is dismissed alone.
    void warnAt(Message message, std::vector<ObjectPtr> objects, const Aabb& place, std::vector<Fix> fixes);
    /// Call it before costly work on a problem. If its code is at the limit, it counts one more and returns
    /// true.
    bool skips(const Phrase& kind);
    /// Includes those past the limit.
    std::size_t countOf(std::string_view code, bool ofDismissed) const;
    /// Adds a note for each kind that passed the limit.
    void noteUnlisted();

    std::vector<Problem> problems;
    std::vector<Problem> dismissed;
    /// What was not checked or not listed.
    std::vector<Message> notes;

private:
    const Map* map_;
    std::map<std::string_view, std::size_t> counts_;
    std::map<std::string_view, std::size_t> dismissedCounts_;
};

} // namespace carom
