#include "tests/support/random_shapes.h"

namespace carom::test {

Vec2 randomPoint(Random& random, double reach) {
    return {random.between(-reach, reach), random.between(-reach, reach)};
}

Polygon randomPolygon(Random& random, double reach) {
    // One point in each sector around the origin can never cross itself.
    const int count = 4 + random.below(12);
    Polygon polygon;
    for (int i = 0; i < count; ++i) {
        const Vec2 direction = directionAt((i + random.between(0.1, 0.9)) * 360 / count);
        polygon.points.push_back(direction * random.between(0.2 * reach, reach));
    }
    if (random.below(2) == 0) {
        std::ranges::reverse(polygon.points);
    }
    return polygon;
}

Mask randomMask(Random& random, int largestSide, double pixelSize) {
    const int width = 1 + random.below(largestSide);
    auto bitmap = std::make_shared<Bitmap>(width, 1 + random.below(largestSide));
    const double density = random.between(0.1, 0.9);
    for (int row = 0; row < bitmap->height(); ++row) {
        for (int column = 0; column < width; ++column) {
            bitmap->setSolid(column, row, random.unit() < density);
        }
    }
    bitmap->setSolid(width / 2, bitmap->height() / 2, true);
    return {bitmap, pixelSize};
}

Convex randomConvex(Random& random) {
    const Vec2 centre = randomPoint(random, 0.5);
    const Vec2 size{random.between(0.2, 2), random.between(0.2, 2)};
    switch (random.below(4)) {
    case 0:
        return Disc{centre, size.x / 2};
    case 1:
        return Aabb::around(centre, size / 2);
    case 2:
        return Hull(cornersOf({size, random.between(0, 360)}), centre);
    default:
        return Hull(std::array{Vec2{}, Vec2{size.x, random.between(-0.1, 0.1)},
                               Vec2{random.between(-0.5, 0.5), size.z}},
                    centre);
    }
}

Shape randomShape(Random& random, double size) {
    const Vec2 sides = Vec2{random.between(0.3, 1), random.between(0.3, 1)} * size;
    switch (random.below(5)) {
    case 0:
        return Circle{sides.x / 2};
    case 1:
        return Box{sides};
    case 2:
        return Box{sides, random.between(-180, 180)};
    case 3:
        return randomPolygon(random, size / 2);
    default:
        return randomMask(random, 8, size / 8);
    }
}

std::vector<Convex> piecesOfShape(const Shape& shape, Vec2 origin) {
    std::vector<Convex> pieces;
    appendConvexPieces(shape, origin, pieces);
    return pieces;
}

} // namespace carom::test
