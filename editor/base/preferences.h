#pragma once

#include "editor/base/language.h"
#include "editor/base/tool_setting.h"

#include <QObject>
#include <QPointF>
#include <QStringList>
#include <QVariantMap>

#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace carom::editor {

enum class ThemeChoice { System, Light, Dark };

/// How maps are shown and edited. None of it is part of a map.
struct Options {
    /// The theme in use. It is not stored, but follows from the ThemeChoice and the system.
    bool lightTheme = false;
    bool showGrid = true;
    bool showRulers = true;
    bool showMinimap = true;
    bool showSprites = true;
    bool showReference = true;
    /// The opacity of an imported level's art. At 0 the map is drawn as if it had none.
    int artPercent = 100;
    /// For the maps that have pixels.
    bool showPixels = true;

    bool hitboxes = false;
    // What the hitboxes switch shows.
    bool hitShapes = true;
    bool hitBounds = true;
    bool hitContacts = true;
    bool hitVelocities = true;
    bool hitSleepers = true;
    bool hitCells = false;

    // What shows while simulating.
    bool trails = false;
    int historyMebibytes = 256;

    bool serverView = false;
    bool reachability = false;

    bool snapToGrid = true;
    bool snapToObjects = true;
    /// Metres.
    double gridStep = 0.25;
    /// Takes its place while pixels are shown.
    int pixelGridStep = 8;

    /// By ToolSetting::key, as they are stored.
    QVariantMap toolSettings;

    /// The initial value stands in for a stored one that is out of range.
    PropertyValue valueOf(const ToolSetting& setting) const;
    template <class Value>
    Value get(const ToolSetting& setting) const {
        return std::get<Value>(valueOf(setting));
    }
};

inline constexpr double smallestGridStep = 0.001;
inline constexpr double largestGridStep = 1000;
inline constexpr int largestPixelGridStep = 10'000;
inline constexpr int smallestHistory = 16;
inline constexpr int largestHistory = 65'536;

/// Whether the user wants a panel to show during runs.
struct PanelSetting {
    /// The key in the stored settings.
    const char* key = "";
    bool shownByDefault = false;
};

/// The run reads this one too, because it logs contacts only while the log is shown.
inline constexpr PanelSetting contactLogSetting{"debugger/contactLog", false};

/// As the main window saves and restores them.
struct WindowLayout {
    QByteArray geometry;
    QVariantMap panels;
};

/// The maps that are open.
struct Session {
    struct Tab {
        QString path;
        /// The map's X and Z in the middle of the view.
        QPointF centre = {};
        /// Pixels per metre; 0 fits the whole map.
        double scale = 0;
        /// For a capture: whether it is followed, and the file of the map under it.
        bool follows = false;
        QString overMap = {};
    };

    std::vector<Tab> tabs;
    QString current;
};

/// All that the editor keeps between runs, apart from maps.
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

    void set(const ToolSetting& setting, const PropertyValue& value);

    bool isShown(const PanelSetting& panel) const;
    void setShown(const PanelSetting& panel, bool shown);

    ThemeChoice theme() const { return theme_; }
    void setTheme(ThemeChoice theme);

    /// The newest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void clearRecentFiles();

    static Language language();
    static void setLanguage(Language language);
    static WindowLayout windowLayout();
    static void setWindowLayout(const WindowLayout& layout);
    /// Empty at the very first start.
    static std::optional<Session> session();
    static void setSession(const Session& session);
    /// Where the map in this file was last exported to, or empty.
    static QString lastExport(const QString& map);
    static void setLastExport(const QString& map, const QString& path);
    /// By the name of a section of the inspector.
    static bool isFolded(const QString& section);
    static void setFolded(const QString& section, bool folded);
    /// Whether each layer of this level's art is to show, by name; only where the user has chosen.
    static QVariantMap artLayers(const QString& source);
    static void setArtLayer(const QString& source, const QString& layer, bool shown);
    static QString imageFolder();
    static void setImageFolder(const QString& folder);

signals:
    void optionsChanged();
    void themeChosen();
    void recentFilesChanged();

private:
    void store();

    Options options_;
    ThemeChoice theme_ = ThemeChoice::System;
    /// Caches the stored settings, which are read at every change of status.
    mutable std::map<std::string_view, bool> shownPanels_;
};

} // namespace carom::editor
