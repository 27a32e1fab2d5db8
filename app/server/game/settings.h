#pragma once

#include "app/server/players/anti_cheat.h"
#include "core/authority/swept_rules.h"

#include <string>

/// Metres and seconds. Each is a flag, and docs/server.md lists them.
namespace carom::server {

struct ViewSettings {
    double distance = 30;
    std::size_t mostPlayers = 64;
    /// A smaller change is not sent until the player rests.
    double threshold = 0.01;
    /// Broadcasts a second.
    double rate = 20;
};

struct GuardSettings {
    std::size_t players = 1024;
    std::size_t connections = 2048;
    std::size_t connectionsOfAddress = 32;
    std::size_t messageBytes = 1024;
    /// Limits per second, for each connection.
    double messageRate = 250;
    double datagramRate = 1000;
    std::size_t queuedBytes = 262'144;
    double joinTimeout = 10;
    double idleTimeout = 10;
    double banTime = 600;
    /// Empty lets anyone join.
    std::string token;
};

struct Settings {
    RuleSet rules = RuleSet::Swept;
    CheatLimits cheats;
    ViewSettings view;
    GuardSettings guards;
    bool sendsParity = true;
    std::size_t threads = 4;
};

} // namespace carom::server
