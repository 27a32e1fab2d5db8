#include "editor/panels/objects/object_list_model.h"

#include "core/map/edit/edits.h"
#include "core/map/edit/groups.h"
#include "editor/base/text.h"

#include <map>

namespace carom::editor {
namespace {

ObjectListModel::Kind listKindOf(const MapObject& object) {
    using enum ObjectListModel::Kind;
    if (!object.group.empty()) {
        return Group;
    }
    if (object.isMarker()) {
        return Markers;
    }
    if (object.isBody() || object.sensor) {
        return object.isBody() ? Bodies : Zones;
    }
    return object.oneWay || !object.path.points.empty() || object.type == "platform" ? Platforms : Obstacles;
}

bool movesInList(const ObjectChange& change, bool filtered) {
    if (!change.before || !change.after) {
        return true;
    }
    const MapObject& a = *change.before;
    const MapObject& b = *change.after;
    return a.group != b.group || listKindOf(a) != listKindOf(b) ||
           (filtered && (a.name != b.name || a.type != b.type || a.id != b.id));
}

} // namespace

void ObjectListModel::setDocument(Document* document) {
    disconnect(subscription_);
    document_ = document;
    if (document) {
        subscription_ = connect(document, &Document::changed, this, &ObjectListModel::follow);
    }
    rebuild();
}

void ObjectListModel::setFilter(const QString& filter) {
    filter_ = filter.trimmed();
    rebuild();
}

void ObjectListModel::setCollapsed(int row, bool collapsed) {
    collapsed_[partAt(row).heading] = collapsed;
    rebuild();
}

void ObjectListModel::follow(const Patch& patch) {
    // Each move shifts the rest of a list, so past this many it is quicker to start again.
    constexpr std::size_t mostMoves = 2048;
    const auto moves = [&](const ObjectChange& change) { return movesInList(change, !filter_.isEmpty()); };
    if (std::ranges::none_of(patch.objects, moves)) {
        if (rows_ > 0) {
            emit dataChanged(index(0), index(rows_ - 1));
        }
    } else if (patch.objects.size() > mostMoves) {
        rebuild();
    } else {
        beginResetModel();
        for (const auto& [before, after] : patch.objects) {
            if (before && passesFilter(*before)) {
                Selection& keys = keysUnderHeadingOf(*before);
                const auto listed = std::ranges::equal_range(keys, before->key);
                keys.erase(listed.begin(), listed.end());
            }
            if (after && passesFilter(*after)) {
                Selection& keys = keysUnderHeadingOf(*after);
                keys.insert(std::ranges::lower_bound(keys, after->key), after->key);
            }
        }
        std::erase_if(parts_, [](const Part& part) { return part.keys.empty(); });
        layOutRows();
        endResetModel();
    }
}

Selection& ObjectListModel::keysUnderHeadingOf(const MapObject& object) {
    const Heading heading{listKindOf(object), object.group};
    const auto found = std::ranges::lower_bound(parts_, heading, {}, &Part::heading);
    return (found != parts_.end() && found->heading == heading ? found : parts_.insert(found, Part{heading}))
        ->keys;
}

bool ObjectListModel::passesFilter(const MapObject& object) const {
    const auto holdsFilter = [&](const std::string& text) {
        return !text.empty() && QString::fromStdString(text).contains(filter_, Qt::CaseInsensitive);
    };
    return filter_.isEmpty() || holdsFilter(object.name) || holdsFilter(object.type) ||
           holdsFilter(object.group) ||
           (!document_->isCapture() && holdsFilter(std::to_string(toInteger(object.id))));
}

void ObjectListModel::rebuild() {
    beginResetModel();
    std::map<std::pair<Kind, std::string_view>, Selection> sorted;
    auto last = sorted.end();
    for (const ObjectPtr& object :
         document_ ? std::span(document_->map().objects) : std::span<const ObjectPtr>()) {
        if (passesFilter(*object)) {
            // A group's members mostly follow each other, which saves a search among thousands of groups.
            if (const std::pair<Kind, std::string_view> name{listKindOf(*object), object->group};
                last == sorted.end() || last->first != name) {
                last = sorted.try_emplace(name).first;
            }
            last->second.push_back(object->key);
        }
    }
    parts_.clear();
    for (auto& [name, keys] : sorted) {
        parts_.push_back({{name.first, std::string(name.second)}, std::move(keys)});
    }
    layOutRows();
    endResetModel();
}

void ObjectListModel::layOutRows() {
    rows_ = 0;
    for (Part& part : parts_) {
        const auto chosen = collapsed_.find(part.heading);
        const bool collapsed = chosen != collapsed_.end()
                                   ? chosen->second
                                   : part.keys.size() > 1 &&
                                         document_->index().numberOf(part.heading.group) != GroupNumber::None;
        part.collapsed = filter_.isEmpty() && collapsed;
        part.row = rows_;
        rows_ += 1 + (part.collapsed ? 0 : static_cast<int>(part.keys.size()));
    }
}

const ObjectListModel::Part& ObjectListModel::partAt(int row) const {
    return *std::prev(std::ranges::upper_bound(parts_, row, {}, &Part::row));
}

const IndexedObject* ObjectListModel::objectAt(int row) const {
    const Part& part = partAt(row);
    return row == part.row ? nullptr : document_->index().find(part.keys[row - part.row - 1]);
}

std::optional<int> ObjectListModel::rowOf(ObjectKey key) const {
    for (const Part& part : parts_) {
        if (const auto found = std::ranges::lower_bound(part.keys, key);
            found != part.keys.end() && *found == key) {
            return part.row + (part.collapsed ? 0 : 1 + static_cast<int>(found - part.keys.begin()));
        }
    }
    return std::nullopt;
}

int ObjectListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

QString ObjectListModel::titleOf(const Heading& heading) const {
    switch (heading.kind) {
    case Kind::Group:
        break;
    case Kind::Platforms:
        return tr("Platforms");
    case Kind::Obstacles:
        return tr("Obstacles");
    case Kind::Zones:
        return tr("Zones");
    case Kind::Markers:
        return tr("Markers");
    case Kind::Bodies:
        return tr("Bodies");
    }
    return QString::fromStdString(heading.group);
}

QVariant ObjectListModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    const IndexedObject* entry = objectAt(index.row());
    if (!entry) {
        return titleOf(partAt(index.row()).heading);
    }
    return QString::fromStdString(entry->object->name.empty() ? entry->object->type : entry->object->name);
}

Qt::ItemFlags ObjectListModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    const IndexedObject* entry = objectAt(index.row());
    const bool renames = entry ? !entry->locked : partAt(index.row()).heading.kind == Kind::Group;
    return renames && !document_->isCapture() ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::ItemIsEnabled;
}

bool ObjectListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (value == data(index, role)) {
        return false;
    }
    const std::string name = value.toString().trimmed().toStdString();
    if (const IndexedObject* entry = objectAt(index.row())) {
        return document_->edit(tr("Rename"), [&, key = entry->key](const Map& map) {
            return changeObjects(map, {&key, 1}, [&](MapObject& object) { object.name = name; });
        });
    }
    return document_->edit(tr("Rename Group"), [&, group = partAt(index.row()).heading.group](
                                                   const Map& map) { return renameGroup(map, group, name); });
}

} // namespace carom::editor
