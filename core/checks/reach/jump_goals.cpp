#include "core/checks/reach/jump_goals.h"

#include <utility>

namespace carom {

JumpGoals::JumpGoals(const SearchWorld& scene, const JumpTargets& targets)
    : scene_(scene), targets_(targets), tops_(makeIndex(Broadphase::Grid)),
      points_(makeIndex(Broadphase::Grid, length(scene.figure().size()))) {
    std::vector<Aabb> tops;
    std::vector<Aabb> points;
    for (std::uint32_t target = 1; target <= targets_.objects.size(); ++target) {
        const JumpTargets::Object& object = targets_.objects[target - 1];
        if (object.point) {
            points.push_back({*object.point, *object.point});
            targetOfPoint_.push_back(target);
            continue;
        }
        targetsById_[object.id].push_back(target);
        if (object.box) {
            tops.push_back({{object.box->min.x, object.box->max.z}, object.box->max});
            targetOfTop_.push_back(target);
        }
    }
    tops_->build(tops);
    points_->build(points);
}

std::size_t JumpGoals::findPoints(const State& state, std::vector<std::uint32_t>& reached) {
    const Aabb bounds = scene_.boundsIn(state).grown(1e-6);
    if (bounds.contains(targets_.end)) {
        reached.push_back(0);
    }
    return targetOfPoint_.empty() ? 0 : findIn(*points_, targetOfPoint_, bounds, reached);
}

std::size_t JumpGoals::findAll(const State& state, const StepReport& report,
                               std::vector<std::uint32_t>& reached) {
    for (const SensorEvent& event : report.sensorEvents) {
        if (event.body == scene_.character().id) {
            takeTargetsOf(event.other, reached);
        }
    }
    const bool mayStandOnOne = scene_.bodyIn(state).grounded && !targets_.objects.empty();
    const std::size_t cost = mayStandOnOne ? findGround(state, report, reached) : 0;
    return cost + findPoints(state, reached);
}

void JumpGoals::takeTargetsOf(const Party& party, std::vector<std::uint32_t>& reached) {
    const auto* id = std::get_if<ObjectId>(&party);
    if (const auto entry = id ? targetsById_.find(*id) : targetsById_.end(); entry != targetsById_.end()) {
        reached.insert(reached.end(), entry->second.begin(), entry->second.end());
        targetsById_.erase(entry);
    }
}

std::size_t JumpGoals::findGround(const State& state, const StepReport& report,
                                  std::vector<std::uint32_t>& reached) {
    for (const Contact& contact : report.contacts) {
        if (contact.a == scene_.character().id && contact.kind == ContactKind::Resting &&
            contact.normal.z > 0) {
            takeTargetsOf(contact.b, reached);
        }
    }
    constexpr double sole = 1e-4;
    const Aabb bounds = scene_.boundsIn(state);
    return findIn(*tops_, targetOfTop_,
                  {bounds.min + Vec2{sole, -sole}, Vec2{bounds.max.x - sole, bounds.min.z + sole}}, reached);
}

std::size_t JumpGoals::findIn(const SpatialIndex& index, std::span<const std::uint32_t> targetOfItem,
                              const Aabb& area, std::vector<std::uint32_t>& reached) {
    near_.clear();
    index.query(area, near_);
    for (const ItemIndex item : near_) {
        reached.push_back(targetOfItem[item]);
    }
    return near_.size() / 64;
}

} // namespace carom
