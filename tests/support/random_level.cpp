#include "tests/support/random_level.h"

namespace carom::test {

Terrain terrainFrom(std::vector<std::string> picture, double cellSize) {
    std::ranges::reverse(picture);
    Terrain terrain{std::ssize(picture.front()), std::ssize(picture), cellSize, {}};
    for (const std::string& line : picture) {
        std::ranges::transform(line, std::back_inserter(terrain.rows.emplace_back()),
                               [](char cell) { return cell == '#' ? Terrain::blocked : 0; });
    }
    return terrain;
}

Scene randomLevel(Random& random, int boxes, double grain) {
    const auto between = [&](double low, double high) {
        const double value = random.between(low, high);
        return grain > 0 ? std::round(value / grain) * grain : value;
    };
    Scene scene;
    scene.terrain = {8, 8, grain > 0 ? 1 : random.between(0.7, 1.3),
                     std::vector(8, std::vector<std::int64_t>(8))};
    for (auto& row : scene.terrain.rows) {
        std::ranges::generate(row, [&] { return random.below(5) == 0 ? Terrain::blocked : 0; });
    }
    for (int i = 0; i < boxes; ++i) {
        const Vec2 min{between(-1, 7), between(-1, 7)};
        const double thin = between(0, 0.3);
        const double wide = between(0.2, 3);
        scene.wall(min, min + (i % 2 == 0 ? Vec2{thin, wide} : Vec2{wide, thin}));
    }
    return scene;
}

} // namespace carom::test
