#include "app/server/game/protocol.h"

#include "core/io/json_writer.h"

#include <isa-l/crc.h>

namespace carom::server {
namespace {

constexpr double microsecondsInSecond = 1e6;

std::int64_t wireTime(double seconds) {
    return std::llround(seconds * microsecondsInSecond);
}

std::string takeText(ByteReader& reader) {
    return std::string(reader.takeBytes(reader.take<std::uint8_t>()));
}

void putText(std::string& bytes, std::string_view text) {
    std::size_t size = std::min(text.size(), mostTextBytes);
    // Cut between characters.
    while (size > 0 && size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U) {
        --size;
    }
    put(bytes, static_cast<std::uint8_t>(size));
    bytes += text.substr(0, size);
}

ClientMessage takeFields(ByteReader& reader) {
    switch (reader.take<ClientType>()) {
    case ClientType::Join:
        if (const auto version = reader.take<std::uint16_t>(); version != protocolVersion) {
            return Join{version};
        }
        return Join{protocolVersion, takeText(reader), takeText(reader)};
    case ClientType::Answer:
        return Answer{reader.take<std::uint64_t>()};
    case ClientType::Clock:
        return ClockQuery{reader.take<std::int64_t>()};
    case ClientType::Move:
        return MoveRequest{reader.take<std::uint32_t>(),
                           reader.take<std::uint32_t>(),
                           static_cast<double>(reader.take<std::int64_t>()) / microsecondsInSecond,
                           {reader.take<double>(), reader.take<double>()}};
    case ClientType::Heartbeat:
        return Heartbeat{};
    case ClientType::Leave:
        return Leave{};
    }
    return Unknown{};
}

std::string framed(ServerType type, std::string_view fields) {
    std::string message;
    put(message, static_cast<std::uint16_t>(1 + fields.size()), type);
    return message += fields;
}

template <class... Numbers>
std::string fieldsOf(Numbers... numbers) {
    std::string fields;
    put(fields, numbers...);
    return fields;
}

template <class Entry, class PutEntry>
std::string listMessage(ServerType type, double now, const std::vector<Entry>& entries,
                        const PutEntry& putEntry) {
    if (entries.empty()) {
        return {};
    }
    std::string fields = fieldsOf(wireTime(now), static_cast<std::uint16_t>(entries.size()));
    fields.reserve(fields.size() + entries.size() * sizeof(Entry));
    for (const Entry& entry : entries) {
        putEntry(fields, entry);
    }
    return framed(type, fields);
}

} // namespace

std::string_view nameOf(DisconnectReason reason) {
    constexpr std::array names{"left",    "shutdown", "version",   "name",  "token", "full",
                               "no-room", "banned",   "malformed", "flood", "idle",  "slow"};
    return names.at(static_cast<std::size_t>(reason) - 1);
}

std::string_view nameOf(CorrectionReason reason) {
    constexpr std::array names{"outside",     "terrain", "obstacle", "player",       "map",
                               "coordinates", "clock",   "speed",    "acceleration", "wall"};
    return names.at(static_cast<std::size_t>(reason) - 1);
}

std::optional<ClientMessage> takeMessage(std::string_view& stream, std::size_t mostBytes) {
    ByteReader frame(stream);
    const std::size_t size = frame.take<std::uint16_t>();
    if (size > mostBytes) {
        return Malformed{};
    }
    ByteReader fields(frame.takeBytes(size));
    if (frame.ranOut()) {
        return std::nullopt;
    }
    stream = frame.rest();
    ClientMessage message = takeFields(fields);
    if (fields.ranOut()) {
        return Malformed{};
    }
    return message;
}

bool isPlayerName(std::string_view name) {
    const auto isControl = [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; };
    const auto isWideControl = [](unsigned char lead, unsigned char next) {
        return lead == 0xC2 && next < 0xA0;
    };
    if (name.empty() || name.size() > mostNameBytes || std::ranges::any_of(name, isControl) ||
        std::ranges::adjacent_find(name, isWideControl) != name.end()) {
        return false;
    }
    // Quoting puts the replacement character where the text is not UTF-8.
    std::string quoted;
    appendQuoted(quoted, name);
    return quoted.find("\xEF\xBF\xBD") == std::string::npos;
}

std::uint32_t checksumOf(std::string_view bytes) {
    return crc32_gzip_refl(0, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

Millimetres Millimetres::of(Vec2 metres) {
    const auto round = [](double value) { return static_cast<std::int32_t>(std::floor(value * 1000 + 0.5)); };
    return {round(metres.x), round(metres.z)};
}

std::string encode::challenge(std::uint64_t value) {
    return framed(ServerType::Challenge, fieldsOf(value));
}

std::string encode::welcome(const PlayerSet::Player& player, const Settings& settings, double now) {
    return framed(ServerType::Welcome,
                  fieldsOf(player.id, wireTime(now), player.position.x, player.position.z,
                           settings.cheats.speed, settings.guards.messageRate, settings.guards.idleTimeout));
}

std::string encode::map(const LiveMap& liveMap) {
    const ServerMap& map = liveMap.rules.map();
    std::string fields = fieldsOf(map.startPoint.y, liveMap.radius);
    putText(fields, map.name);
    putText(fields, map.version);
    put(fields, liveMap.checksum);
    return framed(ServerType::Map, fields);
}

std::string encode::clock(ClockQuery query, double now) {
    return framed(ServerType::Clock, fieldsOf(query.clientTime, wireTime(now)));
}

std::string encode::accepted(std::uint32_t move, Vec2 position) {
    return framed(ServerType::Accepted, fieldsOf(move, position.x, position.z));
}

std::string encode::correction(std::uint32_t move, std::uint32_t epoch, CorrectionReason cause, Vec2 position,
                               ObjectId obstacle) {
    return framed(ServerType::Correction, fieldsOf(move, epoch, position.x, position.z, cause, obstacle));
}

std::string encode::warning(CorrectionReason cause, int strikes, int mostStrikes) {
    return framed(ServerType::Warning, fieldsOf(cause, static_cast<std::uint32_t>(strikes),
                                                static_cast<std::uint32_t>(mostStrikes)));
}

std::string encode::changes(const ViewChanges& changes, double now) {
    const auto putSnapshot = [](std::string& fields, const ViewChanges::Snapshot& snapshot) {
        put(fields, snapshot.id, snapshot.position.x, snapshot.position.z);
        putText(fields, snapshot.name);
    };
    const auto putDelta = [](std::string& fields, const ViewChanges::Delta& delta) {
        put(fields, delta.id, delta.x, delta.z);
    };
    return listMessage(ServerType::Gone, now, changes.gone, put<PlayerId>) +
           listMessage(ServerType::Snapshot, now, changes.snapshots, putSnapshot) +
           listMessage(ServerType::Delta, now, changes.deltas, putDelta);
}

std::string encode::heartbeat() {
    return framed(ServerType::Heartbeat, {});
}

std::string encode::leave(DisconnectReason reason) {
    std::string fields = fieldsOf(reason, protocolVersion);
    putText(fields, nameOf(reason));
    return framed(ServerType::Leave, fields);
}

} // namespace carom::server
