#include "app/server/program/logs.h"
#include "app/server/program/map_watcher.h"
#include "app/server/program/network.h"
#include "app/server/program/statistics.h"
#include "core/import/map_loader.h"
#include "core/io/files.h"
#include "core/output/output.h"

#include <random>
#include <utility>

namespace carom::server {
namespace {

Event withMap(Event event, const LiveMap& liveMap) {
    const ServerMap& map = liveMap.rules.map();
    return event.with("map", map.name).with("version", map.version).with("obstacles", map.obstacles.size());
}

/// Joins a hub to the socket, the clock and the files.
class Server final : public HubIo {
public:
    Server(const Options& options, MapWatcher& watcher, std::shared_ptr<const LiveMap> liveMap,
           Network& network)
        : options_(options), watcher_(watcher), network_(network), logs_(pathFromUtf8(options.moveLog)),
          hub_(std::move(liveMap), options.settings, *this) {}

    void run() {
        report(withMap(Event("listening")
                           .with("address", spell(network_.address()))
                           .with("rules", spellRuleSet(options_.settings.rules))
                           .with("token", options_.settings.guards.token.empty() ? "none" : "needed"),
                       hub_.playerSet().liveMap()));
        double summaryAt = options_.statisticsInterval;
        while (!network_.isToldToStop()) {
            reload();
            tick();
            if (stopwatch() >= summaryAt) {
                report(statistics_.summarise(hub_));
                summaryAt = std::max(summaryAt + options_.statisticsInterval, stopwatch());
            }
            if (hub_.connections() == 0) {
                network_.wait(std::chrono::milliseconds(100));
            }
        }
        hub_.shutDown();
        // Seconds for the clients to hear of it.
        constexpr double farewell = 1;
        const double end = stopwatch() + farewell;
        while (hub_.connections() > 0 && stopwatch() < end) {
            tick();
        }
        report(statistics_.summarise(hub_));
        report(Event("stopped"));
    }

    void send(const Address& to, std::string_view datagram) override { network_.send(to, datagram); }
    void report(const Event& event) override { logs_.add(event); }
    void logMove(LoggedMove move) override { logs_.add(std::move(move)); }
    std::string spell(const Address& address) const override { return Network::spell(address); }
    std::uint64_t secureRandom() override { return std::uniform_int_distribution<std::uint64_t>()(entropy_); }
    double stopwatch() const override {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
    }

private:
    /// Takes in datagrams until the tick is due, and runs it. Its time includes theirs.
    void tick() {
        // Waking for each datagram would cost more than reading it, and waiting for the whole tick would
        // overflow the socket's buffer.
        constexpr double nap = 0.003;
        constexpr std::size_t portion = 4096;
        double asleep = 0;
        const double began = stopwatch();
        for (double now = began;; now = stopwatch()) {
            const bool hasMore = network_.receive(portion, [&](const Address& from, std::string_view bytes) {
                hub_.receive(from, bytes, now);
            });
            if (now >= tickAt_) {
                break;
            }
            if (!hasMore) {
                const double dozedOff = stopwatch();
                std::this_thread::sleep_for(std::chrono::duration<double>(std::min(nap, tickAt_ - dozedOff)));
                asleep += stopwatch() - dozedOff;
            }
        }
        const double now = stopwatch();
        hub_.tick(now);
        network_.flush();
        statistics_.addTick(stopwatch() - began - asleep);
        // Ticks that were missed are not made up for.
        tickAt_ = std::max(tickAt_, now - Hub::tickInterval / 2) + Hub::tickInterval;
    }

    void reload() {
        const std::optional<MapLoadResult> loaded = watcher_.take();
        if (!loaded) {
            return;
        }
        if (*loaded) {
            hub_.changeMap(**loaded, stopwatch());
            report(withMap(Event("reloaded"), hub_.playerSet().liveMap()));
            return;
        }
        for (const std::string& reason : loaded->error().reasons) {
            logs_.addComplaint(reason);
        }
        logs_.addComplaint("The map that was loaded before stays in force.");
        report(withMap(Event("kept"), hub_.playerSet().liveMap()));
    }

    const Options& options_;
    MapWatcher& watcher_;
    Network& network_;
    Logs logs_;
    std::random_device entropy_;
    Hub hub_;
    Statistics statistics_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    double tickAt_ = 0;
};

std::optional<std::string> prepareMoveLog(const Options& options) {
    if (options.moveLog.empty()) {
        return std::nullopt;
    }
    const Output log{.path = pathFromUtf8(options.moveLog),
                     .kind = OutputKind::MoveLog,
                     .mapFile = pathFromUtf8(options.map),
                     .replace = options.replace};
    const Result<void> ready = loadMap(log.mapFile).and_then([&](const LoadedMap& loaded) {
        return options.replace ? writeOutput(log, loaded.map, {}) : checkOutput(log, loaded.map);
    });
    return ready ? Logs::append(log.path, {}) : describe(ready.error());
}

} // namespace

Exit serve(const Options& options) {
    MapWatcher watcher(pathFromUtf8(options.map), options.settings.guards.players);
    MapLoadResult liveMap = *watcher.take();
    if (!liveMap) {
        std::ranges::for_each(liveMap.error().reasons, complain);
        return liveMap.error().exit;
    }
    Network network(options.listen);
    if (const std::optional<std::string> failure = prepareMoveLog(options)) {
        complain(*failure);
        return Exit::Unusable;
    }
    if (!network.address().isLoopback()) {
        complain("Other machines can reach this server. Traffic is not encrypted, and neither is the token.");
    }
    Server(options, watcher, std::move(*liveMap), network).run();
    return Exit::Fine;
}

} // namespace carom::server
