#include "core/import/unity/files/unity_file.h"

#include "core/base/text.h"
#include "core/import/import_phrases.h"
#include "core/import/unity/unity_limits.h"
#include "core/io/files.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace carom::unity {
namespace {

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

/// Takes `sign` and the number after it off the front of a header.
std::optional<std::int64_t> takeHeaderNumber(std::string_view& header, std::string_view sign) {
    header.remove_prefix(std::min(header.find_first_not_of(" \t"), header.size()));
    if (!header.starts_with(sign)) {
        return std::nullopt;
    }
    std::int64_t number = 0;
    const auto [end, error] =
        std::from_chars(header.data() + sign.size(), header.data() + header.size(), number);
    header.remove_prefix(static_cast<std::size_t>(end - header.data()));
    return error == std::errc{} ? std::optional(number) : std::nullopt;
}

bool isWorthParsing(const Record& record, std::string_view body) {
    using enum ClassId;
    if (record.classId == MonoBehaviour) {
        const auto has = [body](std::string_view key) { return body.find(key) != std::string_view::npos; };
        return (has(" m_SharedVertices:") && has(" m_Positions:")) || has("BoundingShape2D:");
    }
    constexpr std::array others{
        GameObject,         Camera,         Mesh, Rigidbody2D, Rigidbody,      TagManager,
        PlatformEffector2D, PrefabInstance, Grid, Tilemap,     PhysicsManager, Physics2DSettings};
    return isTransform(record.classId) || isCollider2D(record.classId) || isCollider3D(record.classId) ||
           std::ranges::count(others, record.classId) > 0;
}

} // namespace

bool isCollider2D(ClassId classId) {
    using enum ClassId;
    constexpr std::array all{CircleCollider2D, PolygonCollider2D, BoxCollider2D,     CompositeCollider2D,
                             EdgeCollider2D,   CapsuleCollider2D, TilemapCollider2D, CustomCollider2D};
    return std::ranges::count(all, classId) > 0;
}

bool isCollider3D(ClassId classId) {
    using enum ClassId;
    constexpr std::array all{MeshCollider,        BoxCollider,   SphereCollider, CapsuleCollider,
                             CharacterController, WheelCollider, TerrainCollider};
    return std::ranges::count(all, classId) > 0;
}

bool isTransform(ClassId classId) {
    return classId == ClassId::Transform || classId == ClassId::RectTransform;
}

FileId fileIdIn(YamlValue reference) {
    return FileId{reference["fileID"].integer()};
}

bool isUnityText(std::string_view text) {
    std::string_view start = withoutByteOrderMark(text).substr(0, 1024);
    start.remove_prefix(std::min(start.find_first_not_of(" \t\r\n"), start.size()));
    const bool mayBeYaml = start.starts_with('%') || start.starts_with('#') || start.starts_with("---");
    return mayBeYaml && (start.find("tag:unity3d.com") != std::string_view::npos ||
                         start.find("--- !u!") != std::string_view::npos);
}

bool isUnityBinary(std::string_view bytes) {
    // The format's number is the third big-endian word. The editor's version follows the header, which grew
    // in format 22.
    if (bytes.size() < 64 || bytes.substr(8, 3) != std::string_view("\0\0\0", 3) || bytes[11] < 9) {
        return false;
    }
    const std::string_view version = bytes.substr(bytes[11] < 22 ? 20 : 48, 5);
    return version[0] >= '0' && version[0] <= '9' && version.find('.') != std::string_view::npos;
}

UnityFile::UnityFile(const std::filesystem::path& path, std::string_view text, std::size_t& valueCount)
    : path_(path), tree_(toUtf8(path), valueCount) {
    cutAtHeaders(withoutByteOrderMark(text));
}

void UnityFile::cutAtHeaders(std::string_view text) {
    std::string_view header;
    std::size_t headerLine = 0;
    std::size_t body = 0;
    std::size_t line = 1;
    for (std::size_t at = 0; at < text.size(); ++line) {
        std::size_t end = at;
        while (end < text.size() && text[end] != '\n' && text[end] != '\r') {
            ++end;
        }
        const std::string_view row = text.substr(at, end - at);
        const std::size_t next = std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
        if (row.starts_with("<<<<<<<")) {
            tree_.fail(Message(phrases::unmergedLevel), line);
        }
        if (row.starts_with("--- ")) {
            add(header, text.substr(body, at - body), headerLine);
            header = row;
            headerLine = line;
            body = next;
        }
        at = next;
    }
    add(header, text.substr(body), headerLine);
}

void UnityFile::add(std::string_view header, std::string_view body, std::size_t line) {
    if (header.empty()) {
        return;
    }
    header.remove_prefix(3);
    const std::optional<std::int64_t> classId = takeHeaderNumber(header, "!u!");
    const std::optional<std::int64_t> id = takeHeaderNumber(header, "&");
    if (!classId || !id) {
        tree_.fail(Message(phrases::badUnityHeader), line);
    }
    if (places_.size() == limits::unityObjects) {
        tree_.fail(Message(phrases::sceneTooLarge, limits::unityObjects), line);
    }
    Record record{ClassId{*classId}, FileId{*id}, header.find("stripped") != std::string_view::npos};
    holdsSceneSettings_ = holdsSceneSettings_ || record.classId == ClassId::RenderSettings;
    if (!isWorthParsing(record, body)) {
        places_.emplace(record.id, std::numeric_limits<std::size_t>::max());
        return;
    }
    // The fields lie under the name of the class.
    const YamlValue root = tree_.parse(body, line + 1);
    if (root.begin() == root.end()) {
        tree_.fail(Message(phrases::badYaml, "found an object without fields"), line);
    }
    record.fields = *root.begin();
    places_.emplace(record.id, records_.size());
    records_.push_back(record);
}

const Record* UnityFile::find(FileId id) const {
    const auto found = places_.find(id);
    return found != places_.end() && found->second < records_.size() ? &records_[found->second] : nullptr;
}

} // namespace carom::unity
