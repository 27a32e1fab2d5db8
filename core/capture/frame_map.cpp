#include "core/capture/frame_map.h"

#include "core/base/limits.h"
#include "core/base/phrases.h"
#include "core/capture/moves.h"
#include "core/map/validation.h"

#include <algorithm>
#include <set>

namespace carom {
namespace {

/// The moves of one mover.
class MoveHistory {
public:
    /// `place` is where it most likely lies among a frame's movers.
    MoveHistory(const Capture& capture, ActorIndex actor, std::size_t place)
        : capture_(&capture), actor_(actor), place_(place) {}

    /// Empty unless it made a plain move into that frame.
    std::optional<Vec2> into(FrameIndex frame) const {
        if (frame == 0 || frame >= capture_->frames.size() || !capture_->frames[frame].follows) {
            return std::nullopt;
        }
        const std::optional<Hitbox> before = hitboxIn(frame - 1);
        const std::optional<Hitbox> after = hitboxIn(frame);
        return before && after && !after->teleported ? std::optional(moveBetween(*before, *after))
                                                     : std::nullopt;
    }

    Vec2 velocityIn(FrameIndex frame) const {
        const std::optional<Vec2> latest = into(frame);
        const std::optional<Vec2> onward = into(frame + 1);
        if (!latest) {
            return onward.value_or(Vec2{});
        }
        // A move that is far longer than those on both sides of it was a throw or a wrap.
        const std::optional<Vec2> earlier = into(frame - 1);
        const bool wasJump =
            earlier && onward && length(*latest) > 4 * std::max(length(*earlier), length(*onward));
        return wasJump ? *onward : *latest;
    }

private:
    std::optional<Hitbox> hitboxIn(FrameIndex frame) const {
        const HitboxList& movers = capture_->frames[frame].movers;
        const std::size_t place = movers.find(actor_, place_);
        return place < movers.size() ? std::optional(movers[place]) : std::nullopt;
    }

    const Capture* capture_;
    ActorIndex actor_;
    std::size_t place_;
};

/// What each frame adds to a mover's vertical speed, if it has been in free flight for the last few.
std::optional<double> steadyAcceleration(const MoveHistory& history, FrameIndex frame, double rounding) {
    constexpr FrameIndex mostFrames = 12;
    constexpr std::size_t fewestMoves = 4;
    std::vector<double> speeds;
    std::optional<double> acceleration;
    for (FrameIndex ago = 0; ago < std::min(mostFrames, frame); ++ago) {
        const std::optional<Vec2> move = history.into(frame - ago);
        if (!move) {
            break;
        }
        speeds.push_back(move->z);
        const double mean =
            (speeds.front() - speeds.back()) / static_cast<double>(std::max<FrameIndex>(ago, 1));
        const auto strays = [&](double later, double earlier) {
            return std::abs(later - earlier - mean) > 0.1 * std::abs(mean) + 1.5 * rounding;
        };
        if (std::ranges::adjacent_find(speeds, strays) != speeds.end()) {
            break;
        }
        if (speeds.size() >= fewestMoves && std::abs(speeds.front() - speeds.back()) > 1.5 * rounding) {
            acceleration = mean;
        }
    }
    return acceleration;
}

/// Puts each type that `ignore` names on a layer of its own name.
void setLayers(Map& map, std::vector<MapObject>& objects, const CaptureHeader& header) {
    std::set<std::string> ignoring;
    for (const auto& pair : header.ignore) {
        ignoring.insert(pair.begin(), pair.end());
    }
    std::set<std::string> layers{std::string(worldLayer), std::string(bodyLayer)};
    for (MapObject& object : objects) {
        object.layer = !object.type.empty() && ignoring.contains(object.type) ? object.type : object.layer;
        layers.insert(object.layer);
    }
    for (MapObject& object : objects) {
        if (ignoring.contains(object.type) && layers.size() <= limits::layers) {
            std::set<std::string> met = layers;
            for (const auto& [one, other] : header.ignore) {
                if (one == object.type || other == object.type) {
                    met.erase(one == object.type ? other : one);
                }
            }
            object.collidesWith = std::vector(met.begin(), met.end());
        }
        map.objects.push_back(std::make_shared<const MapObject>(std::move(object)));
    }
}

class FrameMapMaker {
public:
    FrameMapMaker(const Capture& capture, FrameIndex frame, const Map* under)
        : capture_(&capture), frame_(frame), units_(unitsOf(capture, under)) {
        if (under != nullptr) {
            takeSolids(*under);
        } else if (units_.inPixels && units_.yDown) {
            map_.settings.pixels = MapPixels{units_.perMetre, units_.origin};
        }
        map_.settings.world.tickRate = capture.tickRate;
        map_.settings.world.motion = Motion::Discrete;
    }

    Result<Map> make() {
        const CaptureFrame& frame = capture_->frames[frame_];
        for (const Hitbox& hitbox : capture_->staticsAt(frame_)) {
            add(hitbox, Role::Obstacle);
        }
        for (std::size_t i = 0; i < frame.movers.size(); ++i) {
            addMover(frame.movers[i], MoveHistory(*capture_, frame.movers[i].actor, i));
        }
        if (objects_.size() > limits::objects) {
            return failure(phrases::tooManyObjects, limits::objects);
        }
        for (const MapObject& object : objects_) {
            if (const Result<void> checked = checkGeometry(object); !checked) {
                return tl::unexpected(checked.error());
            }
        }
        setLayers(map_, objects_, *frame.header);
        if (map_.layerNames().size() > limits::layers) {
            return failure(phrases::tooManyLayers, limits::layers);
        }
        return std::move(map_);
    }

private:
    void takeSolids(const Map& under) {
        map_.terrain = under.terrain;
        map_.settings.pixels = under.settings.pixels;
        map_.settings.startPoint = under.settings.startPoint;
        map_.settings.endPoint = under.settings.endPoint;
        map_.settings.world.playerRadius = under.settings.world.playerRadius;
        map_.counters = under.counters;
        for (const ObjectPtr& object : under.objects) {
            // The game gives its moving platforms itself.
            if (object->isObstacle() && object->path.points.empty()) {
                objects_.push_back(*object);
                objects_.back().link = {};
                objects_.back().collidesWith.reset();
            }
        }
    }

    MapObject& add(const Hitbox& hitbox, Role role) {
        const Actor& actor = capture_->actor(hitbox.actor);
        ShapePart part = placeOnMap(hitbox, units_);
        MapObject& object = objects_.emplace_back(blankObject(role));
        object.key = map_.counters.takeKey();
        object.id = map_.counters.takeId();
        object.type = actor.type;
        object.name = actor.label();
        object.position = part.offset;
        object.shapes = {{std::move(part.shape)}};
        fitBounds(object);
        if (role == Role::Obstacle) {
            object.oneWay = actor.oneWay;
            object.sensor = actor.sensor;
            object.height.min += map_.settings.startPoint.y;
            object.height.max += map_.settings.startPoint.y;
            object.friction = 0;
        }
        return object;
    }

    /// Whether another mover stands on it, as on a lift.
    bool carries(const Hitbox& hitbox) const {
        const HitboxList& movers = capture_->frames[frame_].movers;
        const Aabb& own = hitbox.bounds;
        for (std::size_t i = 0; i < movers.size(); ++i) {
            const Aabb rider = movers[i].bounds;
            const double gap = units_.yDown ? own.min.z - rider.max.z : rider.min.z - own.max.z;
            if (own.size().x > 1.5 * rider.size().x && std::abs(gap) < 0.05 * rider.size().z &&
                rider.max.x > own.min.x && own.max.x > rider.min.x) {
                return true;
            }
        }
        return false;
    }

    void addMover(const Hitbox& hitbox, const MoveHistory& history) {
        const Actor& actor = capture_->actor(hitbox.actor);
        const double rate = capture_->tickRate;
        const Vec2 velocity = units_.fromShown(history.velocityIn(frame_) * rate, Unit::MetresPerSecond);
        if (actor.oneWay || (!actor.sensor && carries(hitbox))) {
            constexpr double secondsOnward = 2;
            Path& path = add(hitbox, Role::Obstacle).path;
            if (const double speed = length(velocity); speed >= 0.01) {
                path = {{velocity * secondsOnward}, std::min(speed, limits::speed)};
            }
            return;
        }
        MapObject& body = add(hitbox, Role::Body);
        body.velocity = roundEdited(velocity);
        body.response = actor.sensor ? Response::Sensor : Response::Slide;
        body.gravityScale = gravityScaleOf(history);
    }

    /// The first mover that is seen to fall sets the map's gravity.
    double gravityScaleOf(const MoveHistory& history) {
        const double rate = capture_->tickRate;
        const double perFrame = steadyAcceleration(history, frame_, units_.inPixels ? 1 : 1e-5).value_or(0);
        const double pull =
            roundEdited(units_.fromShown(perFrame * rate * rate, Unit::MetresPerSecondSquared, Component::Z));
        double& gravity = map_.settings.world.gravity.z;
        if (pull >= 0 || -pull > limits::speed) {
            return 0;
        }
        gravity = gravity == 0 ? pull : gravity;
        return std::min(roundEdited(pull / gravity), objectProperty("gravityScale", Section::Own).range.max);
    }

    const Capture* capture_;
    FrameIndex frame_;
    Units units_;
    Map map_;
    std::vector<MapObject> objects_;
};

} // namespace

Vec2 velocityAt(const Capture& capture, FrameIndex frame, ActorIndex actor) {
    return MoveHistory(capture, actor, 0).velocityIn(frame);
}

Result<Map> mapOfFrame(const Capture& capture, FrameIndex frame, const Map* map) {
    return FrameMapMaker(capture, frame, map).make();
}

} // namespace carom
