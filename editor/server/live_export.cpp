#include "editor/server/live_export.h"

#include "core/authority/keep_out.h"
#include "editor/base/background.h"
#include "editor/base/text.h"

namespace carom::editor {
namespace {

std::shared_ptr<const Exported> packForDrawing(ServerMap server, double radius) {
    std::vector<Exported::Drawn> boxes;
    std::vector<Aabb> keepOuts;
    boxes.reserve(server.obstacles.size());
    keepOuts.reserve(server.obstacles.size());
    for (const ServerObstacle& box : server.obstacles) {
        const std::optional<Aabb> keepOut = keepOutOf(box, server.startPoint.y, radius);
        boxes.push_back({Aabb::between(box.bounds.min, box.bounds.max), !keepOut, !box.source->isPlainBox()});
        if (keepOut) {
            keepOuts.push_back(*keepOut);
        }
    }
    std::vector<Aabb> cells;
    if (const Terrain& terrain = *server.terrain; terrain.hasArea()) {
        for (const CellBlock& block : blockedBlocks(terrain)) {
            cells.push_back(serverBoundsOf(terrain, block));
        }
    }
    return std::make_shared<Exported>(
        Exported{ReferenceRules(std::move(server)), std::move(boxes), std::move(keepOuts), std::move(cells)});
}

} // namespace

LiveExport::LiveExport(const Document& document) : document_(document) {
    connect(&document, &Document::changed, this, [this] { isOutdated_ = true; });
}

const std::shared_ptr<const Exported>& LiveExport::latest() {
    if (isOutdated_ && !isWorking_) {
        isOutdated_ = false;
        isWorking_ = true;
        runInBackground(
            this,
            [this, map = document_.map()]() -> Continuation {
                const auto pack = [&](ServerMap server) {
                    return packForDrawing(std::move(server), map.settings.world.playerRadius);
                };
                return [this, exported = compileServerMap(map).map(pack)] {
                    isWorking_ = false;
                    latest_ = exported.value_or(nullptr);
                    refusal_ = exported ? QString() : toText(exported.error());
                    emit changed();
                };
            },
            [this](const Error& error) {
                isWorking_ = false;
                latest_.reset();
                refusal_ = toText(error);
                emit changed();
            });
    }
    return latest_;
}

} // namespace carom::editor
