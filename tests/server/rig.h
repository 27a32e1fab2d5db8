#pragma once

#include "app/server/game/hub.h"
#include "core/base/random.h"

#include <deque>

namespace carom::server {

/// A client in C++, for what needs a made-up clock or address. The Go tests are the independent check.
struct Visitor {
    struct Heard {
        ServerType type;
        std::string fields;
    };

    Address address;
    Link link;
    bool answers = true;
    bool reads = true;
    /// Its datagrams are lost both ways.
    bool isCutOff = false;
    std::size_t bytesSent = 0;
    std::size_t bytesReceived = 0;
    std::string input = {};
    std::vector<Heard> heard = {};

    PlayerId id{};
    Vec2 position = {};
    std::uint32_t moves = 0;
    std::uint32_t epoch = 0;
    std::optional<DisconnectReason> disconnectReason = {};
    std::map<PlayerId, Millimetres> others = {};

    void send(ClientType type, std::string_view fields = {});
    void sendJoin(std::string_view name, std::string_view token = {},
                  std::uint16_t version = protocolVersion);
    void move(Vec2 target, double time);
    void readAll();
    std::size_t count(ServerType type) const;

private:
    void learn(ServerType type, ByteReader fields);
};

/// A hub and its visitors, on a made-up network and clock.
class Rig final : public HubIo {
public:
    /// A wall runs along Z from X = 10 to 10.2, unless `wallX` puts it elsewhere.
    static std::shared_ptr<const LiveMap> field(double wallX = 10, std::size_t players = 16);
    /// From a range that is set aside for documentation.
    static Address remote(unsigned char host, std::uint16_t port = 1);

    explicit Rig(const Settings& settings = {}, std::shared_ptr<const LiveMap> liveMap = field());

    /// Each has an address of its own, unless one is given.
    Visitor& connect(std::optional<Address> address = {});
    /// Runs until the join is answered.
    Visitor& join(std::string_view name, std::optional<Address> address = {}, std::string_view token = {});
    /// Meanwhile, each player that is not cut off sends heartbeats unless this is false.
    void run(double seconds, bool heartbeats = true);

    void send(const Address& to, std::string_view datagram) override;
    void report(const Event& event) override { events.push_back(event.line()); }
    void logMove(LoggedMove move) override { moves.push_back(std::move(move)); }
    std::string spell(const Address& address) const override { return std::to_string(address.host.back()); }
    std::uint64_t secureRandom() override { return random.next(); }
    double stopwatch() const override { return now; }

    double now = 0;
    std::vector<std::string> events;
    std::vector<LoggedMove> moves;
    Random random{1};
    Hub hub;

private:
    std::deque<Visitor> visitors_;
    Milliseconds milliseconds_ = 0;
};

} // namespace carom::server
