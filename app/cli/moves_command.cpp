#include "app/cli/console.h"
#include "core/formats/runs/move_log.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"

#include <fmt/core.h>

#include <iostream>

namespace carom::cli {

Exit runMoves(const MovesOptions& options) {
    Units units;
    Result<ServerMap> server = loadMap(options.map).and_then([&](const LoadedMap& loaded) {
        units = unitsOfSentences(loaded.map, options.metres);
        return inFile(options.map, compileServerMap(loaded.map));
    });
    if (!server) {
        return refuse(server.error());
    }
    const Result<std::string> text = inFile(options.log, readFile(options.log));
    if (!text) {
        return refuse(text.error());
    }
    const ReferenceRules rules(std::move(*server));
    MoveLogReader reader;
    std::vector<LoggedMove> moves = reader.read(*text);
    std::ranges::move(reader.finish(), std::back_inserter(moves));

    MoveAudit audit;
    std::size_t stopped = 0;
    std::size_t differing = 0;
    std::size_t compared = 0;
    for (const LoggedMove& move : moves) {
        const AuditedMove audited = audit.judge(rules, move);
        compared += move.ended ? 1 : 0;
        if (audited.outcome == MoveOutcome::Differs) {
            ++differing;
            std::cout << printable(fmt::format("line {}: player {} at {}: {}", move.line, move.player,
                                               move.time,
                                               describe(*audit.remarkOn(rules, move, audited), units)))
                      << '\n';
        } else if (audited.outcome != MoveOutcome::Free) {
            ++stopped;
        }
    }
    std::cout << fmt::format("Moves: {}. Players: {}. Stopped: {}. With a logged end: {}. Differing: {}.\n",
                             moves.size(), audit.players().size(), stopped, compared, differing);
    for (Error error : reader.errors()) {
        error.file = options.log;
        say(describe(error));
    }
    if (reader.badLines() > 0) {
        say(fmt::format("{}: lines skipped: {}.", options.log, reader.badLines()));
    }
    if (!reader.errors().empty()) {
        return Exit::Unusable;
    }
    return differing > 0 ? Exit::Failed : Exit::Fine;
}

} // namespace carom::cli
