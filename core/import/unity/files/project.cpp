#include "core/import/unity/files/project.h"

#include "core/import/unity/unity_limits.h"

#include <algorithm>
#include <charconv>
#include <fstream>

namespace carom::unity {
namespace {

namespace fs = std::filesystem;

/// The folder above the Assets or Packages that holds the scene. A plug-in may have an Assets folder of its
/// own, so without ProjectSettings to tell, it is the outermost.
fs::path projectRootAbove(fs::path folder) {
    fs::path root;
    std::error_code missing;
    for (; folder.has_relative_path(); folder = folder.parent_path()) {
        const std::string name = toUtf8(folder.filename());
        if (equalsIgnoringCase(name, "Assets") || equalsIgnoringCase(name, "Packages")) {
            root = folder.parent_path();
            if (fs::is_directory(root / "ProjectSettings", missing)) {
                break;
            }
        }
    }
    return root;
}

std::string lowerCased(std::string_view guid) {
    std::string lower(guid);
    std::ranges::transform(lower, lower.begin(), lowerCase);
    return lower;
}

/// It is on the second line, so only the start of the file is read.
std::string guidInMetaFile(const fs::path& path) {
    std::array<char, 256> buffer{};
    std::ifstream stream(path, std::ios::binary);
    stream.read(buffer.data(), buffer.size());
    std::string_view text(buffer.data(), static_cast<std::size_t>(stream.gcount()));
    constexpr std::string_view key = "guid:";
    text.remove_prefix(std::min(text.find(key), text.size()));
    text.remove_prefix(std::min(text.find_first_not_of(" \t\"'", key.size()), text.size()));
    return lowerCased(text.substr(0, text.find_first_of(" \t\r\n\"'")));
}

} // namespace

Project::Project(const fs::path& scene, std::string_view text, LevelBuilder& builder) : builder_(&builder) {
    std::error_code ignored;
    sceneFolder_ = fs::absolute(scene, ignored).lexically_normal().parent_path();
    root_ = projectRootAbove(sceneFolder_);
    if (root_.empty()) {
        root_ = projectRootAbove(fs::canonical(scene, ignored).parent_path());
    }
    scene_ = files_.emplace_back(std::make_unique<UnityFile>(scene, text, valueCount_)).get();
    readLayerNames();
}

const UnityFile* Project::read(const fs::path& path) {
    const Result<std::string> text = builder_->readNamedFile(path);
    return text && isUnityText(*text)
               ? files_.emplace_back(std::make_unique<UnityFile>(path, *text, valueCount_)).get()
               : nullptr;
}

YamlValue Project::readSettings(const char* fileName) {
    const fs::path path = root_ / "ProjectSettings" / fileName;
    std::error_code missing;
    const UnityFile* file = !root_.empty() && fs::exists(path, missing) ? read(path) : nullptr;
    return file != nullptr && !file->records().empty() ? file->records().front().fields : YamlValue();
}

void Project::readLayerNames() {
    if (const YamlValue layers = readSettings("TagManager.asset")["layers"]) {
        layerNames_.clear();
        for (const YamlValue layer : layers) {
            layerNames_.emplace_back(layer.text());
        }
    }
}

std::string Project::layerName(std::int64_t layer) const {
    const auto place = static_cast<std::size_t>(layer);
    return place < layerNames_.size() && !layerNames_[place].empty() ? layerNames_[place]
                                                                     : "Layer " + std::to_string(layer);
}

std::set<std::int64_t> Project::layersIgnoredBy(std::int64_t layer, bool is2D) {
    // Each layer has 32 bits in hexadecimal, the lowest byte first.
    constexpr std::int64_t layers = 32;
    const std::string_view matrix =
        readSettings(is2D ? "Physics2DSettings.asset" : "DynamicsManager.asset")["m_LayerCollisionMatrix"]
            .text();
    std::set<std::int64_t> ignored;
    if (layer < 0 || layer >= layers || std::ssize(matrix) != layers * 8) {
        return ignored;
    }
    for (std::int64_t other = 0; other < layers; ++other) {
        const char* digits = matrix.data() + layer * 8 + other / 8 * 2;
        unsigned byte = 0xff;
        std::from_chars(digits, digits + 2, byte, 16);
        if (((byte >> (other % 8)) & 1U) == 0) {
            ignored.insert(other);
        }
    }
    return ignored;
}

void Project::listMetaFiles(const fs::path& top) {
    std::vector<fs::path> folders{top};
    while (!folders.empty()) {
        const fs::path folder = std::move(folders.back());
        folders.pop_back();
        std::error_code failed;
        for (fs::directory_iterator entry(folder, failed); !failed && entry != fs::directory_iterator();
             entry.increment(failed)) {
            if (++filesSeen_ > limits::unityProjectFiles) {
                throw ReadFailure{{Message(phrases::projectTooLarge, limits::unityProjectFiles)}};
            }
            const std::string name = toUtf8(entry->path().filename());
            // Unity ignores these, and a package's Samples~ repeats the guids of its imported copy.
            if (name.starts_with('.') || name.ends_with('~')) {
                continue;
            }
            std::error_code broken;
            if (name.ends_with(".meta") && entry->is_regular_file(broken)) {
                unreadMetaFiles_.push_back(entry->path().native());
            } else if (!root_.empty() && entry->is_directory(broken) &&
                       (!entry->is_symlink(broken) ||
                        linksFollowed_.insert(fs::canonical(entry->path(), broken)).second)) {
                folders.push_back(entry->path());
            }
        }
    }
}

std::optional<fs::path> Project::metaFileOf(const std::string& guid) {
    if (!std::exchange(isListed_, true)) {
        listMetaFiles(root_.empty() ? sceneFolder_ : root_ / "Assets");
        if (!root_.empty()) {
            listMetaFiles(root_ / "Packages");
        }
        // The order makes a guid that is used twice lead to the same file everywhere. Prefabs come first,
        // since most scenes need nothing else.
        std::ranges::sort(unreadMetaFiles_, std::greater());
        const fs::path prefabs = ".prefab.meta";
        std::ranges::stable_partition(unreadMetaFiles_,
                                      [&](const auto& name) { return !name.ends_with(prefabs.native()); });
    }
    for (; !metaFiles_.contains(guid) && !unreadMetaFiles_.empty(); unreadMetaFiles_.pop_back()) {
        const fs::path meta = unreadMetaFiles_.back();
        const auto [entry, isNew] = metaFiles_.emplace(guidInMetaFile(meta), meta.native());
        std::error_code missing;
        // A moved prefab may have left its .meta file behind. A model need not be checked out.
        if (const fs::path asset = fs::path(meta).replace_extension();
            isNew && hasSuffix(asset, ".prefab") && !fs::exists(asset, missing)) {
            metaFiles_.erase(entry);
        }
    }
    const auto found = metaFiles_.find(guid);
    return found != metaFiles_.end() ? std::optional<fs::path>(found->second) : std::nullopt;
}

const Asset& Project::assetOf(std::string_view guid) {
    constexpr std::size_t digits = 32;
    const auto [entry, isNew] = assets_.try_emplace(lowerCased(guid.substr(0, digits + 1)));
    Asset& asset = entry->second;
    const std::optional<fs::path> meta = isNew && !guid.empty() ? metaFileOf(entry->first) : std::nullopt;
    if (!meta) {
        return asset;
    }
    asset.path = fs::path(*meta).replace_extension();
    if (hasSuffix(asset.path, ".prefab") || hasSuffix(asset.path, ".asset") ||
        hasSuffix(asset.path, ".mesh")) {
        asset.file = read(asset.path);
        return asset;
    }
    const std::string settings = readFile(*meta).value_or("");
    asset.isModel = settings.find("ModelImporter:") != std::string::npos;
    asset.hasColliders = settings.find("addColliders: 1") != std::string::npos;
    return asset;
}

} // namespace carom::unity
