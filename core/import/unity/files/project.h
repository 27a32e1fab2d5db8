#pragma once

#include "core/import/source/level_builder.h"
#include "core/import/unity/files/unity_file.h"

#include <map>
#include <memory>
#include <optional>
#include <set>

namespace carom::unity {

/// What a guid leads to.
struct Asset {
    /// Empty if the project has no such asset.
    std::filesystem::path path = {};
    /// Null unless it is in Unity's text form.
    const UnityFile* file = nullptr;
    bool isModel = false;
    /// A model whose import settings generate colliders.
    bool hasColliders = false;
};

/// The Unity project around a scene. It reads each file once, and only when it is needed.
class Project {
public:
    Project(const std::filesystem::path& scene, std::string_view text, LevelBuilder& builder);

    const UnityFile& scene() const { return *scene_; }
    const Asset& assetOf(std::string_view guid);
    std::string layerName(std::int64_t layer) const;
    /// The layers that the collision matrix lets pass through this one.
    std::set<std::int64_t> layersIgnoredBy(std::int64_t layer, bool is2D);

private:
    const UnityFile* read(const std::filesystem::path& path);
    YamlValue readSettings(const char* fileName);
    void readLayerNames();
    void listMetaFiles(const std::filesystem::path& top);
    std::optional<std::filesystem::path> metaFileOf(const std::string& guid);

    LevelBuilder* builder_;
    std::filesystem::path sceneFolder_;
    /// Empty if the scene is in no project.
    std::filesystem::path root_;
    std::size_t valueCount_ = 0;
    std::vector<std::unique_ptr<UnityFile>> files_;
    const UnityFile* scene_ = nullptr;
    std::vector<std::string> layerNames_{"Default", "TransparentFX", "Ignore Raycast", "", "Water", "UI"};
    std::map<std::string, Asset, std::less<>> assets_;

    bool isListed_ = false;
    std::size_t filesSeen_ = 0;
    std::set<std::filesystem::path> linksFollowed_;
    /// The last is read first.
    std::vector<std::filesystem::path::string_type> unreadMetaFiles_;
    std::unordered_map<std::string, std::filesystem::path::string_type> metaFiles_;
};

} // namespace carom::unity
