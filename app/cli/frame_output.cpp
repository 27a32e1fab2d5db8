#include "app/cli/frame_output.h"

#include "core/io/json_writer.h"
#include "core/sim/play/scoreboard.h"

#include <fmt/core.h>

namespace carom::cli {
namespace {

constexpr std::array<std::string_view, 4> contactKinds{"impact", "overlap", "resting", "touch"};

constexpr std::array<std::string_view, 3> gameStatuses{"playing", "won", "lost"};

std::string_view spellCause(const GameState& game) {
    constexpr std::array<std::string_view, 4> causes{"rule", "removed", "no-hit-points", "left-area"};
    return causes.at(static_cast<std::size_t>(game.cause.kind));
}
std::string_view spellCrossing(Crossing crossing) {
    return crossing == Crossing::Enter ? "enter" : "leave";
}
std::string spellVector(Vec2 vector) {
    return fmt::format("({:.6g}, {:.6g})", vector.x + 0.0, vector.z + 0.0);
}
std::string spellHash(const FrameOutput& frame) {
    return fmt::format("{:016x}", hashOf(frame.state, frame.world));
}

/// A list of objects, which `write` fills.
template <class Items, class Write>
void writeEach(JsonWriter& json, std::string_view key, const Items& items, const Write& write) {
    json.key(key).beginList();
    for (const auto& item : items) {
        json.beginObject();
        write(item);
        json.end();
    }
    json.end();
}

} // namespace

std::string_view spellKind(ContactKind kind) {
    return contactKinds.at(static_cast<std::size_t>(kind));
}

void writeParty(JsonWriter& json, const Party& party) {
    if (const auto* id = std::get_if<ObjectId>(&party)) {
        json.value(toInteger(*id));
    } else {
        json.value(spell(party));
    }
}

void writeContact(JsonWriter& json, const Contact& contact) {
    json.key("kind").value(spellKind(contact.kind));
    json.key("time").value(contact.time);
    json.key("point").value(contact.point);
    json.key("normal").value(contact.normal);
    json.key("depth").value(contact.depth);
}

std::string FrameOutput::asJson() const {
    JsonWriter json;
    json.beginObject();
    json.key("frame").value(state.frame);
    json.key("hash").value(spellHash(*this));
    if (world.game()) {
        const Scoreboard board = Scoreboard::of(state, world);
        json.key("game").beginObject();
        json.key("status").value(gameStatuses.at(static_cast<std::size_t>(board.ending)));
        if (state.game.isOver()) {
            json.key("cause").value(spellCause(state.game));
        }
        json.key("seconds").value(board.seconds);
        json.key("score").value(board.score);
        if (board.hitPoints) {
            json.key("hitPoints").value(*board.hitPoints);
        }
        json.end();
    }
    writeEach(json, "bodies", state.bodies, [&](const Body& body) {
        json.key("id").value(toInteger(body.id));
        json.key("position").value(body.position);
        json.key("velocity").value(body.velocity);
        json.key("grounded").flag(body.grounded);
        for (const auto& [key, isSet] :
             {std::pair{"ceiling", body.atCeiling}, {"stuck", body.stuck}, {"asleep", body.asleep}}) {
            if (isSet) {
                json.key(key).flag(true);
            }
        }
    });
    if (!world.platforms().empty()) {
        writeEach(json, "platforms", world.platforms(), [&](const PlatformDefinition& platform) {
            json.key("id").value(toInteger(platform.id));
            json.key("offset").value(offsetOf(platform, state, world));
            json.key("waiting").flag(stateOf(platform, state, world).waiting);
        });
    }
    if (!sensorEvents.empty()) {
        writeEach(json, "sensorEvents", sensorEvents, [&](const DatedSensorEvent& dated) {
            json.key("frame").value(dated.frame);
            json.key("event").value(spellCrossing(dated.event.crossing));
            json.key("a").value(toInteger(dated.event.body));
            writeParty(json.key("b"), dated.event.other);
        });
    }
    if (report) {
        writeEach(json, "contacts", report->contacts, [&](const Contact& contact) {
            json.key("a").value(toInteger(contact.a));
            writeParty(json.key("b"), contact.b);
            writeContact(json, contact);
        });
    }
    json.end();
    return json.finish();
}

std::string FrameOutput::asText() const {
    std::string text = fmt::format("frame {}  hash {}\n", state.frame, spellHash(*this));
    if (world.game()) {
        const Scoreboard board = Scoreboard::of(state, world);
        text += fmt::format(
            "  game {} at {:.2f} s{}, score {}{}\n", gameStatuses.at(static_cast<std::size_t>(board.ending)),
            board.seconds, state.game.isOver() ? fmt::format(" ({})", spellCause(state.game)) : "",
            board.score, board.hitPoints ? fmt::format(", hit points {}", *board.hitPoints) : "");
    }
    for (const Body& body : state.bodies) {
        text += fmt::format("  body {} at {}, velocity {}{}{}{}{}\n", toInteger(body.id),
                            spellVector(body.position), spellVector(body.velocity),
                            body.grounded ? ", grounded" : "", body.atCeiling ? ", at a ceiling" : "",
                            body.stuck ? ", stuck" : "", body.asleep ? ", asleep" : "");
    }
    for (const PlatformDefinition& platform : world.platforms()) {
        text += fmt::format("  platform {} moved by {}{}\n", toInteger(platform.id),
                            spellVector(offsetOf(platform, state, world)),
                            stateOf(platform, state, world).waiting ? ", waiting" : "");
    }
    for (const auto& [frame, event] : sensorEvents) {
        text += fmt::format("  sensor {}: {} and {} in frame {}\n", spellCrossing(event.crossing),
                            toInteger(event.body), spell(event.other), frame);
    }
    for (const Contact& contact : report ? std::span(report->contacts) : std::span<const Contact>{}) {
        text += fmt::format("  {}: {} and {} at time {:.6g}, point {}, normal {}, depth {:.6g}\n",
                            spellKind(contact.kind), toInteger(contact.a), spell(contact.b), contact.time,
                            spellVector(contact.point), spellVector(contact.normal), contact.depth);
    }
    return text;
}

} // namespace carom::cli
