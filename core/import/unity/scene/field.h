#pragma once

#include "core/import/unity/files/unity_file.h"
#include "core/import/unity/scene/space.h"

#include <map>

namespace carom::unity {

/// What one prefab instance changes in one object.
struct Overrides {
    /// The entries of `m_Modifications`, by their `propertyPath`.
    std::map<std::string_view, YamlValue> byPath = {};
    const UnityFile* file = nullptr;
    /// Those of the instance within this one, which count for less.
    const Overrides* inner = nullptr;
};

struct Reference {
    FileId id{};
    std::string_view guid = {};
    /// The file that refers, in which the id counts if there is no guid.
    const UnityFile* file = nullptr;
};

/// An object's field as its prefab instances have left it. Objects are never copied to be changed: each read
/// looks for an override first.
class Field {
public:
    Field(YamlValue stored, const UnityFile* file, const Overrides* overrides)
        : stored_(stored), file_(file), overrides_(overrides) {}

    Field operator[](std::string_view key) const;
    std::vector<Field> items() const;
    bool isEmptyList() const;
    /// Whether an instance changes it or anything in it.
    bool isOverridden() const;

    std::string_view text() const { return scalar().text(); }
    double number(double absent = 0) const { return scalar().number(absent); }
    std::int64_t integer(std::int64_t absent = 0) const { return scalar().integer(absent); }
    bool flag(bool absent = false) const;
    Vec2 vector2(double absent = 0) const;
    Vector3 vector3(double absent = 0) const;
    Reference reference() const;

private:
    Field part(YamlValue stored, std::string_view step) const;
    /// The outermost override and its file, or nothing.
    std::pair<YamlValue, const UnityFile*> modification() const;
    YamlValue scalar() const;

    YamlValue stored_;
    const UnityFile* file_;
    const Overrides* overrides_;
    /// Kept only while there are overrides.
    std::string path_;
};

} // namespace carom::unity
