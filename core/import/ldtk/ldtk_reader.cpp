#include "core/import/ldtk/ldtk_reader.h"

#include "core/base/limits.h"
#include "core/import/import_phrases.h"
#include "core/import/ldtk/ldtk_layers.h"

namespace carom {
namespace {

struct ListedLevel {
    JsonValue value;
    /// With its world, if there are several.
    std::string name;
};

std::vector<ListedLevel> levelsOfProject(JsonValue project, ImportBudget& budget) {
    std::vector<ListedLevel> levels;
    const auto addLevelsOf = [&](JsonValue world, const std::string& prefix) {
        forEachIn(world, "levels", [&](JsonValue level) {
            budget.takeDetail(1);
            budget.takeText(prefix.size());
            levels.push_back({level, prefix + textIn(level, "identifier")});
        });
    };
    addLevelsOf(project, "");
    const bool hasSeveral = project.member("worlds") && project.member("worlds")->count() > 1;
    forEachIn(project, "worlds", [&](JsonValue world) {
        addLevelsOf(world, hasSeveral ? textIn(world, "identifier") + "/" : "");
    });
    return levels;
}

/// By its full name or its iid; or else by its own name, in any letter case.
auto findLevelNamed(std::span<const ListedLevel> levels, const std::string& wanted) {
    const auto isWanted = [&](std::string_view name) {
        return std::ranges::equal(name, wanted, {}, lowerCase, lowerCase);
    };
    const auto exact = std::ranges::find(levels, wanted, &ListedLevel::name);
    return exact != levels.end() ? exact : std::ranges::find_if(levels, [&](const ListedLevel& level) {
        return isWanted(level.name) || isWanted(textIn(level.value, "identifier")) ||
               isWanted(textIn(level.value, "iid"));
    });
}

const ListedLevel& chooseLevel(std::span<const ListedLevel> levels, const LevelSelector& selector) {
    if (levels.empty()) {
        throw ReadFailure{{Message(phrases::noLevels)}};
    }
    if (selector.name.empty() && selector.iid.empty()) {
        return levels.front();
    }
    const auto iidOf = [](const ListedLevel& level) { return textIn(level.value, "iid"); };
    const auto found = selector.iid.empty() ? findLevelNamed(levels, selector.name)
                                            : std::ranges::find(levels, selector.iid, iidOf);
    if (found != levels.end()) {
        return *found;
    }
    if (!selector.isRequired) {
        return levels.front();
    }
    NameList known(limits::importedParts);
    std::ranges::for_each(levels, [&](const ListedLevel& level) { known.add(level.name); });
    throw ReadFailure{{Message(selector.iid.empty() ? phrases::noSuchLevel : phrases::levelGone,
                               selector.name, known.text())}};
}

void withJsonFile(const std::filesystem::path& path, const std::string& text,
                  const std::function<void(JsonValue)>& read) {
    withFileInErrors(path, [&] {
        const Result<JsonDocument> document = parseJson(text);
        if (!document) {
            throw ReadFailure{document.error()};
        }
        read(JsonValue(*document));
    });
}

/// LDtk keeps the levels of Game.ldtk in the folder Game.
void readLoneLevel(JsonValue level, const std::filesystem::path& path, const LevelSelector& selector,
                   LevelBuilder& builder, const LdtkVisitor& visit) {
    chooseLevel(std::array{ListedLevel{level, textIn(level, "identifier")}}, selector);
    builder.level.levelIid = textIn(level, "iid");
    std::error_code noFolder;
    std::filesystem::path project =
        std::filesystem::absolute(path, noFolder).lexically_normal().parent_path();
    project += ".ldtk";
    if (const Result<std::string> text = builder.readNamedFile(project)) {
        withJsonFile(project, *text, [&](JsonValue root) { visit.project(root, project); });
    } else {
        builder.level.missing.emplace_back(phrases::missingProject, toUtf8(project), text.error().cause);
    }
    visit.level(level);
}

} // namespace

void readLdtkLevel(JsonValue root, const std::filesystem::path& path, const LevelSelector& selector,
                   LevelBuilder& builder) {
    LdtkDefinitions definitions;
    visitLdtkLevel(root, path, selector, builder,
                   {[&](JsonValue project, const std::filesystem::path& /*file*/) {
                        definitions = readLdtkDefinitions(project, builder);
                    },
                    [&](JsonValue level) { readLdtkLayers(level, definitions, builder); }});
}

void visitLdtkLevel(JsonValue root, const std::filesystem::path& path, const LevelSelector& selector,
                    LevelBuilder& builder, const LdtkVisitor& visit) {
    if (root.member("layerInstances")) {
        readLoneLevel(root, path, selector, builder, visit);
        return;
    }
    visit.project(root, path);
    const std::vector<ListedLevel> levels = levelsOfProject(root, builder.budget);
    const ListedLevel& chosen = chooseLevel(levels, selector);
    builder.level.level = chosen.name;
    builder.level.levelIid = textIn(chosen.value, "iid");
    NameList others;
    for (const ListedLevel& level : levels) {
        builder.level.levels.push_back(level.name);
        if (&level != &chosen) {
            others.add(level.name);
        }
    }
    if (!others.isEmpty()) {
        builder.level.notes.emplace_back(phrases::otherLevels, chosen.name, others.text());
    }
    if (chosen.value.member("layerInstances") || !chosen.value.member("externalRelPath")) {
        visit.level(chosen.value);
        return;
    }
    const std::filesystem::path external = resolveReference(path, textIn(chosen.value, "externalRelPath"));
    const Result<std::string> text = builder.readNamedFile(external);
    if (!text) {
        throw ReadFailure{{text.error().cause, {}, toUtf8(external)}};
    }
    withJsonFile(external, *text, visit.level);
}

} // namespace carom
