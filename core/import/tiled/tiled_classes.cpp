#include "core/import/tiled/tiled_classes.h"

#include "core/base/limits.h"
#include "core/import/import_phrases.h"
#include "core/import/tiled/tiled_file.h"

#include <algorithm>

namespace carom {
namespace {

std::filesystem::path absoluteNormal(const std::filesystem::path& path) {
    std::error_code noFolder;
    return std::filesystem::absolute(path, noFolder).lexically_normal();
}

std::set<std::filesystem::path> tiledProjectsIn(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> found;
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry(folder, unreadable), end; !unreadable && entry != end;
         entry.increment(unreadable)) {
        if (hasSuffix(entry->path(), ".tiled-project")) {
            found.insert(entry->path());
        }
    }
    return found;
}

bool projectHolds(JsonValue project, const std::filesystem::path& path, const std::filesystem::path& map) {
    const std::optional<JsonValue> folders = project.member("folders");
    if (!folders || folders->asList(limits::jsonValues).count() == 0 ||
        path.parent_path() == map.parent_path()) {
        return true;
    }
    bool holds = false;
    for (const JsonValue folder : *folders) {
        const std::filesystem::path within =
            map.lexically_relative(resolveReference(path, folder.asTextOrNumber()));
        holds = holds || (!within.empty() && *within.begin() != "..");
    }
    return holds;
}

/// An object type's default is a text in XML, whatever its type.
CustomValue defaultOfObjectType(const TiledElement& property) {
    const std::string type = property.text("type").value_or("");
    const std::string text = property.text("default").value_or("");
    if (type == "bool") {
        return !text.empty() && property.flag("default").value_or(false);
    }
    return type == "int" || type == "float" ? CustomValue(parseNumber(text).value_or(0)) : text;
}

} // namespace

void TiledClasses::readProjectOf(const std::filesystem::path& map) {
    const std::filesystem::path whole = absoluteNormal(map);
    for (std::filesystem::path folder = whole; folder.has_relative_path();) {
        folder = folder.parent_path();
        for (const std::filesystem::path& project : tiledProjectsIn(folder)) {
            if (readProject(project, whole)) {
                return;
            }
        }
    }
}

bool TiledClasses::readProject(const std::filesystem::path& path, const std::filesystem::path& map) {
    const Result<bool> holds = builder_.readNamedFile(path).and_then([&](const std::string& text) {
        return readJson(text, [&](const JsonDocument& document) {
            const JsonValue project = JsonValue(document).asObject();
            if (!projectHolds(project, path, map)) {
                return false;
            }
            const TiledElement root(project);
            if (const std::string types = root.text("objectTypesFile").value_or(""); !types.empty()) {
                readObjectTypes(resolveReference(path, types));
            }
            root.forEach("", "propertyTypes", [&](const TiledElement& type) { readClass(*type.json()); });
            return true;
        });
    });
    if (!holds) {
        builder_.level.missing.emplace_back(phrases::missingClasses, toUtf8(path), holds.error().cause);
    }
    return holds.value_or(true);
}

void TiledClasses::readClass(JsonValue type) {
    const TiledElement element(type);
    if (element.text("type") != "class") {
        return;
    }
    builder_.budget.takeDetail(1);
    Defaults& defaults = classes_[element.text("name").value_or("")];
    element.forEach("", "members", [&](const TiledElement& member) {
        const std::string name = member.text("name").value_or("");
        if (member.text("type") == "class") {
            builder_.budget.takeDetail(1);
            defaults.compounds[name] = member.text("propertyType").value_or("");
        }
        if (const std::optional<JsonValue> value = member.json()->member("value")) {
            builder_.setProperty(defaults.values, name, *value);
        }
    });
}

void TiledClasses::readObjectTypes(const std::filesystem::path& path) {
    const Result<std::string> text = builder_.readNamedFile(path);
    if (!text) {
        builder_.level.missing.emplace_back(phrases::missingClasses, toUtf8(path), text.error().cause);
        return;
    }
    SourceFile file(*text);
    if (!file.looksLikeXml()) {
        for (const JsonValue type : JsonValue(file.json()).asList(limits::importedParts)) {
            const TiledElement element(type);
            classes_[element.text("name").value_or("")].values = readTiledProperties(element, builder_);
        }
        return;
    }
    TiledFile(file).root("objecttypes").forEach("objecttype", "", [&](const TiledElement& type) {
        Properties& values = classes_[type.text("name").value_or("")].values;
        type.forEach("property", "", [&](const TiledElement& property) {
            builder_.setProperty(values, property.text("name").value_or(""), defaultOfObjectType(property));
        });
    });
}

void TiledClasses::addMembers(const std::string& prefix, const std::string& className, Properties& properties,
                              int depth) {
    // A class may name itself as a member.
    constexpr int deepest = 8;
    const auto found = classes_.find(className);
    if (found == classes_.end() || depth == deepest) {
        return;
    }
    for (const auto& [name, value] : found->second.values) {
        builder_.budget.takeProperty(prefix + name, value);
        properties.emplace(prefix + name, value);
    }
    for (const auto& [name, member] : found->second.compounds) {
        builder_.budget.takeProperty(prefix, name);
        addMembers(prefix + name + ".", member, properties, depth + 1);
    }
}

std::set<std::string> TiledClasses::fillIn(const std::string& className, Properties& properties,
                                           CompoundProperties compounds) {
    std::set<std::string> added;
    if (classes_.empty()) {
        return added;
    }
    const Properties before = properties;
    if (const auto found = classes_.find(className); found != classes_.end() && !className.empty()) {
        inheritProperties(properties, compounds, found->second.values, found->second.compounds,
                          builder_.budget);
    }
    for (const auto& [name, member] : compounds) {
        addMembers(name + ".", member, properties, 0);
    }
    for (const auto& [name, value] : properties) {
        if (!before.contains(name)) {
            added.insert(name);
        }
    }
    return added;
}

} // namespace carom
