#include "tests/server/rig.h"

namespace carom::server {

void Visitor::send(ClientType type, std::string_view fields) {
    std::string message;
    put(message, static_cast<std::uint16_t>(1 + fields.size()), type);
    link.stream().write(message += fields);
}

void Visitor::sendJoin(std::string_view name, std::string_view token, std::uint16_t version) {
    std::string fields;
    put(fields, version);
    for (const std::string_view text : {name, token}) {
        put(fields, static_cast<std::uint8_t>(text.size()));
        fields += text;
    }
    send(ClientType::Join, fields);
}

void Visitor::move(Vec2 target, double time) {
    position = target;
    std::string fields;
    put(fields, ++moves, epoch, static_cast<std::int64_t>(time * 1e6), target.x, target.z);
    send(ClientType::Move, fields);
}

void Visitor::readAll() {
    while (reads && link.stream().read(input)) {
    }
    while (true) {
        ByteReader frame(input);
        ByteReader message(frame.takeBytes(frame.take<std::uint16_t>()));
        if (frame.ranOut()) {
            return;
        }
        const auto type = message.take<ServerType>();
        heard.push_back({type, std::string(message.rest())});
        learn(type, message);
        input.erase(0, input.size() - frame.rest().size());
    }
}

void Visitor::learn(ServerType type, ByteReader fields) {
    if (type == ServerType::Challenge && answers) {
        send(ClientType::Answer, fields.rest());
    } else if (type == ServerType::Welcome) {
        id = fields.take<PlayerId>();
        fields.take<std::int64_t>();
        position = {fields.take<double>(), fields.take<double>()};
    } else if (type == ServerType::Correction) {
        fields.take<std::uint32_t>();
        epoch = fields.take<std::uint32_t>();
        position = {fields.take<double>(), fields.take<double>()};
    } else if (type == ServerType::Leave) {
        disconnectReason = fields.take<DisconnectReason>();
    } else if (type == ServerType::Snapshot || type == ServerType::Delta || type == ServerType::Gone) {
        fields.take<std::int64_t>();
        for (int left = fields.take<std::uint16_t>(); left > 0; --left) {
            const auto other = fields.take<PlayerId>();
            if (type == ServerType::Snapshot) {
                others[other] = {fields.take<std::int32_t>(), fields.take<std::int32_t>()};
                fields.takeBytes(fields.take<std::uint8_t>());
            } else if (type == ServerType::Delta) {
                others.at(other).x += fields.take<std::int16_t>();
                others.at(other).z += fields.take<std::int16_t>();
            } else {
                others.erase(other);
            }
        }
    }
}

std::size_t Visitor::count(ServerType type) const {
    return std::ranges::count(heard, type, &Heard::type);
}

std::shared_ptr<const LiveMap> Rig::field(double wallX, std::size_t players) {
    ServerMap map;
    map.terrain = std::make_shared<Terrain>();
    map.obstacles.push_back({ObjectId{7}, {{wallX, -100}, {wallX + 0.2, 100}}, {0, 2}});
    return std::make_shared<LiveMap>(std::move(map), 0.5, players);
}

Address Rig::remote(unsigned char host, std::uint16_t port) {
    return {port, Address::mapped({192, 0, 2, host})};
}

Rig::Rig(const Settings& settings, std::shared_ptr<const LiveMap> liveMap)
    : hub(std::move(liveMap), settings, *this) {}

Visitor& Rig::connect(std::optional<Address> address) {
    const auto number = static_cast<unsigned char>(visitors_.size() + 100);
    visitors_.push_back({address.value_or(remote(number)), Link(number, false)});
    visitors_.back().link.markProven();
    return visitors_.back();
}

Visitor& Rig::join(std::string_view name, std::optional<Address> address, std::string_view token) {
    Visitor& visitor = connect(address);
    visitor.sendJoin(name, token);
    run(0.03);
    return visitor;
}

void Rig::run(double seconds, bool heartbeats) {
    for (auto ticks = std::llround(seconds / Hub::tickInterval); ticks > 0; --ticks) {
        milliseconds_ += 10;
        now = milliseconds_ / 1000.0;
        for (Visitor& visitor : visitors_) {
            if (heartbeats && milliseconds_ % 1000 == 0 && visitor.id != PlayerId{} &&
                !visitor.disconnectReason) {
                visitor.send(ClientType::Heartbeat);
            }
            visitor.link.flush(milliseconds_, [&](std::string_view datagram) {
                if (!visitor.isCutOff) {
                    visitor.bytesSent += datagram.size();
                    hub.receive(visitor.address, datagram, now);
                }
            });
        }
        hub.tick(now);
        std::ranges::for_each(visitors_, &Visitor::readAll);
    }
}

void Rig::send(const Address& to, std::string_view datagram) {
    for (Visitor& visitor : visitors_) {
        if (visitor.address == to) {
            visitor.bytesReceived += datagram.size();
            if (!visitor.isCutOff) {
                visitor.link.receive(*parseDatagram(datagram), milliseconds_);
            }
        }
    }
}

} // namespace carom::server
