#pragma once

#include "editor/document/document.h"

#include <QAbstractListModel>

#include <map>

namespace carom::editor {

/// A map's objects as one flat list under headings: first the named groups, then the rest by kind.
/// It is flat because a tree view lays out every row, which takes long with 100,000 of them.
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

    struct Part {
        Heading heading;
        Selection keys;
        bool collapsed = false;
        /// The heading's own row.
        int row = 0;
    };

    /// Null when no map is open.
    void setDocument(Document* document);
    Document* document() const { return document_; }
    void setFilter(const QString& filter);
    void setCollapsed(int row, bool collapsed);

    const Part& partAt(int row) const;
    /// Null on a heading's row.
    const IndexedObject* objectAt(int row) const;
    /// Its heading's row if that is collapsed; empty if the filter leaves it out.
    std::optional<int> rowOf(ObjectKey key) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Renames an object or a group.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow(const Patch& patch);
    void rebuild();
    /// Adds the heading if it is missing.
    Selection& keysUnderHeadingOf(const MapObject& object);
    void layOutRows();
    bool passesFilter(const MapObject& object) const;
    QString titleOf(const Heading& heading) const;

    Document* document_ = nullptr;
    QMetaObject::Connection subscription_;
    QString filter_;
    /// The headings that were opened or closed. The rest are open, but for groups that are selected as one.
    std::map<Heading, bool> collapsed_;
    std::vector<Part> parts_;
    int rows_ = 0;
};

} // namespace carom::editor
