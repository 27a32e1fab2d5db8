#include "editor/panels/objects/object_list_model.h"

#include "core/map/edit/edits.h"
#include "core/map/edit/groups.h"
#include "core/map/prefabs/prefab.h"
#include "editor/base/text.h"

#include <map>

namespace carom::editor {
namespace {

/// What a stack of groups is listed under.
const ObjectListModel::Heading noHeading;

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

const std::string& stackTextOf(const MapObject& object) {
    return object.link ? object.link.prefab : object.type;
}

ObjectListModel::StackName stackNameOf(const MapObject& object) {
    return {static_cast<bool>(object.link), stackTextOf(object)};
}

void setListed(Selection& keys, ObjectKey key, bool isListed) {
    const auto [first, last] = std::ranges::equal_range(keys, key);
    isListed ? keys.insert(first, key) : keys.erase(first, last);
}

std::optional<int> placeAmong(const Selection& keys, ObjectKey key) {
    const auto found = std::ranges::lower_bound(keys, key);
    return found != keys.end() && *found == key ? std::optional(static_cast<int>(found - keys.begin()))
                                                : std::nullopt;
}

bool movesInList(const ObjectChange& change, bool filtered) {
    if (!change.before || !change.after) {
        return true;
    }
    const MapObject& a = *change.before;
    const MapObject& b = *change.after;
    return a.group != b.group || listKindOf(a) != listKindOf(b) || a.link.prefab != b.link.prefab ||
           a.link.instance != b.link.instance || a.type != b.type ||
           (filtered && (a.name != b.name || a.id != b.id));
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
    if (const Row shown = at(row); !shown.stack) {
        collapsed_[*shown.heading] = collapsed;
    } else if (collapsed) {
        openStacks_.erase({*shown.heading, *shown.stack});
    } else {
        openStacks_.emplace(*shown.heading, *shown.stack);
    }
    beginResetModel();
    layOutRows();
    endResetModel();
}

void ObjectListModel::follow(const Patch& patch) {
    // Each move shifts the rest of a list, so past this many it is quicker to start again.
    constexpr std::size_t mostMoves = 2048;
    const auto moves = [&](const ObjectChange& change) { return movesInList(change, !filter_.isEmpty()); };
    const bool refilters = patch.settings && !filter_.isEmpty();
    if (!refilters && std::ranges::none_of(patch.objects, moves)) {
        if (rows_ > 0) {
            emit dataChanged(index(0), index(rows_ - 1));
        }
    } else if (refilters || patch.objects.size() > mostMoves) {
        rebuild();
    } else {
        beginResetModel();
        for (const auto& [before, after] : patch.objects) {
            if (before && passesFilter(*before)) {
                enter(*before, false);
            }
            if (after && passesFilter(*after)) {
                enter(*after, true);
            }
        }
        std::erase_if(parts_, [](const auto& part) { return part->all.keys.empty(); });
        layOutRows();
        endResetModel();
    }
}

ObjectListModel::Part& ObjectListModel::partOf(const MapObject& object) {
    const Heading heading{listKindOf(object), object.group};
    const auto found = std::ranges::lower_bound(parts_, heading, {}, &Part::heading);
    return **(found != parts_.end() && (*found)->heading == heading
                  ? found
                  : parts_.insert(found, std::make_unique<Part>(Part{heading})));
}

void ObjectListModel::enter(const MapObject& object, bool isListed) {
    Part& part = partOf(object);
    setListed(part.all.keys, object.key, isListed);
    part.isArranged = false;
    part.prefab.reset();
    if (!part.alike.empty()) {
        const auto stack = part.alike.try_emplace(stackNameOf(object)).first;
        setListed(stack->second.keys, object.key, isListed);
        if (stack->second.keys.empty()) {
            part.alike.erase(stack);
        }
    }
}

bool ObjectListModel::passesFilter(const MapObject& object) const {
    const auto holdsFilter = [&](const std::string& text) {
        return !text.empty() && QString::fromStdString(text).contains(filter_, Qt::CaseInsensitive);
    };
    return filter_.isEmpty() || holdsFilter(object.name) || holdsFilter(object.type) ||
           holdsFilter(object.group) || matchingPrefabs_.contains(object.link.prefab) ||
           (!document_->isCapture() && holdsFilter(std::to_string(toInteger(object.id))));
}

void ObjectListModel::rebuild() {
    beginResetModel();
    matchingPrefabs_.clear();
    for (const PrefabPtr& prefab :
         document_ ? std::span(document_->map().settings.prefabs) : std::span<const PrefabPtr>()) {
        if (QString::fromStdString(prefab->name).contains(filter_, Qt::CaseInsensitive)) {
            matchingPrefabs_.insert(prefab->id);
        }
    }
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
    parts_.reserve(sorted.size());
    for (auto& [name, keys] : sorted) {
        parts_.push_back(
            std::make_unique<Part>(Part{{name.first, std::string(name.second)}, {std::move(keys)}}));
    }
    layOutRows();
    endResetModel();
}

void ObjectListModel::arrange(Part& part) const {
    part.stacks.clear();
    part.singles.clear();
    part.isArranged = true;
    // What the filter finds is all shown.
    const bool mayStack = filter_.isEmpty() && part.all.keys.size() >= smallestStack;
    if (mayStack && part.alike.empty()) {
        auto last = part.alike.end();
        for (const ObjectKey key : part.all.keys) {
            const MapObject& object = *document_->index().find(key)->object;
            if (last == part.alike.end() || last->first.text != stackTextOf(object) ||
                last->first.isPrefab != static_cast<bool>(object.link)) {
                last = part.alike.try_emplace(stackNameOf(object)).first;
            }
            last->second.keys.push_back(key);
        }
    }
    // A group of one type is already a row with a count.
    if (!mayStack || (part.heading.kind == Kind::Group && part.alike.size() == 1)) {
        part.singles = part.all.keys;
        return;
    }
    for (Stacks::value_type& stack : part.alike) {
        if (const Selection& keys = stack.second.keys; keys.size() >= smallestStack) {
            part.stacks.push_back(&stack);
        } else {
            part.singles.insert(part.singles.end(), keys.begin(), keys.end());
        }
    }
    std::ranges::sort(part.singles);
}

const std::string& ObjectListModel::prefabOf(Part& part) const {
    if (!part.prefab) {
        const PrefabLink& first = document_->index().find(part.all.keys.front())->object->link;
        const PrefabLink& last = document_->index().find(part.all.keys.back())->object->link;
        const bool isInstance = part.heading.kind == Kind::Group && first.instance != ObjectId{} &&
                                first.instance == last.instance;
        part.prefab = isInstance ? first.prefab : std::string();
    }
    return *part.prefab;
}

bool ObjectListModel::startsCollapsed(Part& part) const {
    if (part.heading.kind != Kind::Group || part.all.keys.size() < 2) {
        return false;
    }
    if (document_->index().numberOf(part.heading.group) != GroupNumber::None) {
        return true;
    }
    if (!part.isArranged) {
        arrange(part);
    }
    return part.all.keys.size() >= smallestStack && part.alike.size() == 1;
}

void ObjectListModel::layOut(Part& part) {
    const auto chosen = collapsed_.find(part.heading);
    part.all.collapsed =
        filter_.isEmpty() && (chosen != collapsed_.end() ? chosen->second : startsCollapsed(part));
    part.all.row = rows_++;
    entries_.push_back({&part.all, &part});
    if (part.all.collapsed) {
        return;
    }
    if (!part.isArranged) {
        arrange(part);
    }
    for (Stacks::value_type* stack : part.stacks) {
        Branch& branch = stack->second;
        branch.collapsed = !openStacks_.contains({part.heading, stack->first});
        branch.row = rows_;
        rows_ += 1 + (branch.collapsed ? 0 : static_cast<int>(branch.keys.size()));
    }
    part.firstSingleRow = rows_;
    rows_ += static_cast<int>(part.singles.size());
}

void ObjectListModel::layOutFamilies() {
    families_.clear();
    std::map<std::string_view, std::vector<Part*>> byPrefab;
    for (const std::unique_ptr<Part>& part : parts_) {
        part->family = nullptr;
        if (filter_.isEmpty() && !document_->map().settings.prefabs.empty() && !prefabOf(*part).empty()) {
            byPrefab[*part->prefab].push_back(part.get());
        }
    }
    std::erase_if(byPrefab, [](const auto& family) { return family.second.size() < smallestStack; });
    for (auto& [prefab, members] : byPrefab) {
        Stacks::value_type& family = *families_.try_emplace({true, std::string(prefab)}).first;
        Branch& branch = family.second;
        branch = {.collapsed = !openStacks_.contains({noHeading, family.first}),
                  .row = rows_++,
                  .instances = members.size()};
        entries_.push_back({&branch, nullptr, &family.first});
        std::ranges::sort(members, {}, [](const Part* part) { return part->all.keys.front(); });
        for (Part* part : members) {
            part->family = &family;
            branch.keys.insert(branch.keys.end(), part->all.keys.begin(), part->all.keys.end());
            if (!branch.collapsed) {
                layOut(*part);
            }
        }
        if (!std::ranges::is_sorted(branch.keys)) {
            std::ranges::sort(branch.keys);
        }
    }
}

void ObjectListModel::layOutRows() {
    rows_ = 0;
    entries_.clear();
    layOutFamilies();
    for (const std::unique_ptr<Part>& part : parts_) {
        if (!part->family) {
            layOut(*part);
        }
    }
}

ObjectListModel::Row ObjectListModel::at(int row) const {
    const Entry& entry = *std::prev(
        std::ranges::upper_bound(entries_, row, {}, [](const Entry& other) { return other.branch->row; }));
    if (!entry.part) {
        return {.heading = &noHeading, .headingRow = row, .branch = entry.branch, .stack = entry.name};
    }
    const Part& part = *entry.part;
    Row shown{.heading = &part.heading,
              .headingRow = part.all.row,
              .branch = &part.all,
              .depth = part.family ? 1 : 0};
    if (row != part.all.row && row >= part.firstSingleRow) {
        shown.object = document_->index().find(part.singles[row - part.firstSingleRow]);
    } else if (row != part.all.row) {
        const auto& [name, stack] = **std::prev(std::ranges::upper_bound(
            part.stacks, row, {}, [](const auto* other) { return other->second.row; }));
        shown.branch = &stack;
        shown.stack = &name;
        shown.object = row == stack.row ? nullptr : document_->index().find(stack.keys[row - stack.row - 1]);
        ++shown.depth;
    }
    return shown;
}

std::optional<int> ObjectListModel::rowOf(ObjectKey key) const {
    const auto found = std::ranges::find_if(
        parts_, [&](const auto& part) { return std::ranges::binary_search(part->all.keys, key); });
    if (found == parts_.end()) {
        return std::nullopt;
    }
    const Part& part = **found;
    if (part.family && part.family->second.collapsed) {
        return part.family->second.row;
    }
    if (part.all.collapsed) {
        return part.all.row;
    }
    if (const std::optional<int> place = placeAmong(part.singles, key)) {
        return part.firstSingleRow + *place;
    }
    const Branch& stack = part.alike.at(stackNameOf(*document_->index().find(key)->object));
    return stack.row + (stack.collapsed ? 0 : 1 + *placeAmong(stack.keys, key));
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

QString ObjectListModel::titleOf(const StackName& stack) const {
    const PrefabPtr prefab = stack.isPrefab ? findPrefab(document_->map().settings, stack.text) : nullptr;
    return stack.text.empty() ? tr("no type") : QString::fromStdString(prefab ? prefab->name : stack.text);
}

QVariant ObjectListModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    const Row row = at(index.row());
    const IndexedObject* entry = row.object;
    if (!entry) {
        return row.stack ? titleOf(*row.stack) : titleOf(*row.heading);
    }
    return QString::fromStdString(entry->object->name.empty() ? entry->object->type : entry->object->name);
}

Qt::ItemFlags ObjectListModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    const Row row = at(index.row());
    const bool renames = row.object ? !row.object->locked : row.isGroup();
    return renames && !document_->isCapture() ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::ItemIsEnabled;
}

bool ObjectListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (value == data(index, role)) {
        return false;
    }
    const std::string name = value.toString().trimmed().toStdString();
    if (const IndexedObject* entry = at(index.row()).object) {
        return document_->edit(tr("Rename"), [&, key = entry->key](const Map& map) {
            return changeObjects(map, {&key, 1}, [&](MapObject& object) { object.name = name; });
        });
    }
    return document_->edit(tr("Rename Group"), [&, group = at(index.row()).heading->group](const Map& map) {
        return renameGroup(map, group, name);
    });
}

} // namespace carom::editor
