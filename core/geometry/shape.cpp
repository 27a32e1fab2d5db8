#include "core/geometry/shape.h"

#include "core/base/overloaded.h"
#include "core/geometry/polygon.h"
#include "core/geometry/wall/wall_pieces.h"

namespace carom {
namespace {

Aabb boundsOfPoints(std::span<const Vec2> points) {
    Aabb bounds = Aabb::none();
    for (const Vec2 point : points) {
        bounds = bounds.merged(point);
    }
    return bounds;
}

Vec2 halfSizeInPixels(const Mask& mask) {
    return {mask.pixels->width() / 2.0, mask.pixels->height() / 2.0};
}

} // namespace

std::array<Vec2, 4> cornersOf(const Box& box) {
    const Vec2 turn = box.angle == 0 ? Vec2{1, 0} : directionAt(box.angle);
    const Vec2 half = box.size / 2;
    const Vec2 upper = rotated(half, turn);
    const Vec2 lower = rotated({half.x, -half.z}, turn);
    return {-upper, lower, upper, -lower};
}

Shape enlarged(Shape shape, double factor) {
    std::visit(Overloaded{[&](Circle& circle) { circle.radius *= factor; },
                          [&](Box& box) { box.size = box.size * factor; },
                          [&](Polygon& polygon) {
                              for (Vec2& point : polygon.points) {
                                  point = point * factor;
                              }
                          },
                          [&](Mask& mask) { mask.pixelSize *= factor; },
                          [&](WallShape& wall) {
                              for (Vec2& point : wall.points) {
                                  point = point * factor;
                              }
                              for (WallOpening& opening : wall.openings) {
                                  opening = {opening.at * factor, opening.width * factor};
                              }
                              wall.thickness *= factor;
                          }},
               shape);
    return shape;
}

Aabb boundsOf(const Shape& shape, Vec2 origin) {
    return std::visit(
        Overloaded{
            [&](const Circle& circle) { return Aabb::around(origin, {circle.radius, circle.radius}); },
            [&](const Box& box) { return boundsOfPoints(cornersOf(box)).moved(origin); },
            [&](const Polygon& polygon) { return boundsOfPoints(polygon.points).moved(origin); },
            [&](const Mask& mask) { return Aabb::around(origin, halfSizeInPixels(mask) * mask.pixelSize); },
            [&](const WallShape& wall) { return boundsOfWall(wall, origin); }},
        shape);
}

void appendConvexPieces(const Shape& shape, Vec2 origin, std::vector<Convex>& pieces) {
    std::visit(Overloaded{[&](const Circle& circle) { pieces.emplace_back(Disc{origin, circle.radius}); },
                          [&](const Box& box) {
                              if (std::fmod(box.angle, 90.0) == 0) {
                                  pieces.emplace_back(boundsOf(shape, origin));
                              } else {
                                  pieces.emplace_back(Hull(cornersOf(box), origin));
                              }
                          },
                          [&](const Polygon& polygon) {
                              for (const std::vector<Vec2>& corners : splitIntoConvex(polygon.points)) {
                                  pieces.emplace_back(Hull(corners, origin));
                              }
                          },
                          [&](const Mask& mask) {
                              const Vec2 half = halfSizeInPixels(mask);
                              for (const Aabb& box : mask.pixels->solidBoxes()) {
                                  pieces.emplace_back(Aabb{origin + (box.min - half) * mask.pixelSize,
                                                           origin + (box.max - half) * mask.pixelSize});
                              }
                          },
                          [&](const WallShape& wall) { appendWallPieces(wall, origin, pieces); }},
               shape);
}

} // namespace carom
