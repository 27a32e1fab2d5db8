#pragma once

#include "editor/document/document.h"

#include <QAbstractListModel>

#include <map>
#include <set>

namespace carom::editor {

/// A map's objects as one flat list under headings: first the named groups, then the rest by kind. Many
/// objects of one prefab or type make a stack, which is one row until it is opened. So do many groups that
/// are instances of one prefab. It is flat because a tree view lays out every row, which takes long with
/// 100,000 of them.
class ObjectListModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum class Kind { Group, Platforms, Obstacles, Zones, Markers, Bodies };

    struct Heading {
        Kind kind = Kind::Group;
        /// Empty unless it is a group.
        std::string group;

        friend auto operator<=>(const Heading&, const Heading&) = default;
    };

    /// What the objects of a stack have in common: a prefab's id, or else a type.
    struct StackName {
        bool isPrefab = false;
        std::string text;

        friend auto operator<=>(const StackName&, const StackName&) = default;
    };

    /// A row that stands for several objects: a heading or a stack.
    struct Branch {
        Selection keys = {};
        bool collapsed = false;
        int row = 0;
        /// Of a stack of groups; 0 for any other branch.
        std::size_t instances = 0;
    };

    /// What a row shows. It is valid until the list changes.
    struct Row {
        const Heading* heading = nullptr;
        int headingRow = 0;
        /// The row's own branch, or the one that its object is listed under.
        const Branch* branch = nullptr;
        /// Null unless the branch is a stack.
        const StackName* stack = nullptr;
        /// Null on a branch's own row.
        const IndexedObject* object = nullptr;
        /// How many levels its branch lies below the top.
        int depth = 0;

        bool isGroup() const { return object == nullptr && stack == nullptr && heading->kind == Kind::Group; }
    };

    /// Fewer objects of one prefab or type are listed singly.
    static constexpr std::size_t smallestStack = 5;

    /// Null when no map is open.
    void setDocument(Document* document);
    Document* document() const { return document_; }
    void setFilter(const QString& filter);
    /// Of the row's branch.
    void setCollapsed(int row, bool collapsed);

    Row at(int row) const;
    /// Its branch's row if that is collapsed; empty if the filter leaves it out.
    std::optional<int> rowOf(ObjectKey key) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Renames an object or a group.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    using Stacks = std::map<StackName, Branch>;

    /// A heading and all that is under it.
    struct Part {
        Heading heading;
        Branch all = {};
        /// Every object by its prefab or type. It is filled when the part first needs it.
        Stacks alike = {};
        /// Those of `alike` that show as stacks, and the objects of the rest, which come after them.
        std::vector<Stacks::value_type*> stacks = {};
        Selection singles = {};
        int firstSingleRow = 0;
        bool isArranged = false;
        /// The prefab that the group is an instance of, or the empty text. It is found when first needed.
        std::optional<std::string> prefab = {};
        /// The stack of groups that it is in.
        const Stacks::value_type* family = nullptr;
    };

    /// A heading's row, or with no part, that of a stack of groups.
    struct Entry {
        const Branch* branch = nullptr;
        const Part* part = nullptr;
        const StackName* name = nullptr;
    };

    void follow(const Patch& patch);
    void rebuild();
    /// Adds the heading if it is missing.
    Part& partOf(const MapObject& object);
    void enter(const MapObject& object, bool isListed);
    void arrange(Part& part) const;
    const std::string& prefabOf(Part& part) const;
    /// Whether it is a group that is selected as one, or that would be one stack.
    bool startsCollapsed(Part& part) const;
    void layOut(Part& part);
    void layOutFamilies();
    void layOutRows();
    bool passesFilter(const MapObject& object) const;
    QString titleOf(const Heading& heading) const;
    QString titleOf(const StackName& stack) const;

    Document* document_ = nullptr;
    QMetaObject::Connection subscription_;
    QString filter_;
    /// The headings that were opened or closed.
    std::map<Heading, bool> collapsed_;
    std::set<std::pair<Heading, StackName>> openStacks_;
    /// The ids of the prefabs whose names hold the filter.
    std::set<std::string> matchingPrefabs_;
    /// In order of heading.
    std::vector<std::unique_ptr<Part>> parts_;
    /// The stacks of groups.
    Stacks families_;
    /// In order of row.
    std::vector<Entry> entries_;
    int rows_ = 0;
};

} // namespace carom::editor
