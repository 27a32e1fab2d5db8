#include "app/number_option.h"
#include "app/server/game/protocol.h"
#include "app/server/program/logs.h"
#include "app/server/program/options.h"

#include <cstdlib>

namespace carom::server {
namespace {

/// Adds number flags under one heading of the help, each showing its default.
struct FlagGroup {
    CLI::App& app;
    const char* heading;

    template <class Number>
    CLI::Option* add(const char* flag, Number& value, Range range, const char* help) const {
        return addNumber<Number>(app, flag, value, range, help)
            ->group(heading)
            ->default_str(formatNumber(static_cast<double>(value)));
    }
};

void declareCheatFlags(CLI::App& app, CheatLimits& limits) {
    const FlagGroup flags{app, "Moves, in metres and seconds"};
    flags.add("--clock-lag", limits.clockLag, {0.01, 60}, "How old a move may be");
    flags.add("--clock-lead", limits.clockLead, {0, 60}, "How far a move's time may be ahead");
    flags.add("--max-speed", limits.speed, {0.01, 1000}, "The speed limit");
    flags.add("--speed-burst", limits.burst, {0, 60}, "Seconds at the limit that a slower player saves up");
    flags
        .add("--max-acceleration", limits.acceleration, {0.01, 1e9},
             "How quickly speed may rise. By default, 5 times --max-speed")
        ->default_str("");
    flags.add("--acceleration-time", limits.accelerationTime, {0.001, 60},
              "The shortest time over which that is measured");
    flags.add("--time-doubt", limits.timeDoubt, {0.001, 60},
              "How much longer a move may have taken than it says");
    flags.add("--wall-depth", limits.wallDepth, {0, 1e6}, "How far any move may aim into or past a wall");
    flags.add("--wall-time", limits.wallTime, {0, 60}, "A move that took longer is never struck for a wall");
    flags.add("--max-strikes", limits.strikes, {0, 1e6}, "One more than this bans");
    flags.add("--strike-fade", limits.strikeFade, {0.01, 1e6}, "The time in which one strike fades");
}

void declareViewFlags(CLI::App& app, ViewSettings& view) {
    const FlagGroup flags{app, "Broadcasts"};
    flags.add("--view-distance", view.distance, {0, 1e7}, "Metres within which a player sees others");
    flags.add("--max-visible", view.mostPlayers, {0, 1000}, "How many of the nearest a player sees");
    flags.add("--send-threshold", view.threshold, {0, 1000}, "Metres that a player moves before it is sent");
    flags.add("--send-rate", view.rate, {1, 100}, "Broadcasts a second, roughly");
}

void declareGuardFlags(CLI::App& app, GuardSettings& guards) {
    const FlagGroup flags{app, "Guards"};
    flags.add("--max-players", guards.players, {1, 10'000}, "Players at once");
    flags
        .add("--max-connections", guards.connections, {1, 100'000},
             "Connections, joined or not. By default, twice --max-players")
        ->default_str("");
    flags.add("--max-per-address", guards.connectionsOfAddress, {1, 100'000},
              "Connections from one address, loopback apart");
    flags.add("--max-message", guards.messageBytes, {64, 65'535}, "Bytes in a client's message");
    flags.add("--max-message-rate", guards.messageRate, {1, 3000}, "Messages a second from a client");
    flags.add("--max-datagram-rate", guards.datagramRate, {1, 1e6}, "Datagrams a second from a client");
    flags.add("--max-queue", guards.queuedBytes, {1024, 1e9}, "Bytes waiting to reach a client");
    flags.add("--join-timeout", guards.joinTimeout, {0.1, 3600}, "Seconds in which a connection must join");
    flags.add("--idle-timeout", guards.idleTimeout, {0.1, 3600}, "Seconds that a player may be silent");
    flags.add("--ban-time", guards.banTime, {0, 1e9}, "Seconds that a ban lasts");
    app.add_option("--token", guards.token, "A text that clients must give to join")
        ->envname("CAROM_TOKEN")
        ->group(flags.heading)
        ->check([](const std::string& token) {
            return token.empty() || token.size() > mostTextBytes ? "Expected 1 to 255 bytes." : "";
        });
}

/// Gives the defaults that follow other flags, and refuses what no one flag's check can see.
void reconcile(const CLI::App& app, Settings& settings) {
    if (app.count("--max-acceleration") == 0) {
        settings.cheats.acceleration = 5 * settings.cheats.speed;
    }
    GuardSettings& guards = settings.guards;
    if (app.count("--max-connections") == 0) {
        guards.connections = 2 * guards.players;
    } else if (guards.connections <= guards.players) {
        throw CLI::ValidationError("--max-connections", "Expected more than --max-players, which is " +
                                                            std::to_string(guards.players) + ".");
    }
    // The parser takes an empty variable for an unset one.
    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread so far.
    if (guards.token.empty() && std::getenv("CAROM_TOKEN") != nullptr) {
        throw CLI::ValidationError("CAROM_TOKEN",
                                   "It is empty. Give it a text, or unset it to let anyone join.");
    }
}

Exit runCommandLine(int argc, char** argv) {
    CLI::App app("Serves a map to KCP clients, and judges their moves. Traffic is not encrypted.",
                 "carom-server");
    app.set_version_flag("--version", "carom-server " CAROM_VERSION);
    app.get_formatter()->column_width(40);
    Options options;
    Settings& settings = options.settings;
    app.add_option("MAP", options.map, "A map or its export. It is loaded again when it changes")->required();
    app.add_option("--listen", options.listen, "Where to listen. Port 0 takes any free one")
        ->type_name("HOST:PORT")
        ->capture_default_str();
    std::string rules = "swept";
    app.add_option("--rules", rules, "Reference gives the Go server's verdicts")
        ->transform(CLI::IsMember({"reference", "swept"}, CLI::ignore_case))
        ->capture_default_str();
    CLI::Option* log = app.add_option("--log-moves", options.moveLog,
                                      "Append each move to this file, for the editor to follow")
                           ->type_name("FILE");
    app.add_flag("--replace", options.replace, "Start the log of moves afresh, whatever the file holds")
        ->needs(log);
    app.add_flag_callback("--no-parity", [&] { settings.sendsParity = false; }, "Send no FEC parity");
    const FlagGroup flags{app, "Options"};
    flags.add("--statistics-interval", options.statisticsInterval, {0.1, 3600}, "Seconds between statistics");
    flags.add("--threads", settings.threads, {1, 256}, "Threads that check moves, at most");
    declareCheatFlags(app, settings.cheats);
    declareViewFlags(app, settings.view);
    declareGuardFlags(app, settings.guards);
    try {
        app.parse(argc, argv);
        reconcile(app, settings);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::Fine : Exit::Unusable;
    }
    settings.rules = rules == "swept" ? RuleSet::Swept : RuleSet::Reference;
    return serve(options);
}

} // namespace
} // namespace carom::server

int main(int argc, char** argv) {
    try {
        return static_cast<int>(carom::server::runCommandLine(argc, argv));
    } catch (const std::bad_alloc&) {
        carom::server::complain(carom::phrases::outOfMemory.english);
        return static_cast<int>(carom::server::Exit::Unusable);
    } catch (const std::exception& error) {
        carom::server::complain(error.what());
        return static_cast<int>(carom::server::Exit::Unusable);
    }
}
