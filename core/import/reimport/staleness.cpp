#include "core/import/reimport/staleness.h"

#include <algorithm>
#include <tuple>

namespace carom {

bool differsFromLast(const ImportRecord& last, const ImportRecord& fresh) {
    const auto ofLevel = [](const ImportRecord& record) {
        return std::tie(record.name, record.keys, record.start, record.end, record.size, record.origin,
                        *record.terrain);
    };
    const auto ofPlay = [](const ImportRecord& record) {
        const ImportedPlay play = record.play.value_or(ImportedPlay());
        return std::tuple(play.from, play.position, play.size);
    };
    // Not the id, which an update may have changed.
    const auto ofObject = [](const ImportedObject& object) {
        return std::tie(object.from, object.digests, object.properties, object.keys, object.sensor,
                        object.oneWay, object.ladder, object.angle);
    };
    return ofLevel(last) != ofLevel(fresh) || ofPlay(last) != ofPlay(fresh) ||
           !std::ranges::equal(last.objects, fresh.objects, {}, ofObject, ofObject);
}

} // namespace carom
