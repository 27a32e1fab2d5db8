#pragma once

#include "core/import/tiled/tiled_properties.h"

namespace carom {

/// The default properties of custom classes, which Tiled keeps in its project file and not in a map.
class TiledClasses {
public:
    explicit TiledClasses(LevelBuilder& builder) : builder_(builder) {}

    /// Reads the nearest project above the map whose folders hold it, if there is one.
    void readProjectOf(const std::filesystem::path& map);

    /// Adds the defaults of the owner's class, and of each property that is a class. Returns the names added.
    std::set<std::string> fillIn(const std::string& className, Properties& properties,
                                 CompoundProperties compounds);

private:
    struct Defaults {
        Properties values;
        CompoundProperties compounds;
    };

    /// False if the project does not hold the map.
    bool readProject(const std::filesystem::path& path, const std::filesystem::path& map);
    void readClass(JsonValue type);
    /// The form from before Tiled 1.9.
    void readObjectTypes(const std::filesystem::path& path);
    void addMembers(const std::string& prefix, const std::string& className, Properties& properties,
                    int depth);

    LevelBuilder& builder_;
    std::map<std::string, Defaults> classes_;
};

} // namespace carom
