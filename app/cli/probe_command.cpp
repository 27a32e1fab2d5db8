#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/checks/find_problems.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"
#include "core/map/validation.h"

#include <fmt/core.h>

#include <iostream>
#include <sstream>

namespace carom::cli {
namespace {

struct ProbeQuery {
    Vec3 from;
    /// Only a move has one.
    std::optional<Vec3> to;
    double radius = 0;
};

tl::expected<ProbeQuery, std::string> parseQuery(const std::string& line) {
    std::istringstream words(line);
    std::string verb;
    words >> verb;
    std::vector<double> numbers;
    for (std::string word; words >> word;) {
        const auto number = parseNumber(word);
        if (!number) {
            return tl::unexpected(fmt::format(R"("{}" is not a number.)", word.substr(0, 40)));
        }
        if (const auto checked = checkRange(*number, coordinateRange); !checked) {
            return tl::unexpected(describe(checked.error()));
        }
        numbers.push_back(*number);
    }
    const bool isMove = equalsIgnoringCase(verb, "move") && numbers.size() == 7;
    const bool isStand = equalsIgnoringCase(verb, "stand") && numbers.size() == 4;
    if (!isMove && !isStand) {
        return tl::unexpected<std::string>(R"(Expected "stand X Y Z R" or "move X Y Z TX TY TZ R".)");
    }
    if (numbers.back() < 0) {
        return tl::unexpected(fmt::format("The radius is {}, and must be 0 or more.", numbers.back()));
    }
    return ProbeQuery{{numbers[0], numbers[1], numbers[2]},
                      isMove ? std::optional(Vec3{numbers[3], numbers[4], numbers[5]}) : std::nullopt,
                      numbers.back()};
}

std::string spellVerdict(const Verdict& verdict) {
    switch (verdict.ruling) {
    case Ruling::Free:
        return "free";
    case Ruling::Outside:
        return "outside";
    case Ruling::Terrain:
        return "terrain";
    case Ruling::Obstacle:
        return "obstacle:" + std::to_string(toInteger(verdict.obstacle));
    case Ruling::Crash:
        break;
    }
    return "crash";
}

Exit answerQueries(const ReferenceRules& rules, RuleSet set) {
    Exit result = Exit::Fine;
    std::string line;
    for (std::size_t number = 1; std::getline(std::cin, line); ++number) {
        if (number == 1 && line.starts_with(byteOrderMark)) {
            line.erase(0, byteOrderMark.size());
        }
        if (line.find_first_not_of(" \t\r") == std::string::npos) {
            continue;
        }
        const auto query = parseQuery(line);
        if (!query) {
            say(fmt::format("standard input: line {}: {}", number, query.error()));
            return Exit::Unusable;
        }
        const auto [verdict, end] = query->to ? judgeMove(rules, set, query->from, *query->to, query->radius)
                                              : MoveVerdict{rules.stand(query->from, query->radius)};
        std::cout << spellVerdict(verdict)
                  << (query->to ? fmt::format(" {} {} {}\n", end.x, end.y, end.z) : "\n");
        result = verdict.ruling == Ruling::Crash ? Exit::Failed : result;
        // A program that waits for each answer gets it; a file of queries is answered in bulk.
        if (std::cin.rdbuf()->in_avail() <= 0) {
            std::cout.flush();
        }
    }
    return result;
}

} // namespace

Exit runProbe(const ProbeOptions& options) {
    const Result<LoadedMap> loaded = loadMap(options.map);
    if (!loaded) {
        return refuse(loaded.error());
    }
    for (const Problem& problem : findProblems(loaded->map)) {
        if (problem.severity == Severity::Error) {
            say(problemLine(options.map, problem));
        }
    }
    // The server loads a map despite any other error, so its verdicts are still useful.
    if (loaded->map.terrain->isTooLargeFor(loaded->map.settings.server)) {
        return Exit::Failed;
    }
    Result<ServerMap> server = inFile(options.map, compileServerMap(loaded->map));
    if (!server) {
        say(describe(server.error()));
        return Exit::Failed;
    }
    return answerQueries(ReferenceRules(std::move(*server)),
                         options.rules.value_or(loaded->map.settings.server.rules));
}

} // namespace carom::cli
