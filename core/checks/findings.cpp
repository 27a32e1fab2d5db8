#include "core/checks/findings.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/checks/dismissal.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase moreProblems{"more-problems", CAROM_TEXT("core", "Further problems of the kind %1 that are not listed: %2.")};
// clang-format on
} // namespace phrases

void Findings::add(Problem problem) {
    const bool isHidden = isDismissed(*map_, problem);
    if (++(isHidden ? dismissedCounts_ : counts_)[problem.code()] > limits::problemsOfAKind) {
        return;
    }
    if (!problem.place && !problem.objects.empty()) {
        problem.place = problem.objects.front()->extent();
    }
    (isHidden ? dismissed : problems).push_back(std::move(problem));
}

void Findings::warnAt(Message message, std::vector<ObjectPtr> objects, const Aabb& place,
                      std::vector<Fix> fixes) {
    add({Severity::Warning, std::move(message), std::move(objects), place, std::move(fixes),
         formatNumber(roundShown(place.centre().x)) + "," + formatNumber(roundShown(place.centre().z))});
}

bool Findings::skips(const Phrase& kind) {
    std::size_t& count = counts_[kind.code];
    const bool isFull = count >= limits::problemsOfAKind;
    count += isFull ? 1 : 0;
    return isFull;
}

std::size_t Findings::countOf(std::string_view code, bool ofDismissed) const {
    const auto& counts = ofDismissed ? dismissedCounts_ : counts_;
    const auto found = counts.find(code);
    return found == counts.end() ? 0 : found->second;
}

void Findings::noteUnlisted() {
    for (const auto& [code, count] : counts_) {
        if (count > limits::problemsOfAKind) {
            notes.emplace_back(phrases::moreProblems, code, count - limits::problemsOfAKind);
        }
    }
}

} // namespace carom
