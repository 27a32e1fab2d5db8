#pragma once

#include "app/server/game/settings.h"
#include "app/server/players/player_set.h"
#include "app/server/transport/bytes.h"

#include <variant>

/// The messages of docs/server-protocol.md. Their numbers and layouts must never change.
namespace carom::server {

inline constexpr std::uint16_t protocolVersion = 1;
inline constexpr std::size_t mostNameBytes = 32;
inline constexpr std::size_t mostTextBytes = 255;

enum class ClientType : std::uint8_t { Join = 1, Answer, Clock, Move, Heartbeat, Leave };

enum class ServerType : std::uint8_t {
    Challenge = 101,
    Welcome,
    Map,
    Clock,
    Accepted,
    Correction,
    Warning,
    Snapshot,
    Delta,
    Gone,
    Heartbeat,
    Leave,
};

/// Why a connection ends.
enum class DisconnectReason : std::uint8_t {
    Left = 1,
    Shutdown,
    Version,
    Name,
    Token,
    Full,
    NoRoom,
    Banned,
    Malformed,
    Flood,
    Idle,
    Slow,
};

/// One word, for the server's log.
std::string_view nameOf(DisconnectReason reason);
std::string_view nameOf(CorrectionReason reason);

struct Join {
    std::uint16_t version = protocolVersion;
    /// Both are left empty in another version.
    std::string name;
    std::string token;
};
struct Answer {
    std::uint64_t challenge = 0;
};
struct ClockQuery {
    std::int64_t clientTime = 0;
};
struct Heartbeat {};
struct Leave {};
/// Of a type that a later client may know.
struct Unknown {};
/// Too long, or too short for its type. Nothing after it can be trusted.
struct Malformed {};

using ClientMessage =
    std::variant<Join, Answer, ClockQuery, MoveRequest, Heartbeat, Leave, Unknown, Malformed>;

/// Takes the first message off a stream. Empty until all of it is there.
std::optional<ClientMessage> takeMessage(std::string_view& stream, std::size_t mostBytes);

/// UTF-8 of 1 to 32 bytes, with no control characters.
bool isPlayerName(std::string_view name);

/// CRC-32, as zlib has it.
std::uint32_t checksumOf(std::string_view bytes);

/// Others' positions are sent in whole millimetres.
struct Millimetres {
    std::int32_t x = 0;
    std::int32_t z = 0;

    static Millimetres of(Vec2 metres);

    friend bool operator==(Millimetres, Millimetres) = default;
};

/// What changed in a player's view.
struct ViewChanges {
    struct Snapshot {
        PlayerId id{};
        Millimetres position;
        std::string_view name;
    };
    struct Delta {
        PlayerId id{};
        std::int16_t x = 0;
        std::int16_t z = 0;
    };

    std::vector<PlayerId> gone;
    std::vector<Snapshot> snapshots;
    std::vector<Delta> deltas;
};

/// Each gives whole messages. Times are in seconds on the server's clock.
namespace encode {

std::string challenge(std::uint64_t value);
std::string welcome(const PlayerSet::Player& player, const Settings& settings, double now);
std::string map(const LiveMap& liveMap);
std::string clock(ClockQuery query, double now);
std::string accepted(std::uint32_t move, Vec2 position);
std::string correction(std::uint32_t move, std::uint32_t epoch, CorrectionReason cause, Vec2 position,
                       ObjectId obstacle);
std::string warning(CorrectionReason cause, int strikes, int mostStrikes);
/// Nothing when nothing changed.
std::string changes(const ViewChanges& changes, double now);
std::string heartbeat();
std::string leave(DisconnectReason reason);

} // namespace encode

} // namespace carom::server
