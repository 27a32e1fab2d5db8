#include "core/sim/snapshot/snapshot.h"

#include "core/sim/snapshot/byte_reader.h"
#include "core/sim/snapshot/byte_writer.h"
#include "core/sim/snapshot/state_check.h"

#include <zlib.h>

namespace carom {

// Only the library says these, and it speaks English.
namespace phrases {
// clang-format off
constexpr Phrase notASnapshot{"not-a-snapshot", "These bytes are not a Carom snapshot."};
constexpr Phrase snapshotCutOff{"cut-off", "The snapshot is cut off after %1 bytes."};
constexpr Phrase snapshotTooLong{"damaged", "The snapshot has extra bytes after its end."};
constexpr Phrase snapshotChecksumDiffers{"damaged", "The snapshot is damaged: its checksum does not match."};
constexpr Phrase snapshotImpossible{"damaged", "The snapshot is damaged: no run of this level could have its %1."};
constexpr Phrase snapshotOfOtherVersion{"other-version", "The snapshot has format %1 and simulation version %2, but this release of Carom has format %3 and simulation version %4."};
constexpr Phrase snapshotOfOtherLevel{"other-level", "The snapshot is of another level, or the level has been edited since."};
// clang-format on
} // namespace phrases

namespace {

constexpr std::string_view snapshotMark = "CAROMRUN";

std::uint32_t snapshotChecksumOf(std::span<const std::byte> bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// Checks all that surrounds the contents, and returns them. The checksum is tested before the versions and
/// the level, so that damage to those is called damage.
Result<std::span<const std::byte>> unsealSnapshot(std::span<const std::byte> bytes, Fingerprint fingerprint) {
    const std::size_t shown = std::min(bytes.size(), snapshotMark.size());
    if (!std::ranges::equal(bytes.first(shown), std::as_bytes(std::span(snapshotMark)).first(shown))) {
        return failure(phrases::notASnapshot);
    }
    if (bytes.size() < snapshotHeaderSize + snapshotChecksumSize) {
        return failure(phrases::snapshotCutOff, bytes.size());
    }
    ByteReader header(bytes.subspan(snapshotMark.size()));
    const auto format = header.read<std::uint32_t>();
    const auto version = header.read<std::uint32_t>();
    const Fingerprint level{header.read<std::uint64_t>()};
    const auto stated = header.read<std::uint64_t>();
    const std::span covered = bytes.first(bytes.size() - snapshotChecksumSize);
    const std::span contents = covered.subspan(snapshotHeaderSize);
    if (stated != contents.size()) {
        return stated > contents.size() ? failure(phrases::snapshotCutOff, bytes.size())
                                        : failure(phrases::snapshotTooLong);
    }
    if (ByteReader(bytes.last(snapshotChecksumSize)).read<std::uint32_t>() != snapshotChecksumOf(covered)) {
        return failure(phrases::snapshotChecksumDiffers);
    }
    if (format != snapshotFormat || version != simulationVersion) {
        return failure(phrases::snapshotOfOtherVersion, format, version, snapshotFormat, simulationVersion);
    }
    if (level != fingerprint) {
        return failure(phrases::snapshotOfOtherLevel);
    }
    return contents;
}

} // namespace

std::vector<std::byte> sealSnapshot(std::span<const std::byte> contents, Fingerprint fingerprint) {
    ByteWriter writer(snapshotHeaderSize + contents.size() + snapshotChecksumSize);
    writer.append(std::as_bytes(std::span(snapshotMark)));
    writer.write(snapshotFormat);
    writer.write(static_cast<std::uint32_t>(simulationVersion));
    writer.write(fingerprint);
    writer.write(std::uint64_t{contents.size()});
    writer.append(contents);
    writer.write(snapshotChecksumOf(writer.bytes()));
    return std::move(writer).take();
}

std::vector<std::byte> writeSnapshot(const RunSnapshot& snapshot, Fingerprint fingerprint) {
    ByteWriter writer(snapshot.state.bytes() + std::span(snapshot.collisions).size_bytes());
    writer.write(snapshot);
    return sealSnapshot(writer.bytes(), fingerprint);
}

Result<RunSnapshot> readSnapshot(std::span<const std::byte> bytes, const World& world,
                                 Fingerprint fingerprint) {
    const auto contents = unsealSnapshot(bytes, fingerprint);
    if (!contents) {
        return tl::unexpected(contents.error());
    }
    ByteReader reader(*contents);
    auto snapshot = reader.read<RunSnapshot>();
    const std::string_view part = reader.hasReadAll() ? impossiblePartOf(snapshot.state, world) : "values";
    if (!part.empty()) {
        return failure(phrases::snapshotImpossible, part);
    }
    return snapshot;
}

} // namespace carom
