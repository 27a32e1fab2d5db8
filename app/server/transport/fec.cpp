#include "app/server/transport/fec.h"

#include "app/server/transport/segment.h"

#include <isa-l/erasure_code.h>

#include <algorithm>

namespace carom::server {
namespace {

constexpr std::uint16_t dataFlag = 0xF1;
constexpr std::uint16_t parityFlag = 0xF2;
/// A shard starts with its own size.
constexpr std::size_t sizeBytes = 2;
/// The last whole group ends here.
constexpr std::uint32_t sequenceCount = 0xFFFFFFFFU / groupShards * groupShards;

using CodeRow = std::array<unsigned char, dataShards>;

/// The rows below the identity in kcp-go's matrix, a Vandermonde matrix times the inverse of its top
/// square. ISA-L's own generators give other rows.
constexpr std::array<CodeRow, parityShards> parityRows{{{129, 150, 175, 184, 210, 196, 254, 232, 3, 2},
                                                        {150, 129, 184, 175, 196, 210, 232, 254, 2, 3},
                                                        {191, 214, 98, 10, 6, 111, 223, 183, 5, 4}}};

/// ISA-L spreads each coefficient over this many bytes.
constexpr std::size_t tableBytes = 32;

unsigned char* parityTables() {
    static auto tables = [] {
        std::array<unsigned char, tableBytes * dataShards * parityShards> made{};
        auto rows = std::bit_cast<std::array<unsigned char, dataShards * parityShards>>(parityRows);
        ec_init_tables(dataShards, parityShards, rows.data(), made.data());
        return made;
    }();
    return tables.data();
}

unsigned char* unsignedBytes(std::string& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

} // namespace

std::optional<Datagram> parseDatagram(std::string_view bytes) {
    if (bytes.size() < Segment::headerBytes || bytes.size() > Datagram::mostBytes) {
        return std::nullopt;
    }
    ByteReader reader(bytes);
    const auto first = reader.take<std::uint32_t>();
    const auto flag = reader.take<std::uint16_t>();
    if (flag != dataFlag && flag != parityFlag) {
        return Datagram{Datagram::Kind::Bare, first, bytes};
    }
    const std::string_view shard = reader.rest();
    const std::string_view packet = shard.substr(sizeBytes);
    const auto conversation = ByteReader(packet).take<std::uint32_t>();
    return flag == dataFlag ? Datagram{Datagram::Kind::Data, conversation, packet, first, shard}
                            : Datagram{Datagram::Kind::Parity, conversation, {}, first, shard};
}

void FecEncoder::send(std::string_view packet, const ByteSink& sendDatagram) {
    const std::size_t place = sequence_ % groupShards;
    const std::size_t shardBytes = sizeBytes + packet.size();
    thread_local std::string datagram;
    datagram.clear();
    put(datagram, sequence_++, dataFlag, static_cast<std::uint16_t>(shardBytes));
    datagram += packet;
    sendDatagram(datagram);

    // A short shard counts as padded with zeros, which add nothing.
    std::array<unsigned char*, parityShards> sums{};
    for (std::size_t row = 0; row < parityShards; ++row) {
        parity_[row].resize(std::max(parity_[row].size(), shardBytes));
        sums[row] = unsignedBytes(parity_[row]);
    }
    ec_encode_data_update(static_cast<int>(shardBytes), dataShards, parityShards, static_cast<int>(place),
                          parityTables(), unsignedBytes(datagram) + datagram.size() - shardBytes,
                          sums.data());
    if (place + 1 < dataShards) {
        return;
    }
    for (std::string& parity : parity_) {
        datagram.clear();
        put(datagram, sequence_++, parityFlag);
        sendDatagram(datagram += parity);
        parity.clear();
    }
    sequence_ %= sequenceCount;
}

void FecDecoder::take(const Datagram& datagram, const ByteSink& rebuilt) {
    if (datagram.kind == Datagram::Kind::Bare) {
        return;
    }
    hasShards_ = true;
    const std::size_t place = datagram.sequence % groupShards;
    isForeign_ = isForeign_ || (place < dataShards) != (datagram.kind == Datagram::Kind::Data);
    if (isForeign_) {
        return;
    }
    const auto number = static_cast<std::uint32_t>(datagram.sequence / groupShards);
    Group& group = groups_[number % groups_.size()];
    if (group.number != number) {
        // Further back than this, the sequence has wrapped.
        constexpr std::uint32_t latestStraggler = 1000;
        if (group.number - number < latestStraggler) {
            return;
        }
        group.number = number;
        group.count = 0;
        std::ranges::for_each(group.shards, [](std::string& shard) { shard.clear(); });
    }
    if (group.count < dataShards && group.shards[place].empty()) {
        group.shards[place] = datagram.shard;
        if (++group.count == dataShards) {
            rebuild(group, rebuilt);
        }
    }
}

void FecDecoder::rebuild(Group& group, const ByteSink& rebuilt) {
    const auto isMissing = [](const std::string& shard) { return shard.empty(); };
    if (std::all_of(group.shards.begin() + dataShards, group.shards.end(), isMissing)) {
        return;
    }
    const std::size_t length = std::ranges::max_element(group.shards, {}, &std::string::size)->size();
    std::array<unsigned char, dataShards * dataShards> rows{};
    std::array<unsigned char*, dataShards> held{};
    std::size_t row = 0;
    for (std::size_t place = 0; place < groupShards; ++place) {
        std::string& shard = group.shards[place];
        if (isMissing(shard)) {
            continue;
        }
        if (place < dataShards) {
            shard.resize(length);
            rows[row * dataShards + place] = 1;
        } else if (shard.size() == length) {
            std::ranges::copy(parityRows[place - dataShards], &rows[row * dataShards]);
        } else {
            return;
        }
        held[row++] = unsignedBytes(shard);
    }
    // Any ten rows of this code have an inverse.
    std::array<unsigned char, dataShards * dataShards> inverse{};
    gf_invert_matrix(rows.data(), inverse.data(), dataShards);
    std::string shard(length, '\0');
    for (std::size_t place = 0; place < dataShards; ++place) {
        if (!isMissing(group.shards[place])) {
            continue;
        }
        std::array<unsigned char, tableBytes * dataShards> tables{};
        ec_init_tables(dataShards, 1, &inverse[place * dataShards], tables.data());
        unsigned char* result = unsignedBytes(shard);
        ec_encode_data(static_cast<int>(length), dataShards, 1, tables.data(), held.data(), &result);
        if (const std::size_t size = ByteReader(shard).take<std::uint16_t>();
            size >= sizeBytes && size <= length) {
            rebuilt(std::string_view(shard).substr(sizeBytes, size - sizeBytes));
        }
    }
}

} // namespace carom::server
