#include "core/import/unity/scene/field.h"

#include "core/base/phrases.h"
#include "core/import/unity/unity_limits.h"

namespace carom::unity {

Field Field::part(YamlValue stored, std::string_view step) const {
    Field field(stored, file_, overrides_);
    if (overrides_ != nullptr) {
        field.path_.append(path_).append(path_.empty() ? "" : ".").append(step);
        field.overrides_ = field.isOverridden() ? overrides_ : nullptr;
    }
    return field;
}

Field Field::operator[](std::string_view key) const {
    return part(stored_[key], key);
}

std::vector<Field> Field::items() const {
    std::vector<YamlValue> values;
    for (const YamlValue item : stored_) {
        values.push_back(item);
    }
    if (const YamlValue size = part({}, "Array.size").scalar()) {
        const auto count = static_cast<std::uint64_t>(size.integer());
        if (count > limits::unityTiles) {
            size.fail(Message(phrases::tooManyItems, limits::unityTiles));
        }
        values.resize(count);
    }
    std::vector<Field> fields;
    fields.reserve(values.size());
    for (const YamlValue item : values) {
        fields.push_back(
            part(item, overrides_ != nullptr ? "Array.data[" + std::to_string(fields.size()) + "]" : ""));
    }
    return fields;
}

bool Field::isEmptyList() const {
    return part({}, "Array.size").integer(stored_.begin() == stored_.end() ? 0 : 1) == 0;
}

bool Field::isOverridden() const {
    for (const Overrides* layer = overrides_; layer != nullptr; layer = layer->inner) {
        const auto next = layer->byPath.lower_bound(path_);
        if (next != layer->byPath.end() && next->first.starts_with(path_)) {
            return true;
        }
    }
    return false;
}

std::pair<YamlValue, const UnityFile*> Field::modification() const {
    for (const Overrides* layer = overrides_; layer != nullptr; layer = layer->inner) {
        if (const auto found = layer->byPath.find(path_); found != layer->byPath.end()) {
            return {found->second, layer->file};
        }
    }
    return {};
}

YamlValue Field::scalar() const {
    const YamlValue changed = modification().first;
    return changed ? changed["value"] : stored_;
}

bool Field::flag(bool absent) const {
    const YamlValue value = scalar();
    return value.text() == "true" || (value.text() != "false" && value.integer(absent ? 1 : 0) != 0);
}

Vec2 Field::vector2(double absent) const {
    return {(*this)["x"].number(absent), (*this)["y"].number(absent)};
}

Vector3 Field::vector3(double absent) const {
    return {(*this)["x"].number(absent), (*this)["y"].number(absent), (*this)["z"].number(absent)};
}

Reference Field::reference() const {
    const auto [changed, file] = modification();
    const YamlValue value = changed ? changed["objectReference"] : stored_;
    return {fileIdIn(value), value["guid"].text(), changed ? file : file_};
}

} // namespace carom::unity
