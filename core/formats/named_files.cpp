#include "core/formats/named_files.h"

#include "core/io/files.h"
#include "core/map/conflict.h"
#include "core/map/prefabs/prefab.h"

namespace carom {
namespace {

void renameSprites(std::span<ObjectPtr> objects,
                   const std::function<std::string(const std::string&)>& rename) {
    for (ObjectPtr& object : objects) {
        if (!object->sprite.image.empty()) {
            auto copy = std::make_shared<MapObject>(*object);
            copy->sprite.image = rename(copy->sprite.image);
            object = std::move(copy);
        }
    }
}

} // namespace

std::set<std::string> imagesOf(const Map& map) {
    std::set<std::string> images{map.settings.reference.image};
    for (const ObjectPtr& object : map.objects) {
        images.insert(object->sprite.image);
    }
    for (const PrefabPtr& prefab : map.settings.prefabs) {
        for (const ObjectPtr& part : prefab->parts) {
            images.insert(part->sprite.image);
        }
    }
    for (const ConflictPtr& conflict : map.settings.conflicts) {
        images.merge(imagesOf(conflict->ours));
        images.merge(imagesOf(conflict->theirs));
    }
    images.erase("");
    return images;
}

void renameFiles(Map& map, const std::function<std::string(const std::string&)>& rename) {
    for (std::string* name :
         {&map.settings.reference.image, &map.settings.importedFrom, &map.settings.lastExport.path}) {
        if (!name->empty()) {
            *name = rename(*name);
        }
    }
    renameSprites(map.objects, rename);
    for (PrefabPtr& prefab : map.settings.prefabs) {
        auto copy = std::make_shared<Prefab>(*prefab);
        copy->source = copy->source.empty() ? std::string() : rename(copy->source);
        renameSprites(copy->parts, rename);
        prefab = std::move(copy);
    }
    for (ConflictPtr& conflict : map.settings.conflicts) {
        auto copy = std::make_shared<Conflict>(*conflict);
        renameFiles(copy->ours, rename);
        renameFiles(copy->theirs, rename);
        conflict = std::move(copy);
    }
}

std::string nameFrom(const std::filesystem::path& mapFile, const std::filesystem::path& file) {
    std::error_code failed;
    const auto folder = std::filesystem::absolute(mapFile, failed).lexically_normal().parent_path();
    const std::u8string path = std::filesystem::absolute(file, failed)
                                   .lexically_normal()
                                   .lexically_proximate(folder)
                                   .generic_u8string();
    return {path.begin(), path.end()};
}

void rebaseFiles(Map& map, const std::filesystem::path& from, const std::filesystem::path& to) {
    if (isSameFile(from.parent_path() / ".", to.parent_path() / ".")) {
        return;
    }
    renameFiles(map, [&](const std::string& name) {
        const std::filesystem::path file = pathFromUtf8(name);
        return file.is_absolute() ? name : nameFrom(to, from.parent_path() / file);
    });
}

} // namespace carom
