#include "app/cli/console.h"
#include "app/cli/frame_output.h"
#include "app/cli/run_setup.h"
#include "core/explain/explanation.h"
#include "core/io/files.h"
#include "core/map/compile/compile.h"

#include <iostream>

namespace carom::cli {
namespace {

RunView traceStepTo(const RunSetup& setup, std::int64_t frame) {
    RunView view{.world = std::make_shared<const World>(compileWorld(setup.map)),
                 .map = std::make_shared<const Map>(setup.map)};
    view.state = setup.script.start(*view.world);
    Stepper stepper;
    while (view.state.frame < frame - 1) {
        setup.script.advance(view.state, *view.world, stepper);
    }
    view.before = view.state;
    view.input = setup.script.input.at(view.state.frame);
    view.report = setup.script.advance(view.state, *view.world, stepper, {&view.trace.emplace()});
    return view;
}

std::string explanationAsJson(const ExplainOptions& options, const Explanation& explanation,
                              const Units& units) {
    JsonWriter json;
    json.beginObject();
    json.key("frame").value(options.frame);
    writeParty(json.key("a"), options.pair.first);
    writeParty(json.key("b"), options.pair.second);
    json.key("collided").flag(explanation.collided);
    json.key("why").value(explanation.reason.phrase.code);
    json.key("reason").value(describe(explanation.reason, units));
    if (explanation.contact) {
        writeContact(json, *explanation.contact);
    }
    if (explanation.tunnelling) {
        json.key("caughtBy").beginList();
        for (const Motion motion : explanation.caughtBy) {
            json.value(mapProperty("motion").choices[static_cast<std::size_t>(motion)].key);
        }
        json.end();
    }
    json.key("stages").beginList();
    for (const Stage& stage : explanation.stages) {
        json.beginObject();
        json.key("title").value(describe(stage.title, units));
        json.key("lines").beginList();
        for (const Message& line : stage.lines) {
            json.value(describe(line, units));
        }
        json.end();
        json.end();
    }
    json.end();
    json.end();
    return json.finish();
}

} // namespace

Exit runExplain(const ExplainOptions& options) {
    Units units;
    const Result<Explanation> explanation = setUpRun(options.run).and_then([&](const RunSetup& setup) {
        units = unitsOfSentences(setup.map, options.metres);
        return inFile(options.run.map, explainPair(traceStepTo(setup, options.frame), options.pair.first,
                                                   options.pair.second));
    });
    if (!explanation) {
        return refuse(explanation.error());
    }
    if (options.json) {
        std::cout << explanationAsJson(options, *explanation, units);
        return Exit::Fine;
    }
    for (const std::string& line : linesOf(*explanation, units)) {
        std::cout << printable(line) << '\n';
    }
    return Exit::Fine;
}

} // namespace carom::cli
