#include "app/cli/console.h"
#include "core/checks/check_report.h"
#include "core/import/map_loader.h"
#include "core/io/json_writer.h"

#include <iostream>

namespace carom::cli {
namespace {

void writeProblem(JsonWriter& json, const std::string& file, const Problem& problem,
                  const std::string& message) {
    json.beginObject();
    json.key("file").value(file);
    json.key("code").value(problem.message.phrase.code);
    json.key("severity").value(spell(problem.severity));
    json.key("message").value(message);
    json.key("objects").beginList();
    for (const ObjectPtr& object : problem.objects) {
        json.value(toInteger(object->id));
    }
    json.end();
    if (problem.place) {
        json.key("place").value(roundEdited(problem.place->centre()));
    }
    json.end();
}

} // namespace

Exit runCheck(const CheckOptions& options) {
    Exit result = Exit::Fine;
    JsonWriter json;
    json.beginObject();
    json.key("problems").beginList();
    for (const std::string& file : options.maps) {
        Result<LoadedMap> loaded = loadMap(file);
        if (!loaded) {
            result = refuse(loaded.error());
            const Error& error = loaded.error();
            writeProblem(json, file, {Severity::Error, error.cause},
                         describe(Error{error.cause, error.place}));
            continue;
        }
        double& radius = loaded->map.settings.world.playerRadius;
        radius = options.radius.value_or(radius);
        RuleSet& rules = loaded->map.settings.server.rules;
        rules = options.rules.value_or(rules);
        const Units units = unitsOfSentences(loaded->map, options.metres);
        CheckReport report = checkMap(loaded->map).value();
        std::vector<Problem>& problems = report.problems;
        problems.insert(problems.begin(), loaded->fileProblems.begin(), loaded->fileProblems.end());
        for (const Problem& problem : problems) {
            if (options.json) {
                writeProblem(json, file, problem, describe(problem.message, units));
            } else {
                std::cout << printable(problemLine(file, problem, units)) << '\n';
            }
        }
        for (const Message& note : report.notes) {
            say(file + ": note: " + describe(note, units));
        }
        if (problems.empty() && !options.json) {
            say(file + ": no problems.");
        }
        if (options.strict ? !problems.empty() : hasErrors(problems)) {
            result = std::max(result, Exit::Failed);
        }
    }
    json.end();
    json.end();
    if (options.json) {
        std::cout << json.finish();
    }
    return result;
}

} // namespace carom::cli
