#include "core/base/limits.h"
#include "core/base/name_list.h"
#include "core/compare/merging/merge_state.h"
#include "core/compare/parts/pairing.h"
#include "core/map/validation.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase propertiesMayHoldIds{"renumbered", CAROM_TEXT("core", "If these properties hold ids, change them, since their objects were renumbered: %1.")};
// clang-format on
} // namespace phrases

namespace {

/// From one side's ids to the merged map's.
using MergedIds = std::unordered_map<ObjectId, ObjectId>;

/// Lists the properties that a side has set to the old id of a renumbered object.
class SuspectProperties {
public:
    explicit SuspectProperties(const MergedIds& ids, NameList& found) : found_(found) {
        for (const auto& [was, now] : ids) {
            if (was != now) {
                renumbered_.emplace(static_cast<double>(toInteger(was)), now);
            }
        }
    }

    /// `owner` gives the start of the entry.
    template <class Owner>
    void lookAt(std::span<const CustomProperty> custom, std::span<const CustomProperty> inBase,
                const Owner& owner) {
        for (const CustomProperty& property : custom) {
            const auto* number = std::get_if<double>(&property.value);
            const auto id = number != nullptr ? renumbered_.find(*number) : renumbered_.end();
            if (id != renumbered_.end() && std::ranges::count(inBase, property) == 0) {
                found_.add(
                    fmt::format("{}\"{}\" {} → {}", owner(), property.name, *number, toInteger(id->second)));
            }
        }
    }

private:
    std::unordered_map<double, ObjectId> renumbered_;
    NameList& found_;
};

class FormerIdRecorder {
public:
    FormerIdRecorder(const Map& merged, const MergeState& state, std::span<const Lineage> traced)
        : state_(state), traced_(traced) {
        for (const ObjectPtr& object : merged.objects) {
            origins_.emplace(object->id, object->origin());
        }
    }

    void addSide(const MapSettings& settings, LineageSlot slot) {
        MergedIds ids;
        for (std::size_t place = 0; place < traced_.size(); ++place) {
            if (const ObjectPtr& object = traced_[place].*slot; object && state_.objects[place].isKept()) {
                ids.emplace(object->id, state_.objects[place].mergedId());
                noteIfRenumbered(*object, place);
            }
        }
        for (FormerId former : settings.formerIds) {
            const auto found = ids.find(former.now);
            // The other side may have handed out the id of an object that this side deleted.
            const ObjectId ofDeleted = origins_.contains(former.now) ? ObjectId{} : former.now;
            former.now = found != ids.end() ? found->second : ofDeleted;
            earlier_.push_back(former);
        }
        findSuspects(settings, slot, ids);
    }

    /// A merge that adds some forgets the oldest, so that the list cannot grow for ever.
    std::vector<FormerId> formerIds() const {
        constexpr std::size_t remembered = 1000;
        std::set<FormerMark> marks;
        const auto isFirst = [&](const FormerId& former) {
            return marks.insert(formerMarkOf(former)).second;
        };
        std::vector<FormerId> all;
        std::ranges::copy_if(earlier_, std::back_inserter(all), isFirst);
        const std::size_t most =
            added_.empty() ? limits::objects : std::min(remembered + added_.size(), limits::objects);
        std::ranges::copy_if(added_, std::back_inserter(all), isFirst);
        all.erase(all.begin(), all.end() - static_cast<std::ptrdiff_t>(std::min(most, all.size())));
        return all;
    }

    NameList suspects;

private:
    void noteIfRenumbered(const MapObject& object, std::size_t place) {
        const ObjectPtr& base = traced_[place].base;
        const ObjectId now = state_.objects[place].mergedId();
        const bool isKnown = base && base->id == object.id && base->origin() == object.origin();
        if (now != object.id && !isKnown && checkPoint(object.origin())) {
            FormerId& former = added_.emplace_back(FormerId{object.id, object.origin(), now});
            if (const auto keeper = origins_.find(object.id);
                keeper != origins_.end() && checkPoint(keeper->second)) {
                former.keptAt = keeper->second;
            }
        }
    }

    void findSuspects(const MapSettings& settings, LineageSlot slot, const MergedIds& ids) {
        SuspectProperties properties(ids, suspects);
        properties.lookAt(settings.custom, state_.base.custom, [] { return ""; });
        for (std::size_t place = 0; place < traced_.size(); ++place) {
            const ObjectPtr& base = traced_[place].base;
            if (const ObjectPtr& object = traced_[place].*slot;
                object && !object->custom.empty() && state_.objects[place].isKept()) {
                properties.lookAt(object->custom, base ? base->custom : std::span<const CustomProperty>(),
                                  [&] {
                                      MapObject named = *object;
                                      named.id = state_.objects[place].mergedId();
                                      return named.label().append(" ");
                                  });
            }
        }
    }

    const MergeState& state_;
    std::span<const Lineage> traced_;
    /// Of the merged map's objects.
    std::unordered_map<ObjectId, Vec2> origins_;
    std::vector<FormerId> earlier_;
    std::vector<FormerId> added_;
};

} // namespace

void recordFormerIds(MergedMap& merged, const MergeState& state, std::span<const Lineage> traced) {
    FormerIdRecorder recorder(merged.map, state, traced);
    recorder.addSide(state.ours, &Lineage::ours);
    recorder.addSide(state.theirs, &Lineage::theirs);
    merged.map.settings.formerIds = recorder.formerIds();
    recorder.suspects.report(merged.notes, phrases::propertiesMayHoldIds);
}

} // namespace carom
