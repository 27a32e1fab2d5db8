#pragma once

#include "core/map/map.h"
#include "core/sim/stepper.h"

#include <deque>

namespace carom::test {

/// Builds a map in a few lines. The objects that it returns may be changed until the map is taken.
class Scene {
public:
    explicit Scene(double gravityDown = 0) { world.gravity = {0, -gravityDown}; }

    WorldSettings world;
    Terrain terrain;

    MapObject& add(MapObject object);
    MapObject& wall(Vec2 min, Vec2 max);
    MapObject& solid(Vec2 position, Shape shape);
    /// A wide floor whose top is at Z = 0.
    MapObject& floor();
    /// Four walls just outside `inside`.
    void room(const Aabb& inside, double thickness);
    /// A slope that rises to the right from `foot`.
    MapObject& slope(Vec2 foot, double degrees, double slopeLength);

    MapObject& ball(Vec2 position, double radius, Vec2 velocity = {}, double restitution = 0);
    MapObject& box(Vec2 position, Vec2 size, Vec2 velocity = {});
    /// A unit box that walks at 6 m/s and jumps at 15.
    MapObject& character(Vec2 position, ControllerKind kind = ControllerKind::Platformer);

    Map map() const;

private:
    std::deque<MapObject> objects_;
};

/// A world in motion.
class Run {
public:
    explicit Run(const Map& map);
    explicit Run(const Scene& scene) : Run(scene.map()) {}

    const World world;
    State state;

    /// Returns the report of the last step.
    const StepReport& step(int frames = 1, const Input& input = {});
    Trace tracedStep(const Input& input = {});

    const Body& operator[](const MapObject& body) const;
    std::uint64_t hash() const { return hashOf(state, world); }
    /// Kinetic and potential, in joules.
    double energy() const;

private:
    Stepper stepper_;
};

inline constexpr Input walkRight{{1, 0}};
inline constexpr Input walkLeft{{-1, 0}};
inline constexpr Input jumpUp{{}, true};

inline constexpr std::array allMotions{Motion::Discrete, Motion::Clamped, Motion::Substeps, Motion::SplitAxis,
                                       Motion::Continuous};

/// The events of one kind in a trace.
template <class Event>
std::vector<Event> eventsIn(const Trace& trace) {
    std::vector<Event> found;
    for (const trace::Event& event : trace) {
        if (const auto* wanted = std::get_if<Event>(&event)) {
            found.push_back(*wanted);
        }
    }
    return found;
}

} // namespace carom::test
