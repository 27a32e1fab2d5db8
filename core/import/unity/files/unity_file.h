#pragma once

#include "core/import/unity/files/yaml_tree.h"

#include <filesystem>
#include <unordered_map>
#include <vector>

namespace carom::unity {

/// The ids of the classes that an import needs.
enum class ClassId : std::int64_t {
    GameObject = 1,
    Transform = 4,
    Physics2DSettings = 19,
    Camera = 20,
    Mesh = 43,
    Rigidbody2D = 50,
    Rigidbody = 54,
    PhysicsManager = 55,
    CircleCollider2D = 58,
    PolygonCollider2D = 60,
    BoxCollider2D = 61,
    MeshCollider = 64,
    BoxCollider = 65,
    CompositeCollider2D = 66,
    EdgeCollider2D = 68,
    CapsuleCollider2D = 70,
    TagManager = 78,
    RenderSettings = 104,
    /// Only ProBuilder's meshes and Cinemachine's confiners are parsed.
    MonoBehaviour = 114,
    SphereCollider = 135,
    CapsuleCollider = 136,
    CharacterController = 143,
    WheelCollider = 146,
    TerrainCollider = 154,
    RectTransform = 224,
    PlatformEffector2D = 251,
    PrefabInstance = 1001,
    TilemapCollider2D = 19'719'996,
    Grid = 156'049'354,
    CustomCollider2D = 893'571'522,
    Tilemap = 1'839'735'485,
};

bool isCollider2D(ClassId classId);
bool isCollider3D(ClassId classId);
bool isTransform(ClassId classId);

/// An object's number within its file. 0 refers to nothing.
enum class FileId : std::int64_t {};

FileId fileIdIn(YamlValue reference);

struct Record {
    ClassId classId{};
    FileId id{};
    /// It only stands for an object in a prefab instance.
    bool isStripped = false;
    YamlValue fields = {};
};

bool isUnityText(std::string_view text);
bool isUnityBinary(std::string_view bytes);

/// A scene, a prefab or another asset in Unity's text form. Its headers are not YAML 1.1, so it is cut at
/// them, and each object is parsed alone.
class UnityFile {
public:
    /// Throws a ReadFailure.
    UnityFile(const std::filesystem::path& path, std::string_view text, std::size_t& valueCount);
    UnityFile(const UnityFile&) = delete;
    UnityFile& operator=(const UnityFile&) = delete;

    const std::filesystem::path& path() const { return path_; }
    /// Those that were parsed, in the file's order.
    const std::vector<Record>& records() const { return records_; }
    /// Null if there is none, or it was not parsed.
    const Record* find(FileId id) const;
    bool holds(FileId id) const { return places_.contains(id); }
    /// Every scene has these, even an empty one.
    bool holdsSceneSettings() const { return holdsSceneSettings_; }

private:
    /// Not in the constructor, whose unwinding clang 19 then miscompiles under the sanitizers.
    void cutAtHeaders(std::string_view text);
    void add(std::string_view header, std::string_view body, std::size_t line);

    std::filesystem::path path_;
    YamlTree tree_;
    std::vector<Record> records_;
    /// Into `records_`, or past its end.
    std::unordered_map<FileId, std::size_t> places_;
    bool holdsSceneSettings_ = false;
};

} // namespace carom::unity
