#pragma once

#include "app/server/transport/bytes.h"

#include <array>
#include <optional>

/// kcp-go's Reed-Solomon code: three parity datagrams follow every ten of data, and any ten of the
/// thirteen give the rest.
namespace carom::server {

inline constexpr std::size_t dataShards = 10;
inline constexpr std::size_t parityShards = 3;
inline constexpr std::size_t groupShards = dataShards + parityShards;

struct Datagram {
    enum class Kind { Bare, Data, Parity };

    static constexpr std::size_t mostBytes = 1500;

    Kind kind = Kind::Bare;
    /// Parity datagrams carry it too: each row of the code sums to 1, so a field that is equal in all ten
    /// data shards has the same value in the parity.
    std::uint32_t conversation = 0;
    /// KCP's segments; empty in parity.
    std::string_view packet;
    /// Unless it is bare: its place among the sender's datagrams, and the bytes that the code covers.
    std::uint32_t sequence = 0;
    std::string_view shard;
};

/// Empty for one of an impossible size.
std::optional<Datagram> parseDatagram(std::string_view bytes);

class FecEncoder {
public:
    /// Sends the packet at once, and after each tenth the parity.
    void send(std::string_view packet, const ByteSink& sendDatagram);

private:
    std::uint32_t sequence_ = 0;
    std::array<std::string, parityShards> parity_;
};

class FecDecoder {
public:
    /// Keeps a shard, and gives the lost packets that can now be rebuilt.
    void take(const Datagram& datagram, const ByteSink& rebuilt);
    /// The peer uses groups of ten and three. With other counts nothing is rebuilt.
    bool matchesPeer() const { return hasShards_ && !isForeign_; }

private:
    struct Group {
        std::uint32_t number = 0;
        /// Empty where it is missing.
        std::array<std::string, groupShards> shards;
        std::size_t count = 0;
    };

    static void rebuild(Group& group, const ByteSink& rebuilt);

    /// The latest few. By the time that one is dropped, KCP has sent its segments again.
    std::array<Group, 3> groups_;
    bool hasShards_ = false;
    bool isForeign_ = false;
};

} // namespace carom::server
