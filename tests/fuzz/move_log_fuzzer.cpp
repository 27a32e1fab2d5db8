#include "core/authority/move_explanation.h"
#include "core/formats/runs/move_log.h"
#include "core/import/map_loader.h"
#include "tests/fuzz/fuzz_target.h"

namespace carom::fuzz {
namespace {

std::vector<LoggedMove> readInPortions(std::string_view bytes, std::size_t portion) {
    MoveLogReader reader;
    std::vector<LoggedMove> moves;
    for (std::size_t at = 0; at < bytes.size(); at += portion) {
        std::ranges::move(reader.read(bytes.substr(at, portion)), std::back_inserter(moves));
    }
    std::ranges::move(reader.finish(), std::back_inserter(moves));
    return moves;
}

void fuzzMoveLog(std::string_view bytes) {
    static const ReferenceRules rules(
        compileServerMap(loadMap(CAROM_SOURCE_DIR "/maps/yard.json").value().map).value());
    const std::vector<LoggedMove> moves = readInPortions(bytes, bytes.size());
    require(std::ranges::equal(moves, readInPortions(bytes, 7), {}, &LoggedMove::line, &LoggedMove::line),
            "a log gives the same moves however it arrives");
    MoveAudit audit;
    for (const LoggedMove& move : moves) {
        const AuditedMove audited = audit.judge(rules, move);
        require(audited.outcome != MoveOutcome::Differs || audit.remarkOn(rules, move, audited).has_value(),
                "a move that differs is explained");
        require(!explainMove(rules, move.from, move.to, move.radius).reasons.empty(),
                "a move has an explanation");
    }
}

CAROM_FUZZ_TARGET("move_log", fuzzMoveLog)

} // namespace
} // namespace carom::fuzz
