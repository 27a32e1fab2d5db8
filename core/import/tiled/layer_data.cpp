#include "core/import/tiled/layer_data.h"

#include "core/base/limits.h"
#include "core/import/import_phrases.h"
#include "core/io/text_position.h"

#include <nettle/base64.h>
#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace carom {
namespace {

constexpr Range tileNumberRange{0, std::numeric_limits<std::uint32_t>::max()};
constexpr Range tileCountRange{0, 1e15};
constexpr Range tilePlaceRange{-1e9, 1e9};

/// Empty if it is not base64. White space is skipped, and padding may be missing or surplus.
std::optional<std::string> decodeBase64(std::string text) {
    std::erase(text, '=');
    std::string bytes(BASE64_DECODE_LENGTH(text.size()), '\0');
    std::size_t size = bytes.size();
    base64_decode_ctx decoder{};
    base64_decode_init(&decoder);
    if (base64_decode_update(&decoder, &size, reinterpret_cast<std::uint8_t*>(bytes.data()), text.size(),
                             text.data()) == 0) {
        return std::nullopt;
    }
    bytes.resize(size);
    return bytes;
}

/// These two give how many bytes they wrote, or nothing if the data is damaged or would not fit.
std::optional<std::size_t> inflateInto(std::string& packed, std::span<std::byte> bytes) {
    z_stream stream{};
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK) {
        return std::nullopt;
    }
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return isWhole ? std::optional<std::size_t>(stream.total_out) : std::nullopt;
}

std::optional<std::size_t> unzstdInto(const std::string& packed, std::span<std::byte> bytes) {
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    return ZSTD_isError(size) == 0 ? std::optional(size) : std::nullopt;
}

/// Reads the data of a layer or a chunk, which must have exactly so many tiles.
class TileDecoder {
public:
    /// `format` is the element that names the encoding.
    TileDecoder(const TiledElement& format, const TiledElement& holder, std::size_t count)
        : format_(format), holder_(holder), count_(count) {}

    std::vector<std::uint32_t> decode() {
        const std::optional<JsonValue> data = holder_.json() ? holder_.json()->member("data") : std::nullopt;
        const std::string encoding = format_.text("encoding").value_or("");
        const std::string_view text =
            data && data->kind() == JsonKind::Text ? data->asText() : holder_.xml().text().get();
        if (equalsIgnoringCase(encoding, "base64")) {
            readBase64(text);
        } else if (!encoding.empty() && !equalsIgnoringCase(encoding, "csv")) {
            format_.fail(Message(phrases::expectedChoice, "csv, base64", encoding));
        } else if (data && data->kind() != JsonKind::Text) {
            readList(*data);
        } else if (!trimmedXml(text).empty()) {
            readCsv(text);
        } else {
            holder_.forEach("tile", "tile", [&](const TiledElement& tile) {
                add(tile.integer("gid", tileNumberRange).value_or(0));
            });
        }
        if (tiles_.size() < count_) {
            holder_.fail(Message(phrases::tooFewCells, count_, tiles_.size()));
        }
        return std::move(tiles_);
    }

private:
    void add(std::int64_t tile) {
        if (tiles_.size() == count_) {
            holder_.fail(Message(phrases::surplusCells, count_));
        }
        tiles_.push_back(static_cast<std::uint32_t>(tile));
    }

    void readList(JsonValue list) {
        for (const JsonValue tile : list.asList(limits::jsonValues)) {
            const std::int64_t number = tile.isNull() ? 0 : tile.asInteger();
            tile.require(checkRange(static_cast<double>(number), tileNumberRange));
            add(number);
        }
    }

    void readCsv(std::string_view text) {
        for (text = trimmedXml(text); !text.empty();) {
            const std::size_t comma = std::min(text.find(','), text.size());
            const std::string_view word = trimmedXml(text.substr(0, comma));
            std::uint32_t tile = 0;
            const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), tile);
            const bool isWhole =
                error == std::errc{} && (end == word.data() + word.size() || parseNumber(word) == tile);
            if (!isWhole) {
                holder_.fail(Message(phrases::badTileNumber, withValidUtf8(word.substr(0, 20))));
            }
            add(tile);
            text.remove_prefix(std::min(comma + 1, text.size()));
        }
    }

    void readBase64(std::string_view text) {
        std::optional<std::string> packed = decodeBase64(std::string(text));
        if (!packed) {
            holder_.fail(Message(phrases::badBase64));
        }
        // One spare tile, to detect surplus data.
        tiles_.resize(count_ + 1);
        const std::size_t size = unpack(*packed, std::as_writable_bytes(std::span(tiles_)));
        if (size > count_ * sizeof(std::uint32_t)) {
            holder_.fail(Message(phrases::surplusCells, count_));
        }
        tiles_.resize(size / sizeof(std::uint32_t));
        for (std::uint32_t& tile : tiles_) {
            const auto bytes = std::bit_cast<std::array<std::uint8_t, 4>>(tile);
            tile = bytes[0] | bytes[1] << 8U | bytes[2] << 16U | std::uint32_t{bytes[3]} << 24U;
        }
    }

    std::size_t unpack(std::string& packed, std::span<std::byte> bytes) const {
        const std::string compression = format_.text("compression").value_or("");
        if (compression.empty()) {
            std::copy_n(std::as_bytes(std::span(packed)).begin(), std::min(packed.size(), bytes.size()),
                        bytes.begin());
            return packed.size();
        }
        const bool isZstd = equalsIgnoringCase(compression, "zstd");
        if (!isZstd && !equalsIgnoringCase(compression, "zlib") && !equalsIgnoringCase(compression, "gzip")) {
            format_.fail(Message(phrases::expectedChoice, "zlib, gzip, zstd", compression));
        }
        const std::optional<std::size_t> size =
            isZstd ? unzstdInto(packed, bytes) : inflateInto(packed, bytes);
        if (!size) {
            holder_.fail(Message(phrases::badCompression, compression, count_));
        }
        return *size;
    }

    const TiledElement& format_;
    const TiledElement& holder_;
    std::size_t count_;
    std::vector<std::uint32_t> tiles_;
};

/// It takes the cells from the budget, but allocates none.
TileGrid budgetedGrid(Vec2 first, Vec2 size, ImportBudget& budget) {
    budget.takeCells(std::max(size.x, 1.0) * std::max(size.z, 1.0));
    return {first, static_cast<int>(size.x), static_cast<int>(size.z)};
}

Aabb areaOfChunk(const TiledElement& chunk) {
    const auto count = [&](const char* key, Range range) {
        return static_cast<double>(chunk.requiredInteger(key, range));
    };
    const Vec2 first{count("x", tilePlaceRange), count("y", tilePlaceRange)};
    return {first, first + Vec2{count("width", tileCountRange), count("height", tileCountRange)}};
}

TileGrid readChunks(const TiledElement& data, ImportBudget& budget) {
    Aabb all = Aabb::none();
    double inChunks = 0;
    data.forEach("chunk", "chunks", [&](const TiledElement& chunk) {
        const Aabb area = areaOfChunk(chunk);
        all = all.merged(area);
        inChunks += std::max(area.size().x, 1.0) * std::max(area.size().z, 1.0);
    });
    if (all.isNone()) {
        return {};
    }
    TileGrid grid = budgetedGrid(all.min, all.size(), budget);
    grid.tiles.resize(static_cast<std::size_t>(grid.columns) * grid.rows);
    // Chunks that overlap are more work than the grid that they fill.
    budget.takeCells(std::max(0.0, inChunks - static_cast<double>(grid.tiles.size())));
    data.forEach("chunk", "chunks", [&](const TiledElement& chunk) {
        const Aabb area = areaOfChunk(chunk).moved(-all.min);
        const auto width = static_cast<std::ptrdiff_t>(area.size().x);
        const auto height = static_cast<std::ptrdiff_t>(area.size().z);
        const std::vector<std::uint32_t> tiles = TileDecoder(data, chunk, width * height).decode();
        const auto first = static_cast<std::ptrdiff_t>(area.min.z * grid.columns + area.min.x);
        for (std::ptrdiff_t row = 0; row < height; ++row) {
            std::copy_n(tiles.begin() + row * width, width, grid.tiles.begin() + first + row * grid.columns);
        }
    });
    return grid;
}

} // namespace

TileGrid readTileGrid(const TiledElement& layer, Vec2 mapSize, ImportBudget& budget) {
    const std::optional<TiledElement> data = layer.json() ? layer : layer.child("data");
    if (!data) {
        return {};
    }
    if (data->isMarked(data->json() ? "chunks" : "chunk")) {
        return readChunks(*data, budget);
    }
    // An empty layer of an infinite map has no data at all.
    if (data->json() ? !data->json()->member("data") : data->xml().first_child().empty()) {
        return {};
    }
    const auto side = [&](const char* key, double otherwise) {
        return static_cast<double>(
            layer.integer(key, tileCountRange).value_or(static_cast<std::int64_t>(otherwise)));
    };
    TileGrid grid = budgetedGrid({}, {side("width", mapSize.x), side("height", mapSize.z)}, budget);
    grid.tiles = TileDecoder(*data, *data, static_cast<std::size_t>(grid.columns) * grid.rows).decode();
    return grid;
}

} // namespace carom
