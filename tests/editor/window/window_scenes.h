#pragma once

#include "core/geometry/vec2.h"

#include <QByteArrayList>
#include <QString>

/// Maps with problems, for the tests of the window.
namespace carom::editor::scenes {

/// A wall of 1 m by 1 m.
inline QByteArray block(int id, Vec2 corner) {
    return QString::asprintf(
               R"({"id": %d, "type": "wall", "bounds": {"min": {"x": %g, "z": %g}, "max": {"x": %g, "y": 2, "z": %g}}})",
               id, corner.x, corner.z, corner.x + 1, corner.z + 1)
        .toUtf8();
}

/// Each pair of blocks has a hairline gap, and each twin is a duplicate. The last block has no problem, and
/// lies at (12, 10).
inline QByteArray withProblems(int gaps, int twins) {
    QByteArrayList blocks;
    const auto add = [&](Vec2 corner) { blocks.append(block(static_cast<int>(blocks.size()) + 1, corner)); };
    for (int i = 0; i < gaps; ++i) {
        add({4.0 * i, 0});
        add({4.0 * i + 1.004, 0});
    }
    for (int i = 0; i < 2 * twins; ++i) {
        const int pair = i / 2;
        add({4.0 * pair, 3});
    }
    add({12, 10});
    return R"({"startPoint": {"x": 2, "z": 7}, "endPoint": {"x": 15, "z": 7}, "obstacles": [)" +
           blocks.join(',') + "]}";
}

} // namespace carom::editor::scenes
