#pragma once

#include "core/base/name_list.h"
#include "core/import/source/budget.h"

#include <deque>

namespace carom {

struct MadeObstacle {
    /// Without a key or an id.
    MapObject object;
    /// Its identifier and its numeric id in the source.
    std::string from = {};
    std::optional<ObjectId> id = {};
    /// It is made a body once it has its shapes.
    bool isDynamic = false;
    /// The height of its middle in a 3D scene, which a body does not keep.
    std::optional<double> middle = {};
};

/// Turns figures into obstacles, and collects the notes for the report. It throws a ReadFailure past a
/// limit.
class ObstacleMaker {
public:
    std::deque<MadeObstacle> made;

    /// `pattern` has all but its shapes. `toMetres` leads from the figures to the map, and `label` names
    /// them in the report. Figures with more shapes than an object can hold become several.
    void add(const MadeObstacle& pattern, std::span<const Figure> figures, const Affine& toMetres,
             const std::string& label);
    void addBox(MadeObstacle pattern, const Aabb& box, const std::string& label);
    /// It faces along the first axis of `toMetres`.
    void addMarker(MadeObstacle pattern, const Affine& toMetres, const std::string& label);

    void report(std::vector<Message>& notes) const;

private:
    void keep(MadeObstacle obstacle, const std::string& label);
    void addShapes(const MadeObstacle& pattern, std::span<const ShapePart> shapes, const std::string& label);

    ImportBudget budget_;
    NameList noArea_;
    NameList tooTangled_;
    NameList tooLong_;
    NameList madePolygons_;
    NameList madeWalls_;
    NameList untangled_;
};

/// An obstacle for something in a part. Without a class, its type is the layer's name.
MapObject obstacleIn(const Part& part, PartUse use, const std::string& className);

} // namespace carom
