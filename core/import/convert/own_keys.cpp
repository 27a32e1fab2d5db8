#include "core/import/convert/own_keys.h"

#include "core/base/text.h"
#include "core/import/convert/digests.h"

#include <algorithm>

namespace carom {
namespace {

std::string pathOfKey(const UnknownKey& unknown) {
    return unknown.parent.empty() ? unknown.key : unknown.parent + "." + unknown.key;
}

/// `Owner` is an object or the map's settings.
template <class Owner>
Digests digestsOfOwner(const Owner& owner) {
    std::map<std::string, std::string> texts;
    for (const UnknownKey& unknown : owner.unknownKeys) {
        texts[pathOfKey(unknown)] += unknown.json + '\n';
    }
    if (!owner.note.empty()) {
        texts["carom.note"] = owner.note;
    }
    Digests digests;
    for (const auto& [path, text] : texts) {
        digests.emplace(path, digestOfText(text));
    }
    return digests;
}

template <class Owner>
void takeChangedOfOwner(Owner& mine, const Digests& was, const Digests& now, const Owner& theirs) {
    const auto isChanged = [&](const UnknownKey& unknown) { return differ(was, now, pathOfKey(unknown)); };
    std::erase_if(mine.unknownKeys, isChanged);
    std::ranges::copy_if(theirs.unknownKeys, std::back_inserter(mine.unknownKeys), isChanged);
    if (differ(was, now, "carom.note")) {
        mine.note = theirs.note;
    }
}

} // namespace

Digests keyDigestsOf(const MapObject& object) {
    return digestsOfOwner(object);
}

Digests keyDigestsOf(const MapSettings& settings) {
    Digests digests = digestsOfOwner(settings);
    if (!settings.version.empty()) {
        digests["version"] = digestOfText(settings.version);
    }
    for (const auto& [path, y] :
         {std::pair{"startPoint.y", settings.startPoint.y}, {"endPoint.y", settings.endPoint.y}}) {
        if (y != 0) {
            digests[path] = digestOfText(formatNumber(y));
        }
    }
    return digests;
}

void takeChangedKeys(MapObject& mine, const Digests& was, const MapObject& theirs) {
    takeChangedOfOwner(mine, was, keyDigestsOf(theirs), theirs);
}

void takeChangedKeys(MapSettings& mine, const Digests& was, const MapSettings& theirs) {
    const Digests now = keyDigestsOf(theirs);
    takeChangedOfOwner(mine, was, now, theirs);
    mine.version = differ(was, now, "version") ? theirs.version : mine.version;
    mine.startPoint.y = (differ(was, now, "startPoint.y") ? theirs : mine).startPoint.y;
    mine.endPoint.y = (differ(was, now, "endPoint.y") ? theirs : mine).endPoint.y;
}

} // namespace carom
