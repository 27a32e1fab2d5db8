#include "app/cli/console.h"
#include "app/number_option.h"
#include "core/formats/exports/export_choice_json.h"
#include "core/formats/import_record_json.h"
#include "core/import/importer_table.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace carom::cli {
namespace {

/// Takes one of a map property's choices, in any letter case.
template <class Enum>
void addChoice(CLI::App& command, const std::string& flag, const MapProperty& property,
               std::optional<Enum>& chosen) {
    std::vector<std::string> keys;
    for (const Choice& choice : property.choices) {
        keys.emplace_back(choice.key);
    }
    const auto choose = [&chosen, keys](const CLI::results_t& given) {
        chosen = static_cast<Enum>(std::ranges::find(keys, given.front()) - keys.begin());
        return true;
    };
    command.add_option(flag, CLI::callback_t(choose), std::string(property.help) + " Overrides the map.")
        ->type_name("TEXT")
        ->transform(CLI::IsMember(keys, CLI::ignore_case));
}

constexpr double mostFrames = 1e12;

/// Adds a command that runs with its options once they are parsed.
template <class Options, class Declare>
void addCommand(CLI::App& app, const char* name, const char* purpose, Exit (*run)(const Options&),
                Exit& result, const Declare& declare) {
    const auto options = std::make_shared<Options>();
    CLI::App& command = *app.add_subcommand(name, purpose);
    declare(command, *options);
    command.callback([options, run, &result] { result = run(*options); });
}

void addMetresFlag(CLI::App& command, bool& metres) {
    command.add_flag("--metres", metres, "Write sentences in metres, even for a map that counts in pixels");
}

void declareImport(CLI::App& command, ImportOptions& options) {
    std::string formats;
    for (const Importer* importer : importers()) {
        // Unity has two importers.
        if (formats.find(importer->name) == std::string::npos) {
            formats.append(importer->name).append(", ");
        }
    }
    command.add_option("FILE", options.file, "A level from " + formats + "or any map")->required();
    command.add_option("-o,--output", options.output, "The map to write, or to update if it was imported")
        ->required();
    command.add_option("--level", options.level, "The level of an LDtk project; the first by default")
        ->type_name("NAME");
    const auto addNames = [&](const char* flag, std::optional<std::vector<std::string>>& names,
                              const char* help) {
        command
            .add_option_function<std::vector<std::string>>(
                flag, [&names](const auto& given) { names = given; }, help)
            ->delimiter(',')
            ->allow_extra_args(false)
            ->type_name("NAME,...");
    };
    addNames("--solid", options.solid,
             "The layers, classes, tags or IntGrid values that are solid. The rest is left out. Guessed by "
             "default");
    addNames("--sensors", options.sensors,
             "Those that become sensors, which stop nothing and are not exported");
    addNames("--one-way", options.oneWay, "Those that become one-way platforms");
    addNames("--ladders", options.ladders, "Those that become ladders");
    command.add_flag("--confirm", options.confirm,
                     "Accept the guess of what is solid, so that the map no longer warns of it");
    command
        .add_option_function<std::string>(
            "--view",
            [&options](const std::string& name) {
                options.view = name == "side" ? LevelView::Side : LevelView::Top;
            },
            "Make the map playable: give it gravity, the level's pixels and a character")
        ->transform(CLI::IsMember({"side", "top"}, CLI::ignore_case));
    addNumber<double>(command, "--pixels-per-metre", options.pixelsPerMetre, pixelsPerMetreRange,
                      "By default a tile is a metre");
    command.add_flag("--replace", options.replace, "Start afresh, and keep nothing of an existing file");
    command.add_flag("--update", options.update, "Update the map even if it came from another file")
        ->excludes("--replace");
}

void declareExport(CLI::App& command, ExportOptions& options) {
    command.add_option("MAP", options.map, "The map")->required();
    command.add_option("-o,--output", options.output, "The file to write")->required();
    const auto choose = [&options](const std::string& name) {
        options.target = static_cast<ExportTarget>(
            std::ranges::find(exportTargetChoices, name, &Choice::key) - exportTargetChoices.begin());
    };
    command
        .add_option_function<std::string>(
            "--target", choose,
            "server, the default, is the strict JSON. extended adds markers, zones, bodies and properties. "
            "tiled writes a .tmx or a .tmj")
        ->transform(CLI::IsMember({"server", "extended", "tiled"}, CLI::ignore_case));
    addNumber<double>(command, "--tolerance", options.tolerance, mapProperty("exportTolerance").range,
                      "Metres that a box may reach beyond the shape it covers. Overrides the map.");
    command.add_flag("--merge", options.merge, "Merge flush boxes of one type and height");
    command.add_flag("--replace", options.replace, "Overwrite a file that is not an earlier export");
}

void addRulesOption(CLI::App& command, std::optional<RuleSet>& rules) {
    const auto choose = [&rules](const std::string& name) {
        rules = name == spellRuleSet(RuleSet::Swept) ? RuleSet::Swept : RuleSet::Reference;
    };
    command
        .add_option_function<std::string>("--rules", choose,
                                          "The Go server's samples, or exact sweeps. Overrides the map.")
        ->transform(CLI::IsMember({"reference", "swept"}, CLI::ignore_case));
}

void declareCheck(CLI::App& command, CheckOptions& options) {
    command.add_option("MAP", options.maps, "The maps")->required();
    addNumber<double>(command, "--radius", options.radius, mapProperty("playerRadius").range,
                      "The player's radius in metres. Overrides the map.");
    addRulesOption(command, options.rules);
    command.add_flag("--strict", options.strict, "Fail on warnings too");
    command.add_flag("--json", options.json, "Print the problems as JSON");
    addMetresFlag(command, options.metres);
}

void declareFix(CLI::App& command, FixOptions& options) {
    command.add_option("MAP", options.map, "The map")->required();
    command.add_option("--code", options.codes, "The codes of the problems to fix, as check prints them")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("CODE,...")
        ->required();
    command.add_option("-o,--output", options.output, "The map to write; MAP itself by default");
    command.add_flag("--replace", options.replace, "Let -o overwrite another file");
    addMetresFlag(command, options.metres);
}

void declareDiff(CLI::App& command, DiffOptions& options) {
    command.add_option("OLD", options.before, "The map as it was")->required();
    command.add_option("NEW", options.after, "The map as it is")->required();
    command.add_flag("--json", options.json, "Print the changes as JSON");
    addMetresFlag(command, options.metres);
}

void declareMerge(CLI::App& command, MergeOptions& options) {
    command.add_option("BASE", options.base, "The map that both sides started from, or an empty file")
        ->required();
    command.add_option("OURS", options.ours, "Our version, whose objects keep their ids")->required();
    command.add_option("THEIRS", options.theirs, "Their version")->required();
    command.add_option("-o,--output", options.output, "The map to write, which may be OURS")->required();
    command.add_flag("--replace", options.replace, "Overwrite an existing file other than OURS");
    addMetresFlag(command, options.metres);
}

void declareSettle(CLI::App& command, SettleOptions& options) {
    command.add_option("MAP", options.map, "A map that a merge left with conflicts")->required();
    command
        .add_option_function<std::string>(
            "--keep",
            [&options](const std::string& side) {
                options.keep = side == "ours" ? MergeSide::Ours : MergeSide::Theirs;
            },
            "The side whose version wins")
        ->transform(CLI::IsMember({"ours", "theirs"}, CLI::ignore_case))
        ->required();
    command.add_option("--id", options.ids, "Settle only the conflicts of these objects")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("ID,...");
    command.add_option("-o,--output", options.output, "The map to write; MAP itself by default");
    command.add_flag("--replace", options.replace, "Overwrite an existing file other than MAP");
}

void declareProbe(CLI::App& command, ProbeOptions& options) {
    command.add_option("MAP", options.map, "The map, which is judged as exported")->required();
    addRulesOption(command, options.rules);
    command.footer("Each line of standard input is one of:\n"
                   "  stand X Y Z R           prints free, outside, terrain or obstacle:ID\n"
                   "  move X Y Z TX TY TZ R   prints that, and the final X Y Z");
}

void declareMoves(CLI::App& command, MovesOptions& options) {
    command.add_option("MAP", options.map, "The map, which is judged as exported")->required();
    command.add_option("LOG", options.log, "The server's log: a JSON object for each move, one on a line")
        ->required();
    addMetresFlag(command, options.metres);
}

void declareRun(CLI::App& command, RunOptions& options) {
    command.add_option("MAP", options.map, "The map, or a recording")->required();
    command.add_option("--input", options.input,
                       R"(A JSON list such as [{"frame": 0, "move": {"x": 1, "z": 0}, "jump": true}])");
    addChoice(command, "--motion", mapProperty("motion"), options.motion);
    addChoice(command, "--broadphase", mapProperty("broadphase"), options.broadphase);
}

void declareSimulate(CLI::App& command, SimulateOptions& options) {
    declareRun(command, options.run);
    addNumber<std::int64_t>(command, "--frames", options.frames, {0, mostFrames}, "How many frames to run")
        ->required();
    addNumber<std::int64_t>(command, "--every", options.every, {1, mostFrames},
                            "Print every N-th frame from 0, not just the last");
    addNumber<int>(command, "--threads", options.threads, {1, 1024},
                   "How many threads may share a large crowd; the result is the same");
    CLI::Option* record =
        command.add_option("--record", options.record, "Also save the run as a recording")->type_name("OUT");
    command.add_flag("--replace", options.replace, "Overwrite a file that is not a recording of this map")
        ->needs(record);
    command.add_flag("--contacts", options.contacts, "Also print the contacts of each printed frame");
    command.add_flag("--json", options.json, "Print a line of JSON for each frame");
}

void declareExplain(CLI::App& command, ExplainOptions& options) {
    declareRun(command, options.run);
    addNumber<std::int64_t>(command, "--frame", options.frame, {1, mostFrames},
                            "The frame at which the step ends")
        ->required();
    const auto takePair = [&options](const std::string& text) {
        const std::size_t comma = text.find(',');
        const auto a = parseParty(std::string_view(text).substr(0, comma));
        const auto b =
            comma == std::string::npos ? std::nullopt : parseParty(std::string_view(text).substr(comma + 1));
        if (!a || !b) {
            throw CLI::ValidationError("--pair", "Expected two objects, such as 31,12 or 31,terrain:4:0.");
        }
        options.pair = {*a, *b};
    };
    command.add_option_function<std::string>("--pair", takePair, "Two ids; either may be terrain:COLUMN:ROW")
        ->type_name("A,B")
        ->required();
    command.add_flag("--json", options.json, "Print the explanation as JSON");
    addMetresFlag(command, options.metres);
}

void declareReplay(CLI::App& command, ReplayOptions& options) {
    command.add_option("RECORDING", options.recordings, "The recordings")->required();
    command.add_option("--map", options.map, "Run them on this map, and not on the one that each holds");
    addMetresFlag(command, options.metres);
}

void declareStress(CLI::App& command, StressOptions& options) {
    declareRun(command, options.run);
    addNumber<std::int64_t>(command, "--frames", options.frames, {1, mostFrames},
                            "How many frames to run; 600 by default");
    addNumber<double>(command, "--factor", options.factor, {0.01, 1000},
                      "How many times as fast; 5 by default");
    addMetresFlag(command, options.metres);
}

void declareDiagnose(CLI::App& command, DiagnoseOptions& options) {
    command.add_option("CAPTURE", options.capture, "What the game printed: a line of JSON for each frame")
        ->required();
    command.add_option("--map", options.map, "A map whose solids are static objects too");
    command.add_flag("--json", options.json, "Print the findings as JSON");
}

Exit refuseCommand(const CLI::App& app, const std::string& word) {
    std::string names;
    for (const CLI::App* command : app.get_subcommands({})) {
        names += (names.empty() ? "" : ", ") + command->get_name();
    }
    say('"' + word + "\" is not a command. The commands are " + names + ".");
    return Exit::Unusable;
}

Exit runCommandLine(int argc, char** argv) {
    CLI::App app("Converts, checks and runs Carom maps.", "carom-cli");
    app.set_version_flag("--version", "carom-cli " CAROM_VERSION);
    app.require_subcommand(1);
    Exit result = Exit::Fine;
    addCommand(app, "import", "Read a level and save it as a map", runImport, result, declareImport);
    addCommand(app, "export", "Write the JSON that the server loads, or a Tiled map", runExport, result,
               declareExport);
    addCommand(app, "check", "List a map's problems", runCheck, result, declareCheck);
    addCommand(app, "fix", "Make the editor's fixes for a map's problems", runFix, result, declareFix);
    addCommand(app, "diff", "List what differs between two maps", runDiff, result, declareDiff);
    addCommand(app, "merge", "Join two sides' edits of one map, also as git's merge driver", runMerge, result,
               declareMerge);
    addCommand(app, "settle", "Settle a merge's conflicts for one side", runSettle, result, declareSettle);
    addCommand(app, "probe", "Give the server's verdict for each line of standard input", runProbe, result,
               declareProbe);
    addCommand(app, "moves", "Find the logged moves that this map would end elsewhere", runMoves, result,
               declareMoves);
    addCommand(app, "simulate", "Run the sandbox and print where the bodies are", runSimulate, result,
               declareSimulate);
    addCommand(app, "explain", "Say why two objects did or did not collide in a frame", runExplain, result,
               declareExplain);
    addCommand(app, "replay", "Run recordings again, and check that nothing has changed", runReplay, result,
               declareReplay);
    addCommand(app, "stress", "Run a map at five times the speed, and list what tunnels", runStress, result,
               declareStress);
    addCommand(app, "diagnose", "Find the collision bugs in a capture of your own game", runDiagnose, result,
               declareDiagnose);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() != 0 && app.get_subcommands().empty() && app.remaining_size() > 0) {
            return refuseCommand(app, app.remaining().front());
        }
        return app.exit(error) == 0 ? Exit::Fine : Exit::Unusable;
    }
    if (!std::cout.flush()) {
        say("Standard output cannot be written.");
        return Exit::Unusable;
    }
    return result;
}

} // namespace
} // namespace carom::cli

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    try {
        return static_cast<int>(carom::cli::runCommandLine(argc, argv));
    } catch (const std::bad_alloc&) {
        std::cerr << "carom-cli: " << carom::phrases::outOfMemory.english << '\n';
        return static_cast<int>(carom::cli::Exit::Unusable);
    } catch (const std::exception& error) {
        std::cerr << "carom-cli: " << error.what() << '\n';
        return static_cast<int>(carom::cli::Exit::Unusable);
    }
}
