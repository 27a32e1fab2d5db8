#include "core/formats/runs/move_log.h"

#include "core/base/server_phrases.h"
#include "core/base/text.h"
#include "core/formats/field_reader.h"
#include "core/io/json_writer.h"
#include "core/map/validation.h"

namespace carom {
namespace {

/// A missing axis is 0, as Go leaves it out under `omitempty`.
Vec3 readLoggedPoint(JsonValue value) {
    const JsonValue point = value.asObject();
    const auto axis = [&](std::string_view key) {
        const std::optional<JsonValue> number = point.member(key);
        return number ? readInRange(*number, coordinateRange) : 0;
    };
    return {axis("x"), axis("y"), axis("z")};
}

LoggedMove readLoggedMove(const JsonDocument& document) {
    const JsonValue line = JsonValue(document).asObject();
    LoggedMove move;
    move.from = readLoggedPoint(line.requiredMember("from"));
    move.to = readLoggedPoint(line.requiredMember("to"));
    move.radius = readInRange(line.requiredMember("radius"), mapProperty("playerRadius").range);
    move.player = line.requiredMember("player").asTextOrNumber();
    move.time = line.requiredMember("time").asTextOrNumber();
    if (const std::optional<JsonValue> ended = line.member("ended")) {
        move.ended = readLoggedPoint(*ended);
    }
    if (const std::optional<JsonValue> rules = line.member("rules")) {
        const std::string name = rules->asTextOrNumber();
        for (const RuleSet known : {RuleSet::Reference, RuleSet::Swept}) {
            if (equalsIgnoringCase(name, spellRuleSet(known))) {
                move.rules = known;
            }
        }
        if (!move.rules) {
            rules->fail(Message(phrases::logUnknownRules));
        }
    }
    if (std::hypot(length(move.to.onGround() - move.from.onGround()), move.to.y - move.from.y) >
        limits::loggedMoveLength) {
        line.requiredMember("to").fail(Message(phrases::logMoveTooLong, asLength(limits::loggedMoveLength)));
    }
    return move;
}

} // namespace

std::string writeLoggedMove(const LoggedMove& move) {
    JsonWriter json;
    json.beginObject();
    json.key("time").value(move.time);
    json.key("player").value(move.player);
    json.key("from").value(move.from);
    json.key("to").value(move.to);
    json.key("radius").value(move.radius);
    if (move.ended) {
        json.key("ended").value(*move.ended);
    }
    if (move.rules) {
        json.key("rules").value(spellRuleSet(*move.rules));
    }
    json.end();
    return json.finish();
}

std::vector<LoggedMove> MoveLogReader::read(std::string_view bytes) {
    std::vector<LoggedMove> moves;
    while (!bytes.empty() && !isFull_) {
        const std::size_t end = bytes.find('\n');
        // One byte past the limit is enough to tell that it was passed.
        pending_ += bytes.substr(0, std::min(end, limits::logLineBytes + 1 - pending_.size()));
        if (end == std::string_view::npos) {
            break;
        }
        takeLine(moves);
        pending_.clear();
        bytes.remove_prefix(end + 1);
    }
    return moves;
}

void MoveLogReader::takeLine(std::vector<LoggedMove>& moves) {
    ++lines_;
    const std::size_t start = pending_.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    if (pending_.find_first_not_of(" \t\r", start) == std::string::npos) {
        return;
    }
    if (moves_ == limits::loggedMoves) {
        isFull_ = true;
        errors_.push_back({Message(phrases::logTooLong, limits::loggedMoves), TextPosition{lines_, 1}});
        return;
    }
    Result<LoggedMove> move = pending_.size() > limits::logLineBytes
                                  ? failure(phrases::logLineTooLong, limits::logLineBytes)
                                  : readJson(pending_, readLoggedMove);
    if (move) {
        move->line = lines_;
        moves.push_back(std::move(*move));
        ++moves_;
        return;
    }
    constexpr std::size_t mostErrors = 10;
    if (++badLines_ <= mostErrors) {
        const Error& error = move.error();
        const auto* position = std::get_if<TextPosition>(&error.place);
        const bool isCutOff = error.cause.phrase.code == phrases::cutOff.code;
        errors_.push_back({isCutOff ? Message(phrases::logLineCutOff) : error.cause,
                           TextPosition{lines_, position ? position->column : 1}});
    }
}

} // namespace carom
