#include "core/compare/merging/merge_state.h"
#include "core/compare/parts/import_records.h"

#include <unordered_map>

namespace carom {
namespace {

/// An earlier merge may have renumbered an imported object in only one of the maps.
ImportRecord withMergedIds(ImportRecord record, std::span<const Lineage> lineages, LineageSlot slot) {
    std::unordered_map<ObjectId, ObjectId> ids;
    for (const Lineage& lineage : lineages) {
        if (lineage.base && lineage.ours && lineage.theirs && (lineage.*slot)->id != lineage.mergedId()) {
            ids.emplace((lineage.*slot)->id, lineage.mergedId());
        }
    }
    for (ImportedObject& object : record.objects) {
        object.id = ids.contains(object.id) ? ids.at(object.id) : object.id;
    }
    return record;
}

} // namespace

void joinImportRecords(MergeState& state) {
    if (!state.base.import || !state.ours.import || !state.theirs.import) {
        return;
    }
    for (const auto& [settings, slot] : mergedMaps) {
        std::shared_ptr<const ImportRecord>& record = (state.*settings).import;
        record = std::make_shared<const ImportRecord>(withMergedIds(*record, state.objects, slot));
    }
    auto ours = std::make_shared<ImportRecord>(*state.ours.import);
    auto theirs = ours;
    if (!mergeRecord(*ours, *state.base.import, *state.theirs.import)) {
        theirs = std::make_shared<ImportRecord>(*state.theirs.import);
        mergeRecord(*theirs, *state.base.import, *state.ours.import);
    }
    state.ours.import = std::move(ours);
    state.theirs.import = std::move(theirs);
    if (mergeValue(state.ours.importedFrom, state.base.importedFrom, state.theirs.importedFrom)) {
        state.theirs.importedFrom = state.ours.importedFrom;
    }
}

} // namespace carom
