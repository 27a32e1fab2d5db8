#include "core/capture/reading/capture_json.h"

#include "core/base/phrases.h"
#include "core/capture/capture_limits.h"
#include "core/geometry/polygon.h"
#include "core/map/properties.h"

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase captureBadRect{"bad-shape", CAROM_TEXT("core", "Expected [x, y, width, height], but found %1.")};
constexpr Phrase captureBadCircle{"bad-shape", CAROM_TEXT("core", "Expected [x, y, radius], but found %1.")};
constexpr Phrase captureBadPoint{"bad-shape", CAROM_TEXT("core", "Expected [x, y], but found %1.")};
constexpr Phrase captureBadPair{"wrong-type", CAROM_TEXT("core", "Expected a list of two, but found %1.")};
constexpr Phrase captureNegativeSize{"bad-shape", CAROM_TEXT("core", "A size or a radius cannot be negative.")};
constexpr Phrase captureLongName{"name-too-long", CAROM_TEXT("core", "An id or a type can be at most %1 bytes long.")};
// clang-format on
} // namespace phrases

namespace {

template <std::size_t Count>
std::array<double, Count> readCoordinates(JsonValue list, const Phrase& expected) {
    if (list.kind() != JsonKind::List || list.count() != Count) {
        list.fail(Message(expected, list.excerpt()));
    }
    std::array<double, Count> numbers{};
    std::size_t count = 0;
    for (const JsonValue item : list) {
        const double number = item.asNumber();
        if (std::abs(number) > limits::captureCoordinate) {
            item.require(checkRange(number, {-limits::captureCoordinate, limits::captureCoordinate}));
        }
        numbers[count++] = number;
    }
    return numbers;
}

Hitbox readRectHitbox(JsonValue value) {
    const auto [x, y, width, height] = readCoordinates<4>(value, phrases::captureBadRect);
    if (width < 0 || height < 0) {
        value.fail(Message(phrases::captureNegativeSize));
    }
    return {.kind = HitboxKind::Rect, .bounds = {{x, y}, {x + width, y + height}}};
}

Hitbox readCircleHitbox(JsonValue value) {
    const auto [x, y, radius] = readCoordinates<3>(value, phrases::captureBadCircle);
    if (radius < 0) {
        value.fail(Message(phrases::captureNegativeSize));
    }
    return {.kind = HitboxKind::Circle, .bounds = Aabb::around({x, y}, {radius, radius})};
}

Hitbox readPolygonHitbox(JsonValue value, std::vector<Vec2>& points) {
    points.clear();
    Aabb bounds = Aabb::none();
    for (const JsonValue point : value.asList(limits::capturePolygonPoints)) {
        const auto [x, y] = readCoordinates<2>(point, phrases::captureBadPoint);
        points.push_back({x, y});
        bounds = bounds.merged(points.back());
    }
    if (!isSimplePolygon(points)) {
        value.fail(Message(phrases::badPolygon, limits::capturePolygonPoints));
    }
    return {.kind = HitboxKind::Polygon, .bounds = bounds, .points = points};
}

std::optional<Hitbox> readHitbox(JsonValue member, std::vector<Vec2>& points) {
    if (member.hasKey("rect")) {
        return readRectHitbox(member);
    }
    if (member.hasKey("circle")) {
        return readCircleHitbox(member);
    }
    return member.hasKey("polygon") ? std::optional(readPolygonHitbox(member, points)) : std::nullopt;
}

void readFlagOf(JsonValue member, GivenObject& object, bool& teleported) {
    const std::array<std::pair<std::string_view, bool*>, 5> flags{{{"static", &object.isStatic},
                                                                   {"oneWay", &object.oneWay},
                                                                   {"sensor", &object.sensor},
                                                                   {"gone", &object.gone},
                                                                   {"teleport", &teleported}}};
    for (const auto& [key, flag] : flags) {
        if (member.hasKey(key)) {
            *flag = member.asFlag();
        }
    }
}

} // namespace

CaptureHeader readCaptureHeader(JsonValue line) {
    CaptureHeader header;
    if (const std::optional<JsonValue> rate = line.member("tickRate")) {
        header.tickRate = rate->asNumber();
        rate->require(checkRange(header.tickRate, mapProperty("tickRate").range));
    }
    if (const std::optional<JsonValue> yDown = line.member("yDown")) {
        header.yDown = yDown->asFlag();
    }
    if (const std::optional<JsonValue> unit = line.member("unit")) {
        header.inPixels = equalsIgnoringCase(unit->asText(), "px");
        if (!*header.inPixels && !equalsIgnoringCase(unit->asText(), "m")) {
            unit->fail(Message(phrases::expectedChoice, "px, m", unit->excerpt()));
        }
    }
    if (const std::optional<JsonValue> ignore = line.member("ignore")) {
        for (const JsonValue pair : ignore->asList(limits::captureIgnoredPairs)) {
            const auto [one, other] = readPair(pair);
            header.ignore.push_back({readCaptureName(one), readCaptureName(other)});
        }
    }
    return header;
}

GivenObject readGivenObject(JsonValue entry, std::vector<Vec2>& points) {
    // One pass over the members, since a capture has millions of entries.
    GivenObject object{.id = entry};
    bool teleported = false;
    std::string_view shapeKey;
    for (const JsonValue member : entry.asObject()) {
        if (member.isNull()) {
            continue;
        }
        if (member.hasKey("id")) {
            object.id = member;
        } else if (member.hasKey("type")) {
            object.type = member;
        } else if (const std::optional<Hitbox> hitbox = readHitbox(member, points)) {
            if (object.hitbox && object.hitbox->kind != hitbox->kind) {
                entry.fail(Message(phrases::conflictingKeys, shapeKey, member.key()));
            }
            object.hitbox = hitbox;
            shapeKey = member.key();
        } else {
            readFlagOf(member, object, teleported);
        }
    }
    if (object.id.index() == entry.index()) {
        entry.fail(Message(phrases::missingKey, "id"));
    }
    if (object.hitbox) {
        object.hitbox->teleported = teleported;
    }
    return object;
}

std::string readCaptureName(JsonValue value) {
    std::string name = value.asTextOrNumber();
    if (name.size() > limits::captureNameBytes) {
        value.fail(Message(phrases::captureLongName, limits::captureNameBytes));
    }
    return name;
}

std::array<JsonValue, 2> readPair(JsonValue value) {
    if (value.kind() != JsonKind::List || value.count() != 2) {
        value.fail(Message(phrases::captureBadPair, value.excerpt()));
    }
    auto second = value.begin();
    ++second;
    return {*value.begin(), *second};
}

} // namespace carom
