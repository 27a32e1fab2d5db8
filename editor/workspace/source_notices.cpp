#include "editor/workspace/source_notices.h"

#include "core/import/importer.h"
#include "editor/base/text.h"
#include "editor/canvas/art/source_follower.h"
#include "editor/workspace/map_tab.h"

#include <QFileInfo>

namespace carom::editor {
namespace {

/// What an update did. The rest of its notes would be those of any import of the level.
QStringList notesOfUpdate(const Imported& update, std::span<const Message> usual) {
    QStringList lines;
    for (const Message& note : update.notes) {
        if (std::ranges::none_of(
                usual, [&](const Message& other) { return other.phrase.code == note.phrase.code; })) {
            lines.append(toText(note));
        }
    }
    return lines;
}

void importAgainFrom(MapTab& tab, const SourceReading& reading) {
    QStringList notes;
    std::optional<Error> refusal;
    tab.document().cancelGesture();
    tab.document().edit(Tr::tr("Import Again"), [&](const Map& map) {
        const Result<Imported> update = importSource(*reading.changed, map.settings.import->choices, &map);
        if (update) {
            notes = notesOfUpdate(*update, reading.report);
        } else {
            refusal = update.error();
        }
        return update.map([&](const Imported& imported) { return patchBetween(map, imported.map); });
    });
    if (refusal) {
        tab.notices().post({Notice::Topic::Source, Notice::Tone::Error, toText(*refusal)});
    } else if (!notes.isEmpty()) {
        tab.notices().post({Notice::Topic::Fix, Notice::Tone::Information, notes.join('\n')});
    }
}

QString textOfUndrawn(const SourceReading& reading) {
    if (reading.failure) {
        return Tr::tr("The level that this map was imported from cannot be read. %1")
            .arg(toText(*reading.failure));
    }
    constexpr std::size_t mostNamed = 3;
    QStringList lines;
    for (const Error& error : std::span(reading.undrawn).first(std::min(reading.undrawn.size(), mostNamed))) {
        lines.append(toText(error));
    }
    if (reading.undrawn.size() > mostNamed) {
        lines.append(QStringLiteral("… (+%1)").arg(reading.undrawn.size() - mostNamed));
    }
    return lines.isEmpty() ? QString()
                           : Tr::tr("Some of the level's art is not drawn. %1").arg(lines.join('\n'));
}

} // namespace

void followSourceWithNotices(MapTab& tab) {
    const SourceFollower& follower = tab.canvas().source();
    QObject::connect(
        &follower, &SourceFollower::changed, &tab, [&tab, &follower, told = QString()]() mutable {
            const std::shared_ptr<const SourceReading> reading = follower.reading();
            // A warning that was dismissed comes back only with other words.
            if (const QString text = reading ? textOfUndrawn(*reading) : QString();
                std::exchange(told, text) != text) {
                text.isEmpty() ? tab.notices().dismiss(Notice::Topic::Art)
                               : tab.notices().post({Notice::Topic::Art, Notice::Tone::Warning, text});
            }
            if (!reading || !reading->changed) {
                tab.notices().dismiss(Notice::Topic::Source);
                return;
            }
            const QFileInfo file(QString::fromStdString(tab.document().map().settings.importedFrom));
            tab.notices().post(
                {Notice::Topic::Source,
                 Notice::Tone::Information,
                 Tr::tr("%1 now differs from what was imported. Importing it again keeps your own edits.")
                     .arg(file.fileName()),
                 {{Tr::tr("Import Again"), [&tab, reading] { importAgainFrom(tab, *reading); }}}});
        });
}

} // namespace carom::editor
