#include "tests/fuzz/fuzz_target.h"
#include "tests/server/rig.h"

namespace carom::fuzz {
using namespace server;
namespace {

/// The first byte chooses the rules and whether the client has joined. The rest is what it then writes.
void fuzzMessages(std::string_view bytes) {
    server::ByteReader input(bytes);
    const unsigned flags = input.take<std::uint8_t>();
    server::Settings settings;
    settings.threads = 1;
    settings.rules = (flags & 1U) != 0 ? RuleSet::Reference : RuleSet::Swept;
    static const std::shared_ptr<const LiveMap> liveMap = server::Rig::field(1, 2);
    server::Rig rig(settings, liveMap);
    const server::Visitor& bystander = rig.join("ann");
    server::Visitor& client = (flags & 2U) != 0 ? rig.connect() : rig.join("eve");
    // In uneven portions, so that messages are cut anywhere.
    for (std::size_t portion = 1; !input.rest().empty(); portion = portion * 7 % 401) {
        client.link.stream().write(input.takeBytes(std::min(portion, input.rest().size())));
        rig.run(0.02, false);
    }
    rig.run(0.3, false);

    const PlayerSet& playerSet = rig.hub.playerSet();
    require(!bystander.disconnectReason && bystander.epoch == 0 && playerSet.at(0)->position == Vec2{},
            "another player is left alone");
    for (const LoggedMove& move : rig.moves) {
        const Vec2 end = move.ended->onGround();
        require(end.x < 0.5 + 1e-9, "nobody gets into or through the wall");
        require(length(end) <= 2 + settings.cheats.speed * (rig.now + 1.25), "nobody beats the speed limit");
        require(move.player == "ann#1" || length(end) > 1 - 1e-9, "nobody overlaps another");
    }
    for (const std::string& line : rig.events) {
        require(line.find('\n') == std::string::npos, "an event is one line");
    }
}

CAROM_FUZZ_TARGET("message", fuzzMessages)

} // namespace
} // namespace carom::fuzz
