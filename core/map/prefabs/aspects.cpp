#include "core/map/prefabs/aspects.h"

#include "core/base/overloaded.h"
#include "core/geometry/wall/centre_line.h"
#include "core/map/edit/compound.h"
#include "core/map/edit/walls.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace carom {
namespace {

/// Metres or degrees: what dozens of edits can add up to, each rounding to 1e-6.
constexpr double overrideTolerance = 5e-5;

bool isSameLength(double a, double b) {
    return std::abs(a - b) <= overrideTolerance;
}

bool isSameAngle(double a, double b) {
    return isSameLength(std::remainder(a - b, 360), 0);
}

bool isSameValue(const PropertyInfo& property, const PropertyValue& a, const PropertyValue& b) {
    const auto* number = std::get_if<double>(&a);
    if (number != nullptr && property.unit == Unit::Angle) {
        return isSameAngle(*number, std::get<double>(b));
    }
    if (number != nullptr && property.unit == Unit::Metres) {
        return isSameLength(*number, std::get<double>(b));
    }
    const auto* vector = std::get_if<Vec2>(&a);
    return vector ? differsOnlyByRounding(*vector, std::get<Vec2>(b)) : a == b;
}

/// Such as the width of each opening. Where their counts differ, only the first values are compared.
bool hasSameValues(const ObjectProperty& property, const MapObject& a, const MapObject& b) {
    const auto isSame = [&](const PropertyValue& one, const PropertyValue& other) {
        return isSameValue(property, one, other);
    };
    if (property.getEach) {
        const std::vector<PropertyValue> ofA = property.getEach(a);
        if (const std::vector<PropertyValue> ofB = property.getEach(b); ofA.size() == ofB.size()) {
            return std::ranges::equal(ofA, ofB, isSame);
        }
    }
    return isSame(property.get(a), property.get(b));
}

void takeValues(const ObjectProperty& property, MapObject& target, const MapObject& source) {
    if (property.getEach && property.getEach(target).size() == property.getEach(source).size()) {
        property.setEach(target, property.getEach(source));
    } else {
        property.set(target, property.get(source));
    }
}

bool isSameWall(const WallShape& a, const WallShape& b) {
    // Rings of one radius may have different numbers of points, and so lines of slightly different lengths.
    const bool areRings = a.points.size() != b.points.size() && ringRadiusOf(a) && ringRadiusOf(b);
    const double stretch = areRings ? CentreLine(b).size() / CentreLine(a).size() : 1;
    const bool hasSameLine =
        areRings ? differsOnlyByRounding(a.points[0], b.points[0]) &&
                       (cross(a.points[0], a.points[1]) > 0) == (cross(b.points[0], b.points[1]) > 0)
                 : std::ranges::equal(a.points, b.points, differsOnlyByRounding);
    return hasSameLine && a.closed == b.closed && isSameLength(a.thickness, b.thickness) &&
           std::ranges::equal(a.openings, b.openings, [&](const WallOpening& one, const WallOpening& other) {
               return isSameLength(one.at * stretch, other.at) && isSameLength(one.width, other.width);
           });
}

bool isSameShape(const ShapePart& a, const ShapePart& b) {
    const auto isSame = Overloaded{
        [&](const Circle& circle) { return isSameLength(circle.radius, std::get<Circle>(b.shape).radius); },
        [&](const Box& box) {
            const auto& other = std::get<Box>(b.shape);
            return differsOnlyByRounding(box.size, other.size) && isSameAngle(box.angle, other.angle);
        },
        [&](const Mask& mask) {
            const auto& other = std::get<Mask>(b.shape);
            return isSameLength(mask.pixelSize, other.pixelSize) &&
                   Mask{mask.pixels, other.pixelSize} == other;
        },
        [&](const Polygon& polygon) {
            return std::ranges::equal(polygon.points, std::get<Polygon>(b.shape).points,
                                      differsOnlyByRounding);
        },
        [&](const WallShape& wall) { return isSameWall(wall, std::get<WallShape>(b.shape)); }};
    return a.shape.index() == b.shape.index() && differsOnlyByRounding(a.offset, b.offset) &&
           std::visit(isSame, a.shape);
}

/// The same box, described from the side that makes it most like `base`.
Box boxAlignedTo(const Box& box, const Box& base) {
    const auto likeness = [&](const Box& one) {
        return static_cast<int>(differsOnlyByRounding(one.size, base.size)) +
               static_cast<int>(isSameAngle(one.angle, base.angle));
    };
    Box best = box;
    Box turned = box;
    for (int quarter = 1; quarter < 4; ++quarter) {
        turned = {{turned.size.z, turned.size.x}, roundEdited(std::remainder(turned.angle + 90, 360))};
        best = likeness(turned) > likeness(best) ? turned : best;
    }
    return best;
}

/// With a shape even if it is plain bounds.
MapObject withShape(MapObject object) {
    giveShape(object);
    return object;
}

/// `base` must have passed withShape.
MapObject objectAlignedTo(const MapObject& original, const MapObject& base) {
    MapObject object = withShape(original);
    for (std::size_t i = 0; i < std::min(object.shapes.size(), base.shapes.size()); ++i) {
        auto* box = std::get_if<Box>(&object.shapes[i].shape);
        if (const auto* other = std::get_if<Box>(&base.shapes[i].shape); box != nullptr && other != nullptr) {
            *box = boxAlignedTo(*box, *other);
        }
    }
    return object;
}

bool isPosition(const ObjectProperty& property) {
    return property.key == "position";
}

bool describesShape(const ObjectProperty& property) {
    constexpr auto others =
        std::to_array<std::string_view>({"type", "id", "position", "facing", "minY", "maxY"});
    return property.section == Section::None && std::ranges::find(others, property.key) == others.end();
}

bool isSharedBy(const ObjectProperty& property, const MapObject& a, const MapObject& b) {
    // The corners follow from the position and the size.
    constexpr auto neverShared = std::to_array<std::string_view>({"id", "group", "lowerLeft", "upperRight"});
    if (std::ranges::find(neverShared, property.key) != neverShared.end()) {
        return false;
    }
    // A value in a field of its own counts even while it has no effect, since it may get one.
    const bool alwaysCounts =
        property.section != Section::None && (a.role == b.role || property.key.starts_with("sprite"));
    return alwaysCounts || (property.appliesTo(a) && property.appliesTo(b));
}

/// The fields that belong to a role come with it.
void takeRole(MapObject& target, const MapObject& source) {
    if (target.isMarker() != source.isMarker()) {
        static_cast<ColliderFields&>(target) = static_cast<const ColliderFields&>(source);
        target.position = source.position;
        target.showsHitbox = source.showsHitbox;
    }
    target.role = source.role;
    static_cast<ObstacleFields&>(target) = static_cast<const ObstacleFields&>(source);
    static_cast<BodyFields&>(target) = static_cast<const BodyFields&>(source);
    static_cast<MarkerFields&>(target) = static_cast<const MarkerFields&>(source);
    target.unknownKeys = source.unknownKeys;
    giveShape(target);
    dropNeedlessShape(target);
}

bool hasAspect(std::span<const Aspect> aspects, const Aspect& aspect) {
    return std::ranges::find(aspects, aspect) != aspects.end();
}

void takeShapes(MapObject& target, const MapObject& source, const MapObject& base,
                std::span<const Aspect> aspects) {
    const MapObject shapedBase = withShape(base);
    const MapObject own = objectAlignedTo(target, shapedBase);
    const MapObject theirs = objectAlignedTo(source, shapedBase);
    target.position = own.position;
    target.shapes = (hasAspect(aspects, {Aspect::Kind::Shapes}) ? theirs : own).shapes;
    for (const ObjectProperty& property : objectProperties()) {
        const MapObject& from = hasAspect(aspects, {Aspect::Kind::Property, &property}) ? theirs : own;
        if (describesShape(property) && isSharedBy(property, from, target) &&
            !hasSameValues(property, from, target)) {
            takeValues(property, target, from);
        }
    }
    fitBounds(target);
    dropNeedlessShape(target);
}

bool hasSameGeometry(const MapObject& object, const MapObject& other) {
    const MapObject base = withShape(other);
    return object.role == other.role && differsOnlyByRounding(object.origin(), other.origin()) &&
           std::ranges::equal(objectAlignedTo(object, base).shapes, base.shapes, isSameShape);
}

void appendCustomDifferences(const MapObject& object, const MapObject& base, std::vector<Aspect>& aspects) {
    std::map<std::string_view, const CustomValue*> unmatched;
    for (const auto& [name, value] : base.custom) {
        unmatched.emplace(name, &value);
    }
    for (const auto& [name, value] : object.custom) {
        const auto other = unmatched.extract(name);
        if (other.empty() || *other.mapped() != value) {
            aspects.push_back({Aspect::Kind::Custom, nullptr, name});
        }
    }
    for (const auto& [name, value] : unmatched) {
        aspects.push_back({Aspect::Kind::Custom, nullptr, std::string(name)});
    }
}

} // namespace

bool differsOnlyByRounding(Vec2 a, Vec2 b) {
    return isSameLength(a.x, b.x) && isSameLength(a.z, b.z);
}

std::vector<Aspect> differences(const MapObject& object, const MapObject& base) {
    const MapObject theirs = withShape(base);
    MapObject own = objectAlignedTo(object, theirs);
    std::vector<Aspect> aspects;
    if (own.role != theirs.role) {
        aspects.push_back({Aspect::Kind::Role});
    }
    for (const ObjectProperty& property : objectProperties()) {
        if (isSharedBy(property, own, theirs) && !hasSameValues(property, own, theirs)) {
            aspects.push_back({Aspect::Kind::Property, &property});
            if (describesShape(property)) {
                // So that the same difference does not count for the shape as well.
                takeValues(property, own, theirs);
                giveShape(own);
            }
        }
    }
    if (own.isMarker() == theirs.isMarker() && !std::ranges::equal(own.shapes, theirs.shapes, isSameShape)) {
        aspects.push_back({Aspect::Kind::Shapes});
    }
    if (own.role == theirs.role &&
        !std::ranges::equal(own.path.points, theirs.path.points, differsOnlyByRounding)) {
        aspects.push_back({Aspect::Kind::PathPoints});
    }
    appendCustomDifferences(own, theirs, aspects);
    return aspects;
}

void takeAspects(MapObject& target, const MapObject& source, const MapObject& base,
                 std::span<const Aspect> aspects) {
    Vec2 origin = target.origin();
    bool moves = false;
    bool reshapes = false;
    for (const Aspect& aspect : aspects) {
        const ObjectProperty* property = aspect.property;
        if (aspect.kind == Aspect::Kind::Role) {
            takeRole(target, source);
            moves = true;
        } else if (aspect.kind == Aspect::Kind::Shapes ||
                   (property != nullptr && describesShape(*property))) {
            reshapes = target.isMarker() == source.isMarker();
        } else if (aspect.kind == Aspect::Kind::PathPoints && target.role == source.role) {
            target.path.points = source.path.points;
        } else if (aspect.kind == Aspect::Kind::Custom) {
            const auto found = std::ranges::find(source.custom, aspect.name, &CustomProperty::name);
            setCustom(target, aspect.name,
                      found == source.custom.end() ? std::nullopt : std::optional(found->value));
        } else if (property != nullptr && isPosition(*property)) {
            origin = source.origin();
            moves = true;
        } else if (property != nullptr && isSharedBy(*property, target, source)) {
            property->set(target, property->get(source));
        }
    }
    if (reshapes) {
        takeShapes(target, source, base, aspects);
    }
    if (!moves && !reshapes) {
        return;
    }
    translate(target, origin - target.origin());
    // Exactly the source's numbers, so that parts which are flush in the prefab stay so.
    if (hasSameGeometry(target, source)) {
        target.position = source.position;
        target.shapes = source.shapes;
        target.bounds = source.bounds;
    }
}

} // namespace carom
