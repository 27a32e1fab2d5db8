#pragma once

#include "core/authority/swept_rules.h"
#include "core/map/conflict.h"
#include "core/map/import_record.h"
#include "core/map/properties.h"
#include "core/sim/party.h"

#include <optional>
#include <string>
#include <vector>

/// Each command has a file of its own. Only main.cpp sees the argument parser, which is slow to compile.
namespace carom::cli {

enum class Exit {
    Fine = 0,
    /// The map or recording fails the check.
    Failed = 1,
    /// Wrong usage, or a file that cannot be read or written.
    Unusable = 2,
};

struct ImportOptions {
    std::string file;
    std::string output;
    std::optional<std::string> level;
    std::optional<std::vector<std::string>> solid;
    std::optional<std::vector<std::string>> sensors;
    std::optional<std::vector<std::string>> oneWay;
    std::optional<std::vector<std::string>> ladders;
    std::optional<LevelView> view;
    std::optional<double> pixelsPerMetre;
    bool replace = false;
    bool update = false;
    bool confirm = false;
};
Exit runImport(const ImportOptions& options);

struct ExportOptions {
    std::string map;
    std::string output;
    ExportTarget target = ExportTarget::Server;
    std::optional<double> tolerance;
    bool merge = false;
    bool replace = false;
};
Exit runExport(const ExportOptions& options);

struct CheckOptions {
    std::vector<std::string> maps;
    std::optional<double> radius;
    std::optional<RuleSet> rules;
    bool strict = false;
    bool metres = false;
    bool json = false;
};
Exit runCheck(const CheckOptions& options);

struct FixOptions {
    std::string map;
    std::vector<std::string> codes;
    std::optional<std::string> output;
    bool replace = false;
    bool metres = false;
};
Exit runFix(const FixOptions& options);

struct DiffOptions {
    std::string before;
    std::string after;
    bool metres = false;
    bool json = false;
};
Exit runDiff(const DiffOptions& options);

struct MergeOptions {
    std::string base;
    std::string ours;
    std::string theirs;
    std::string output;
    bool replace = false;
    bool metres = false;
};
Exit runMerge(const MergeOptions& options);

struct SettleOptions {
    std::string map;
    MergeSide keep = MergeSide::Ours;
    /// Empty for every conflict.
    std::vector<std::int64_t> ids;
    std::optional<std::string> output;
    bool replace = false;
};
Exit runSettle(const SettleOptions& options);

struct ProbeOptions {
    std::string map;
    std::optional<RuleSet> rules;
};
Exit runProbe(const ProbeOptions& options);

struct MovesOptions {
    std::string map;
    std::string log;
    bool metres = false;
};
Exit runMoves(const MovesOptions& options);

struct DiagnoseOptions {
    std::string capture;
    std::optional<std::string> map;
    bool json = false;
};
Exit runDiagnose(const DiagnoseOptions& options);

/// What to run: a map, with the input and the settings that the command line adds.
struct RunOptions {
    std::string map;
    std::optional<std::string> input;
    std::optional<Motion> motion;
    std::optional<Broadphase> broadphase;
};

struct SimulateOptions {
    RunOptions run;
    std::int64_t frames = 0;
    std::optional<std::int64_t> every;
    std::optional<std::string> record;
    bool replace = false;
    int threads = 1;
    bool contacts = false;
    bool json = false;
};
Exit runSimulate(const SimulateOptions& options);

struct ExplainOptions {
    RunOptions run;
    std::int64_t frame = 1;
    std::pair<Party, Party> pair;
    bool metres = false;
    bool json = false;
};
Exit runExplain(const ExplainOptions& options);

struct ReplayOptions {
    std::vector<std::string> recordings;
    std::optional<std::string> map;
    bool metres = false;
};
Exit runReplay(const ReplayOptions& options);

struct StressOptions {
    RunOptions run;
    std::optional<std::int64_t> frames;
    std::optional<double> factor;
    bool metres = false;
};
Exit runStress(const StressOptions& options);

} // namespace carom::cli
