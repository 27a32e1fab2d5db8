#pragma once

#include <QObject>
#include <QStringList>

namespace carom::editor {

/// How maps are shown and edited. None of it is part of a map.
struct Options {
    bool lightTheme = false;
    bool showGrid = true;
    bool showRulers = true;
    bool showSprites = true;
    bool showReference = true;

    bool hitboxes = false;
    // What the hitboxes switch shows.
    bool hitShapes = true;
    bool hitBounds = true;
    bool hitContacts = true;
    bool hitVelocities = true;
    bool hitCells = false;

    // What shows while simulating.
    bool trails = false;
    bool showTimeline = true;
    bool showExplanation = true;
    bool showMonitor = true;
    bool showContactLog = false;
    int historyMebibytes = 256;

    bool serverView = false;
    bool reachability = false;

    bool snapToGrid = true;
    bool snapToObjects = true;
    /// Metres.
    double gridStep = 0.25;
    /// Cells along each side of the terrain brush.
    int brushSize = 1;
};

inline constexpr double smallestGridStep = 0.001;
inline constexpr double largestGridStep = 1000;
inline constexpr int largestBrush = 25;
inline constexpr int smallestHistory = 16;
inline constexpr int largestHistory = 65'536;

/// The options and the recent files, kept between runs.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();

    const Options& options() const { return options_; }

    template <class Value>
    void set(Value Options::* option, Value value) {
        if (options_.*option != value) {
            options_.*option = value;
            store();
        }
    }

    /// The newest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void clearRecentFiles();

signals:
    void optionsChanged();
    void recentFilesChanged();

private:
    void store();

    Options options_;
};

} // namespace carom::editor
