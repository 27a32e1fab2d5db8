#include "core/import/convert/digests.h"

#include "core/base/overloaded.h"
#include "core/import/convert/own_keys.h"

#include <bit>

namespace carom {
namespace {

class Digester {
public:
    Digest digest() const { return Digest{hash_}; }

    Digester& operator<<(std::string_view text) {
        for (const char letter : text) {
            addByte(static_cast<std::uint8_t>(letter));
        }
        return *this;
    }

    Digester& operator<<(double number) {
        // Adding zero turns -0 into 0, as saving does.
        const auto bits = std::bit_cast<std::uint64_t>(number + 0.0);
        for (unsigned shift = 0; shift < 64; shift += 8) {
            addByte(static_cast<std::uint8_t>(bits >> shift));
        }
        return *this;
    }

    Digester& operator<<(Vec2 point) { return *this << point.x << point.z; }

private:
    void addByte(std::uint8_t byte) { hash_ = (hash_ ^ byte) * 0x100000001B3U; }

    std::uint64_t hash_ = 0xCBF29CE484222325U;
};

Digest digestOfValue(const CustomValue& value) {
    Digester digester;
    std::visit(Overloaded{[&](bool flag) { digester << (flag ? "true" : "false"); },
                          [&](double number) { digester << number; },
                          [&](const std::string& text) { digester << "\"" << text; }},
               value);
    return digester.digest();
}

} // namespace

Digest shapeDigestOf(const MapObject& object) {
    Digester digester;
    if (object.shapes.empty()) {
        return (digester << object.bounds.min << object.bounds.max).digest();
    }
    digester << object.position;
    for (const ShapePart& part : object.shapes) {
        digester << part.offset;
        std::visit(Overloaded{[&](const Circle& circle) { digester << circle.radius; },
                              [&](const Box& box) { digester << box.size << box.angle; },
                              [&](const Polygon& polygon) {
                                  std::ranges::for_each(polygon.points,
                                                        [&](Vec2 point) { digester << point; });
                              },
                              [&](const Mask& mask) { digester << mask.pixelSize; },
                              [&](const WallShape& wall) {
                                  std::ranges::for_each(wall.points, [&](Vec2 point) { digester << point; });
                                  digester << wall.thickness << (wall.closed ? "closed" : "open");
                                  for (const WallOpening& opening : wall.openings) {
                                      digester << opening.at << opening.width;
                                  }
                              }},
                   part.shape);
    }
    return digester.digest();
}

ImportedObject recordOf(const MapObject& object, std::string from) {
    ImportedObject record{object.id,
                          std::move(from),
                          {shapeDigestOf(object),
                           (Digester() << object.height.min << object.height.max).digest(),
                           digestOfText(object.type),
                           (Digester() << object.name << "\n"
                                       << object.group)
                               .digest()},
                          object.sensor};
    for (const auto& [name, value] : object.custom) {
        record.properties.emplace(name, digestOfValue(value));
    }
    record.keys = keyDigestsOf(object);
    if (object.isBody()) {
        // A body has no height, so that digest holds what a source may say of it instead.
        record.digests.height =
            (Digester() << object.mass << object.gravityScale << (object.collidesWith ? "apart" : ""))
                .digest();
    }
    std::tie(record.oneWay, record.ladder, record.angle) =
        std::tie(object.oneWay, object.ladder, object.angle);
    if (record.from.empty()) {
        record.bounds = Aabb::between(object.bounds.min, object.bounds.max);
    }
    return record;
}

Digest digestOfText(std::string_view text) {
    return (Digester() << text).digest();
}

bool differ(const Digests& was, const Digests& now, const std::string& name) {
    const auto digestIn = [&](const Digests& digests) {
        const auto found = digests.find(name);
        return found != digests.end() ? std::optional(found->second) : std::nullopt;
    };
    return digestIn(was) != digestIn(now);
}

} // namespace carom
