#include "core/map/member_property.h"
#include "core/map/validation.h"

#include <algorithm>

namespace carom {
namespace {

constexpr std::array motionChoices{Choice{"discrete", CAROM_TEXT("core", "Discrete")},
                                   Choice{"clamped", CAROM_TEXT("core", "Clamped")},
                                   Choice{"substeps", CAROM_TEXT("core", "Substeps")},
                                   Choice{"split-axis", CAROM_TEXT("core", "Split axis")},
                                   Choice{"continuous", CAROM_TEXT("core", "Continuous")}};
constexpr std::array broadphaseChoices{Choice{"brute", CAROM_TEXT("core", "Brute force")},
                                       Choice{"grid", CAROM_TEXT("core", "Grid")},
                                       Choice{"quadtree", CAROM_TEXT("core", "Quadtree")}};
constexpr std::array ruleSetChoices{
    Choice{spellRuleSet(RuleSet::Reference), CAROM_TEXT("core", "Reference (samples)")},
    Choice{spellRuleSet(RuleSet::Swept), CAROM_TEXT("core", "Swept")}};

bool anyMap(const MapSettings& /*settings*/) {
    return true;
}
bool usesSubsteps(const MapSettings& settings) {
    return settings.world.motion == Motion::Substeps;
}
bool usesGrid(const MapSettings& settings) {
    return settings.world.broadphase == Broadphase::Grid;
}

bool serverTakesSamples(const MapSettings& settings) {
    return settings.server.rules == RuleSet::Reference;
}

bool hasPlayArea(const MapSettings& settings) {
    return settings.game.hasArea();
}

bool hasReference(const MapSettings& settings) {
    return !settings.reference.image.empty();
}

MapProperty groundProperty(const PropertyInfo& info, Vec3 MapSettings::* point) {
    return {info, anyMap, [point](const MapSettings& settings) { return (settings.*point).onGround(); },
            [point](MapSettings& settings, const PropertyValue& value) {
                const Vec2 ground = std::get<Vec2>(value);
                settings.*point = {ground.x, (settings.*point).y, ground.z};
            }};
}

bool hasPixelScale(const MapSettings& settings) {
    return settings.pixels.has_value();
}

MapProperty pixelsSwitchProperty(const PropertyInfo& info) {
    return {info, anyMap, hasPixelScale, [](MapSettings& settings, const PropertyValue& value) {
                settings.pixels = std::get<bool>(value) ? std::optional(settings.pixels.value_or(MapPixels()))
                                                        : std::nullopt;
            }};
}

template <class Value>
MapProperty pixelsProperty(const PropertyInfo& info, Value MapPixels::* member) {
    return {info, hasPixelScale,
            [member](const MapSettings& settings) {
                return PropertyValue(settings.pixels.value_or(MapPixels()).*member);
            },
            [member](MapSettings& settings, const PropertyValue& value) {
                if (settings.pixels) {
                    (*settings.pixels).*member = std::get<Value>(value);
                }
            }};
}

std::vector<MapProperty> makeMapProperties() {
    using M = MapSettings;
    using W = WorldSettings;
    // clang-format off
    return byTopic<M>({{Topic::MapName, {
        cosmetic(memberProperty({"name", CAROM_TEXT("core", "Name"), CAROM_TEXT("core", "The name that the server sees.")},
                                anyMap, &M::name)),
        cosmetic(memberProperty({"version", CAROM_TEXT("core", "Version"), CAROM_TEXT("core", "Your own version text for this map.")},
                                anyMap, &M::version)),
        cosmetic(memberProperty({"note", CAROM_TEXT("core", "Note"), CAROM_TEXT("core", "Your own remarks. Comments in the file are kept here. It is not exported."), Section::Own},
                                anyMap, &M::note)),
    }}, {Topic::Pixels, {
        cosmetic(pixelsSwitchProperty({"pixels", CAROM_TEXT("core", "Count in pixels"), CAROM_TEXT("core", "Shows the map in your game's pixels, with Y down. The file stays in metres.")})),
        cosmetic(pixelsProperty({"perMetre", CAROM_TEXT("core", "Pixels to 1 m"), CAROM_TEXT("core", "How many of your game's pixels make a metre."), Section::Pixels, Unit::None, pixelScaleRange},
                                &MapPixels::perMetre)),
        cosmetic(pixelsProperty({"origin", CAROM_TEXT("core", "Pixel origin (m)"), CAROM_TEXT("core", "Where pixel (0, 0) lies, in metres with Z up."), Section::Pixels, Unit::AlwaysMetres, coordinateRange},
                                &MapPixels::origin)),
    }}, {Topic::Endpoints, {
        groundProperty({"startPoint", CAROM_TEXT("core", "Start"), CAROM_TEXT("core", "Where players begin."), Section::None, Unit::Position, coordinateRange},
                       &M::startPoint),
        memberProperty({"startY", CAROM_TEXT("core", "Start height"), CAROM_TEXT("core", "The sandbox runs at this height, give or take the player's radius."), Section::None, Unit::Metres, coordinateRange},
                       anyMap, &M::startPoint, &Vec3::y),
        cosmetic(groundProperty({"endPoint", CAROM_TEXT("core", "End"), CAROM_TEXT("core", "Where players are headed."), Section::None, Unit::Position, coordinateRange},
                                &M::endPoint)),
        cosmetic(memberProperty({"endY", CAROM_TEXT("core", "End height"), CAROM_TEXT("core", "The end point's height above the ground."), Section::None, Unit::Metres, coordinateRange},
                                anyMap, &M::endPoint, &Vec3::y)),
    }}, {Topic::Simulation, {
        memberProperty({"gravity", CAROM_TEXT("core", "Gravity"), CAROM_TEXT("core", "Down the screen for a side view, which is negative z or positive y. None for top-down."), Section::World, Unit::MetresPerSecondSquared, {-limits::speed, limits::speed}},
                       anyMap, &M::world, &W::gravity),
        memberProperty({"tickRate", CAROM_TEXT("core", "Tick rate"), CAROM_TEXT("core", "Frames a second."), Section::World, Unit::Hertz, {1, 10'000}},
                       anyMap, &M::world, &W::tickRate),
        memberProperty({"motion", CAROM_TEXT("core", "Motion"), CAROM_TEXT("core", "How a step moves bodies and finds what they hit."), Section::World, Unit::None, {}, motionChoices},
                       anyMap, &M::world, &W::motion),
        memberProperty({"substeps", CAROM_TEXT("core", "Substeps"), CAROM_TEXT("core", "How many smaller steps make one frame."), Section::World, Unit::None, {1, 1000}},
                       usesSubsteps, &M::world, &W::substeps),
        cosmetic(memberProperty({"broadphase", CAROM_TEXT("core", "Broad phase"), CAROM_TEXT("core", "How nearby objects are found. It changes the speed, never the result."), Section::World, Unit::None, {}, broadphaseChoices},
                                anyMap, &M::world, &W::broadphase)),
        cosmetic(memberProperty({"gridCellSize", CAROM_TEXT("core", "Grid cell"), CAROM_TEXT("core", "The broad phase's smallest cell; 0 lets it choose."), Section::World, Unit::Metres, {0, limits::coordinate}},
                                usesGrid, &M::world, &W::gridCellSize)),
        memberProperty({"touchingCounts", CAROM_TEXT("core", "Touching counts"), CAROM_TEXT("core", "Shapes that share only an edge or a point are a contact too."), Section::World},
                       anyMap, &M::world, &W::touchingCounts),
        memberProperty({"seed", CAROM_TEXT("core", "Seed"), CAROM_TEXT("core", "Decides what spawners make, and how bodies that share a centre part."), Section::World, Unit::None, {-0x1p63, 0x1p63}},
                       anyMap, &M::world, &W::seed),
    }}, {Topic::Server, {
        memberProperty({"playerRadius", CAROM_TEXT("core", "Player radius"), CAROM_TEXT("core", "Half the side of the cube that the server takes a player for."), Section::World, Unit::Metres, {0, 1000}},
                       anyMap, &M::world, &W::playerRadius),
    }}, {Topic::PlayArea, {
        memberProperty({"playArea", CAROM_TEXT("core", "Play area"), CAROM_TEXT("core", "Its width and height. Bodies that leave it are removed."), Section::Own, Unit::Metres, {0, limits::coordinate}},
                       anyMap, &M::game, &GameSettings::areaSize),
        memberProperty({"playAreaCorner", CAROM_TEXT("core", "Play corner"), CAROM_TEXT("core", "Where the play area's lower left corner lies."), Section::Own, Unit::Position, coordinateRange},
                       hasPlayArea, &M::game, &GameSettings::areaCorner),
        memberProperty({"bodyLimit", CAROM_TEXT("core", "Body limit"), CAROM_TEXT("core", "Spawners make nothing while this many bodies are alive."), Section::Own, Unit::None, {1, limits::bodiesAlive}},
                       anyMap, &M::game, &GameSettings::bodyLimit),
    }}, {Topic::Server, {
        cosmetic(memberProperty({"rules", CAROM_TEXT("core", "Server rules"), CAROM_TEXT("core", "How your server tests a move: at samples along it, or swept along the whole way."), Section::Server, Unit::None, {}, ruleSetChoices},
                                anyMap, &M::server, &ServerSettings::rules)),
        cosmetic(memberProperty({"stride", CAROM_TEXT("core", "Server stride"), CAROM_TEXT("core", "The longest step between the samples that your server takes of a move."), Section::Server, Unit::Metres, {0.01, 100}},
                                serverTakesSamples, &M::server, &ServerSettings::stride)),
        cosmetic(memberProperty({"maxCells", CAROM_TEXT("core", "Server cell limit"), CAROM_TEXT("core", "Your server refuses a terrain with more cells than this."), Section::Server, Unit::None, {1, 1e9}},
                                anyMap, &M::server, &ServerSettings::maxCells)),
        cosmetic(memberProperty({"exportTolerance", CAROM_TEXT("core", "Export tolerance"), CAROM_TEXT("core", "How far an exported box may reach beyond the shape that it covers."), Section::Own, Unit::Metres, {0.001, 1000}},
                                anyMap, &M::exportTolerance)),
    }}, {Topic::Reference, {
        cosmetic(memberProperty({"reference", CAROM_TEXT("core", "Reference image"), CAROM_TEXT("core", "A picture under the map, for tracing."), Section::Own, Unit::None, {}, {}, true},
                                anyMap, &M::reference, &ReferenceImage::image)),
        cosmetic(memberProperty({"referencePosition", CAROM_TEXT("core", "Image corner"), CAROM_TEXT("core", "Where the reference image's lower left corner lies."), Section::Own, Unit::Position, coordinateRange},
                                hasReference, &M::reference, &ReferenceImage::position)),
        cosmetic(memberProperty({"referenceScale", CAROM_TEXT("core", "Pixels per metre"), CAROM_TEXT("core", "How many of the reference image's pixels make a metre."), Section::Own, Unit::None, {0.001, 10'000}},
                                hasReference, &M::reference, &ReferenceImage::pixelsPerMetre)),
        cosmetic(memberProperty({"referenceOpacity", CAROM_TEXT("core", "Image opacity"), CAROM_TEXT("core", "From 0, unseen, to 1."), Section::Own, Unit::None, {0, 1}},
                                hasReference, &M::reference, &ReferenceImage::opacity)),
    }}});
    // clang-format on
}

} // namespace

std::span<const MapProperty> mapProperties() {
    static const std::vector<MapProperty> table = makeMapProperties();
    return table;
}

const MapProperty& mapProperty(std::string_view key) {
    return *std::ranges::find(mapProperties(), key, &MapProperty::key);
}

} // namespace carom
