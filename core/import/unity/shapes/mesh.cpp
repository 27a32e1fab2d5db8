#include "core/import/unity/shapes/mesh.h"

#include "core/geometry/polygon.h"
#include "core/import/unity/shapes/footprint.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace carom::unity {
namespace {

using Triangle = std::array<Vector3, 3>;

/// Bytes that are spelled as pairs of hexadecimal digits.
class HexBytes {
public:
    explicit HexBytes(std::string_view digits) : digits_(digits) {}

    std::size_t size() const { return digits_.size() / 2; }

    /// Little-endian. Empty past the end, or at anything but digits.
    std::optional<std::uint32_t> wordAt(std::size_t offset, std::size_t bytes) const {
        if (offset > size() || bytes > size() - offset) {
            return std::nullopt;
        }
        std::uint32_t word = 0;
        for (std::size_t i = 0; i < bytes; ++i) {
            const char* pair = digits_.data() + 2 * (offset + i);
            std::uint32_t byte = 0;
            if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) {
                return std::nullopt;
            }
            word |= byte << (8 * i);
        }
        return word;
    }

private:
    std::string_view digits_;
};

std::size_t sizeIn(YamlValue field) {
    return static_cast<std::uint32_t>(field.integer());
}

/// The bytes from one vertex to the next in the first stream.
std::size_t vertexStride(YamlValue data, std::size_t count) {
    std::size_t stride = 0;
    bool hasOtherStreams = false;
    for (const YamlValue channel : data["m_Channels"]) {
        const std::size_t dimension = sizeIn(channel["dimension"]) % 16;
        const std::size_t format = sizeIn(channel["format"]);
        if (sizeIn(channel["stream"]) != 0) {
            hasOtherStreams = hasOtherStreams || dimension > 0;
        } else {
            // Every version agrees on these: a float, a half, and bytes.
            const std::size_t bytes =
                std::array<std::size_t, 3>{4, 2, 1}.at(std::min<std::size_t>(format, 2));
            stride = std::max(stride, sizeIn(channel["offset"]) + dimension * bytes);
        }
    }
    return hasOtherStreams ? (stride + 3) / 4 * 4 : data["_typelessdata"].text().size() / 2 / count;
}

std::vector<Vector3> storedVertices(YamlValue data) {
    const YamlValue channels = data["m_Channels"];
    const YamlValue position = channels.begin() != channels.end() ? *channels.begin() : YamlValue();
    const HexBytes bytes(data["_typelessdata"].text());
    const std::size_t count = sizeIn(data["m_VertexCount"]);
    constexpr std::size_t floatBytes = 4;
    if (count == 0 || count > bytes.size() / (3 * floatBytes) || sizeIn(position["stream"]) != 0 ||
        sizeIn(position["format"]) != 0 || sizeIn(position["dimension"]) % 16 < 3) {
        return {};
    }
    const std::size_t stride = vertexStride(data, count);
    const std::size_t first = sizeIn(position["offset"]);
    std::vector<Vector3> vertices;
    vertices.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        std::array<double, 3> parts{};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto word = bytes.wordAt(first + i * stride + axis * floatBytes, floatBytes);
            if (!word) {
                return {};
            }
            parts.at(axis) = std::bit_cast<float>(*word);
        }
        vertices.push_back({parts[0], parts[1], parts[2]});
    }
    return vertices;
}

/// A run of indices in a buffer.
struct IndexRun {
    std::size_t firstByte = 0;
    std::size_t count = 0;
    std::size_t indexBytes = 4;
    std::size_t baseVertex = 0;
};

/// False if an index is missing or has no vertex.
bool appendTriangles(const HexBytes& buffer, const IndexRun& run, std::span<const Vector3> vertices,
                     std::vector<Triangle>& triangles) {
    Triangle triangle;
    for (std::size_t i = 0; i < run.count; ++i) {
        const auto index = buffer.wordAt(run.firstByte + i * run.indexBytes, run.indexBytes);
        if (!index || *index + run.baseVertex >= vertices.size()) {
            return false;
        }
        triangle.at(i % 3) = vertices[*index + run.baseVertex];
        if (i % 3 == 2) {
            triangles.push_back(triangle);
        }
    }
    return true;
}

/// It points out of the mesh, and its length is twice the area.
Vector3 normalOf(const Triangle& triangle) {
    return (triangle[1] - triangle[0]).cross(triangle[2] - triangle[0]);
}

/// Whether the faces fill the outline that is seen along each axis. An open pipe or a flat frame does not.
bool fillsItsOutlines(std::span<const Vector3> vertices, std::span<const Triangle> triangles, double slack) {
    using Part = double Vector3::*;
    constexpr std::array<Part, 3> parts{&Vector3::x, &Vector3::y, &Vector3::z};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::array<double, 2> facing{};
        for (const Triangle& triangle : triangles) {
            const double area = normalOf(triangle).*parts.at(axis) / 2;
            facing.at(area > 0 ? 1 : 0) += std::abs(area);
        }
        std::vector<Vec2> seen;
        seen.reserve(vertices.size());
        for (const Vector3 vertex : vertices) {
            seen.push_back({vertex.*parts.at((axis + 1) % 3), vertex.*parts.at((axis + 2) % 3)});
        }
        if (std::ranges::max(facing) < 0.99 * signedArea(convexHullOf(std::move(seen))) - slack * slack) {
            return false;
        }
    }
    return true;
}

Mesh meshOf(std::vector<Vector3> vertices, std::span<const Triangle> triangles) {
    if (!std::ranges::all_of(vertices, [](Vector3 vertex) { return std::isfinite(vertex.length()); })) {
        return {};
    }
    const auto inOrder = [](Vector3 vertex) { return std::tuple{vertex.x, vertex.y, vertex.z}; };
    std::ranges::sort(vertices, {}, inOrder);
    vertices.erase(std::ranges::unique(vertices, {}, inOrder).begin(), vertices.end());
    // Each face is tried against each vertex, so a mesh that is too fine for that counts as concave.
    constexpr std::size_t mostVertices = 1'000;
    if (triangles.empty() || vertices.size() > mostVertices || triangles.size() > 4 * mostVertices) {
        return {std::move(vertices)};
    }
    double size = 0;
    for (const Vector3 vertex : vertices) {
        size = std::max(size, (vertex - vertices.front()).length());
    }
    const double slack = size * 1e-4;
    const auto hasAllBehindIt = [&](const Triangle& triangle) {
        const Vector3 normal = normalOf(triangle);
        const double most = slack * std::max(normal.length(), slack * slack);
        return std::ranges::all_of(vertices,
                                   [&](Vector3 vertex) { return normal.dot(vertex - triangle[0]) <= most; });
    };
    const bool isConvex =
        std::ranges::all_of(triangles, hasAllBehindIt) && fillsItsOutlines(vertices, triangles, slack);
    return {std::move(vertices), isConvex};
}

} // namespace

Mesh readStoredMesh(YamlValue fields) {
    std::vector<Vector3> vertices = storedVertices(fields["m_VertexData"]);
    const HexBytes buffer(fields["m_IndexBuffer"].text());
    const std::size_t indexBytes = sizeIn(fields["m_IndexFormat"]) == 0 ? 2 : 4;
    std::vector<Triangle> triangles;
    for (const YamlValue part : fields["m_SubMeshes"]) {
        const IndexRun run{sizeIn(part["firstByte"]), sizeIn(part["indexCount"]), indexBytes,
                           sizeIn(part["baseVertex"])};
        if (sizeIn(part["topology"]) != 0 || 3 * triangles.size() + run.count > buffer.size() ||
            !appendTriangles(buffer, run, vertices, triangles)) {
            return meshOf(std::move(vertices), {});
        }
    }
    return meshOf(std::move(vertices), triangles);
}

Mesh readProBuilderMesh(const Field& fields) {
    const std::vector<Field> positions = fields["m_Positions"].items();
    std::vector<Vector3> vertices;
    vertices.reserve(positions.size());
    for (const Field& position : positions) {
        vertices.push_back(position.vector3());
    }
    // An instance overrides packed indices one by one. Those are not read, so its faces are unknown.
    if (fields["m_Faces"].isOverridden() || fields["m_Positions"].isOverridden()) {
        return meshOf(std::move(vertices), {});
    }
    std::vector<Triangle> triangles;
    for (const Field& face : fields["m_Faces"].items()) {
        const HexBytes buffer(face["m_Indexes"].text());
        if (!appendTriangles(buffer, {.count = buffer.size() / 4}, vertices, triangles)) {
            return meshOf(std::move(vertices), {});
        }
    }
    return meshOf(std::move(vertices), triangles);
}

} // namespace carom::unity
