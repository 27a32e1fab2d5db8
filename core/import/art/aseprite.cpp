#include "core/import/art/aseprite.h"

#include "core/io/json_value.h"

#include <zlib.h>

#include <algorithm>
#include <array>

namespace carom {
namespace phrases {

// clang-format off
constexpr Phrase damagedAseprite{"bad-image", CAROM_TEXT("core", "This Aseprite file is damaged or cut off.")};
constexpr Phrase asepriteTooLarge{"image-too-large", CAROM_TEXT("core", "The layers of this Aseprite file have more than the limit of %1 pixels.")};
constexpr Phrase asepriteTilemap{"bad-image", CAROM_TEXT("core", "This Aseprite file has a tilemap layer, which Carom cannot draw. Export it as a PNG.")};
// clang-format on

} // namespace phrases

namespace {

/// Takes little-endian numbers from the front of some bytes.
class AsepriteBytes {
public:
    explicit AsepriteBytes(std::string_view bytes) : rest_(bytes) {}

    std::string_view rest() const { return rest_; }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            throw ReadFailure{{Message(phrases::damagedAseprite)}};
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        for (unsigned shift = 0; const char byte : take(size)) {
            value |= std::uint32_t{static_cast<std::uint8_t>(byte)} << shift;
            shift += 8;
        }
        return value;
    }

    /// Red, green and blue, and then alpha if it has four bytes.
    Argb colour(std::size_t size) {
        const std::uint32_t abgr = number(size) | (size == 3 ? 0xFF000000U : 0U);
        return (abgr & 0xFF00FF00U) | ((abgr & 0xFFU) << 16U) | ((abgr >> 16U) & 0xFFU);
    }

private:
    std::string_view rest_;
};

class AsepriteReader {
public:
    explicit AsepriteReader(std::size_t mostPixels) : mostPixels_(mostPixels) {}

    void read(AsepriteBytes file, const std::function<void(const AsepriteCel&)>& visit) {
        AsepriteBytes header(file.take(asepriteHeaderSize).substr(12));
        bytesPerPixel_ = header.number(2) / 8;
        hasLayerOpacity_ = (header.number(4) & 1U) != 0;
        header.take(10);
        clearIndex_ = header.number(1);
        if (bytesPerPixel_ != 1 && bytesPerPixel_ != 2 && bytesPerPixel_ != 4) {
            throw ReadFailure{{Message(phrases::damagedAseprite)}};
        }
        // The sizes of a frame and of a chunk include their headers.
        AsepriteBytes frame(file.take(file.number(4) - 4));
        frame.take(12);
        while (!frame.rest().empty()) {
            AsepriteBytes chunk(frame.take(frame.number(4) - 4));
            switch (chunk.number(2)) {
            case 0x0004:
                readOldPalette(chunk);
                break;
            case 0x2019:
                readPalette(chunk);
                break;
            case 0x2004:
                readLayer(chunk);
                break;
            case 0x2005:
                readCel(chunk, visit);
                break;
            default:
                break;
            }
        }
    }

private:
    struct Layer {
        bool shows = true;
        /// No index is transparent in it.
        bool isBackground = false;
        double opacity = 1;
    };

    void readPalette(AsepriteBytes chunk) {
        hasNewPalette_ = true;
        chunk.take(4);
        const std::uint32_t first = chunk.number(4);
        const std::uint32_t last = chunk.number(4);
        chunk.take(8);
        for (std::uint32_t index = first; index <= last && index < palette_.size(); ++index) {
            const bool isNamed = (chunk.number(2) & 1U) != 0;
            palette_.at(index) = chunk.colour(4);
            chunk.take(isNamed ? chunk.number(2) : 0);
        }
    }

    void readOldPalette(AsepriteBytes chunk) {
        std::size_t index = 0;
        for (std::uint32_t packets = hasNewPalette_ ? 0 : chunk.number(2); packets > 0; --packets) {
            index += chunk.number(1);
            // A count of 0 means 256.
            for (std::uint32_t count = (chunk.number(1) + 255) % 256 + 1; count > 0; --count) {
                palette_.at(index++ % palette_.size()) = chunk.colour(3);
            }
        }
    }

    void readLayer(AsepriteBytes chunk) {
        constexpr unsigned visible = 1;
        constexpr unsigned background = 8;
        constexpr unsigned reference = 64;
        const std::uint32_t flags = chunk.number(2);
        chunk.take(2);
        groupsShow_.resize(std::min<std::size_t>(chunk.number(2), groupsShow_.size()));
        const bool shows =
            (flags & (visible | reference)) == visible && (groupsShow_.empty() || groupsShow_.back());
        groupsShow_.push_back(shows);
        chunk.take(6);
        layers_.push_back({shows, (flags & background) != 0, hasLayerOpacity_ ? chunk.number(1) / 255.0 : 1});
    }

    void readCel(AsepriteBytes chunk, const std::function<void(const AsepriteCel&)>& visit) {
        constexpr std::uint32_t compressed = 2;
        const std::size_t index = chunk.number(2);
        if (index >= layers_.size() || !layers_[index].shows) {
            return;
        }
        AsepriteCel cel;
        cel.left = static_cast<std::int16_t>(chunk.number(2));
        cel.top = static_cast<std::int16_t>(chunk.number(2));
        cel.opacity = layers_[index].opacity * chunk.number(1) / 255;
        const std::uint32_t kind = chunk.number(2);
        if (kind > compressed) {
            throw ReadFailure{{Message(phrases::asepriteTilemap)}};
        }
        chunk.take(7);
        cel.width = static_cast<int>(chunk.number(2));
        cel.height = static_cast<int>(chunk.number(2));
        const std::size_t count = static_cast<std::size_t>(cel.width) * static_cast<std::size_t>(cel.height);
        pixelsRead_ += count;
        if (pixelsRead_ > mostPixels_) {
            throw ReadFailure{{Message(phrases::asepriteTooLarge, mostPixels_)}};
        }
        const std::string unpacked = kind == compressed ? inflated(chunk.rest(), count * bytesPerPixel_) : "";
        AsepriteBytes data(kind == compressed ? std::string_view(unpacked) : chunk.rest());
        cel.pixels.resize(count);
        std::ranges::generate(cel.pixels, [&] { return takePixel(data, layers_[index]); });
        visit(cel);
    }

    static std::string inflated(std::string_view packed, std::size_t size) {
        std::string bytes(size, '\0');
        auto made = static_cast<uLongf>(size);
        const int status =
            uncompress(reinterpret_cast<Bytef*>(bytes.data()), &made,
                       reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
        bytes.resize(status == Z_OK ? made : 0);
        return bytes;
    }

    Argb takePixel(AsepriteBytes& data, const Layer& layer) const {
        if (bytesPerPixel_ == 4) {
            return data.colour(4);
        }
        const std::uint32_t value = data.number(1);
        if (bytesPerPixel_ == 2) {
            return (data.number(1) << 24U) | (value * 0x010101U);
        }
        return value == clearIndex_ && !layer.isBackground ? 0 : palette_.at(value);
    }

    std::size_t mostPixels_;
    std::size_t pixelsRead_ = 0;
    std::size_t bytesPerPixel_ = 4;
    bool hasLayerOpacity_ = false;
    bool hasNewPalette_ = false;
    std::uint32_t clearIndex_ = 0;
    std::array<Argb, 256> palette_{};
    std::vector<Layer> layers_;
    /// Whether the last layer shows, and each group above it.
    std::vector<bool> groupsShow_;
};

} // namespace

std::optional<Vec2> asepriteSizeOf(std::string_view head) {
    if (head.size() < asepriteHeaderSize || head.substr(4, 2) != "\xE0\xA5") {
        return std::nullopt;
    }
    AsepriteBytes sides(head.substr(8));
    return Vec2{1.0 * sides.number(2), 1.0 * sides.number(2)};
}

Result<void> readAsepriteCels(std::string_view bytes, std::size_t mostPixels,
                              const std::function<void(const AsepriteCel&)>& visit) {
    try {
        AsepriteReader(mostPixels).read(AsepriteBytes(bytes), visit);
        return {};
    } catch (const ReadFailure& failed) {
        return tl::unexpected(failed.error);
    }
}

} // namespace carom
