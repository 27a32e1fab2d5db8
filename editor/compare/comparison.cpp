#include "editor/compare/comparison.h"

#include "editor/base/background.h"
#include "editor/base/text.h"
#include "editor/compare/ghosts.h"

#include <QThreadPool>

namespace carom::editor {
namespace {

/// Freeing 100,000 changes or objects takes several frames.
void releaseInBackground(std::shared_ptr<const void> large) {
    if (large) {
        startJob(*QThreadPool::globalInstance(), [large = std::move(large)]() mutable { large.reset(); });
    }
}

} // namespace

struct Comparison::Listed {
    std::vector<MapChange> changes;
    ChangeGhosts ghosts;
};

Comparison::Comparison(Document& document) : document_(document) {
    debounce_.setSingleShot(true);
    debounce_.setInterval(std::chrono::milliseconds(30));
    connect(&debounce_, &QTimer::timeout, this, &Comparison::compute);
    connect(&document, &Document::changed, this, &Comparison::invalidate);
    // A drag is compared when it ends.
    connect(&document, &Document::statusChanged, this, [this] {
        if (!isCurrent() && !document_.inGesture()) {
            debounce_.start();
        }
    });
}

void Comparison::start(const QString& path, const MapFile& file) {
    path_ = path;
    disk_ = std::make_unique<DiskWatcher>();
    disk_->watch(path, file.fingerprint);
    connect(disk_.get(), &DiskWatcher::replaced, this,
            [this](const MapFile& newer) { compareWith(newer.loaded.map); });
    connect(disk_.get(), &DiskWatcher::becameUnreadable, this, [this] {
        isReadable_ = false;
        emit changed();
    });
    compareWith(file.loaded.map);
    list(nullptr);
}

void Comparison::stop() {
    disk_.reset();
    path_.clear();
    highlight_.reset();
    releaseInBackground(std::exchange(other_, nullptr));
    listedRevision_ = ++revision_;
    list(nullptr);
}

void Comparison::compareWith(const Map& other) {
    releaseInBackground(std::exchange(other_, std::make_shared<const Map>(other)));
    isReadable_ = true;
    invalidate();
}

const std::vector<MapChange>& Comparison::changes() const {
    static const std::vector<MapChange> none;
    return listed_ ? listed_->changes : none;
}

const ChangeGhosts* Comparison::ghosts() const {
    return listed_ ? &listed_->ghosts : nullptr;
}

void Comparison::invalidate() {
    if (isActive()) {
        ++revision_;
        highlight_.reset();
        debounce_.start();
    }
}

void Comparison::compute() {
    if (isComputing_ || isCurrent() || document_.inGesture()) {
        return;
    }
    isComputing_ = true;
    runInBackground(
        this,
        [this, other = other_, map = document_.map(), revision = revision_]() -> Continuation {
            auto listed = std::make_shared<Listed>();
            listed->changes = changesBetween(*other, map);
            listed->ghosts = ghostsOfChanges(listed->changes, *other, map);
            return [this, revision, listed = std::move(listed)]() mutable {
                isComputing_ = false;
                if (revision == revision_) {
                    listedRevision_ = usableRevision_ = revision;
                    list(std::move(listed));
                } else {
                    releaseInBackground(std::move(listed));
                    debounce_.start();
                }
            };
        },
        [this](const Error& error) {
            isComputing_ = false;
            stop();
            emit document_.stopped(tr("%1 The comparison was closed.").arg(toText(error)));
        });
}

void Comparison::list(std::shared_ptr<const Listed> listed) {
    listed_.swap(listed);
    takenBack_.clear();
    emit listChanged();
    emit changed();
    releaseInBackground(std::move(listed));
}

void Comparison::takeBack(std::size_t change) {
    if (isTakenBack(change)) {
        return;
    }
    if (usableRevision_ != revision_) {
        emit document_.refused(tr("The list is still catching up with your last edit. Try again."));
        return;
    }
    // Otherwise a change to one instance would be carried into its prefab.
    document_.editPrefab({});
    if (document_.edit(tr("Take Back"), changes()[change].takeBack) && !isCurrent()) {
        usableRevision_ = revision_;
        takenBack_.insert(change);
        emit changed();
    }
}

void Comparison::setHighlight(const std::optional<Aabb>& place) {
    highlight_ = place;
    emit changed();
}

} // namespace carom::editor
