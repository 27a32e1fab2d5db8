#include "editor/base/preferences.h"

#include "core/base/overloaded.h"

#include <QSettings>

#include <algorithm>
#include <array>

namespace carom::editor {
namespace {

constexpr auto recentFilesKey = "files/recent";
constexpr auto exportsKey = "files/exports";
constexpr auto imageFolderKey = "files/imageFolder";
constexpr auto foldedPrefix = "inspector/folded/";
constexpr auto artLayersKey = "view/artLayers";
constexpr auto languageKey = "view/language";
constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/docks";
constexpr auto themeKey = "view/theme";
constexpr auto openMapsKey = "session/maps";
constexpr auto currentMapKey = "session/current";

/// As the settings spell each Language.
constexpr std::array languageCodes{"system", "en", "zh_CN"};
/// And each ThemeChoice.
constexpr std::array themeCodes{"system", "light", "dark"};

ThemeChoice storedTheme(const QSettings& settings) {
    // 1.0.0 had a switch, and stored it as off for those who never touched it.
    const char* unset = settings.value("view/lightTheme").toBool() ? "light" : "system";
    const auto index =
        std::ranges::find(themeCodes, settings.value(themeKey, unset).toString()) - themeCodes.begin();
    return index == std::ssize(themeCodes) ? ThemeChoice::System : static_cast<ThemeChoice>(index);
}

template <class Visit>
void forEachOption(Options& options, const Visit& visit) {
    visit("view/grid", options.showGrid);
    visit("view/rulers", options.showRulers);
    visit("view/minimap", options.showMinimap);
    visit("view/sprites", options.showSprites);
    visit("view/reference", options.showReference);
    visit("view/art", options.artPercent);
    visit("view/pixels", options.showPixels);
    visit("hitboxes/on", options.hitboxes);
    visit("hitboxes/shapes", options.hitShapes);
    visit("hitboxes/bounds", options.hitBounds);
    visit("hitboxes/contacts", options.hitContacts);
    visit("hitboxes/velocities", options.hitVelocities);
    visit("hitboxes/sleepers", options.hitSleepers);
    visit("hitboxes/cells", options.hitCells);
    visit("debugger/trails", options.trails);
    visit("debugger/historyMebibytes", options.historyMebibytes);
    visit("server/view", options.serverView);
    visit("server/reachability", options.reachability);
    visit("snap/grid", options.snapToGrid);
    visit("snap/objects", options.snapToObjects);
    visit("snap/step", options.gridStep);
    visit("snap/pixelStep", options.pixelGridStep);
    visit("tools/settings", options.toolSettings);
}

QString keyOf(const ToolSetting& setting) {
    return QString::fromUtf8(setting.key);
}

} // namespace

PropertyValue Options::valueOf(const ToolSetting& setting) const {
    const QVariant stored = toolSettings.value(keyOf(setting));
    PropertyValue value = setting.initial;
    if (stored.isValid()) {
        std::visit(Overloaded{[&](bool& flag) { flag = stored.toBool(); },
                              [&](std::int64_t& number) { number = stored.toLongLong(); },
                              [&](double& number) { number = stored.toDouble(); },
                              [&](Vec2& vector) { vector = {stored.toPointF().x(), stored.toPointF().y()}; },
                              [&](std::string& text) { text = stored.toString().toStdString(); },
                              [&](ChoiceIndex& choice) { choice = ChoiceIndex{stored.toInt()}; },
                              [](auto& /*other*/) {}},
                   value);
    }
    return checkValue(setting, value) ? value : setting.initial;
}

Preferences::Preferences() : theme_(storedTheme(QSettings())) {
    const QSettings settings;
    forEachOption(options_, [&]<class Value>(const char* key, Value& value) {
        value = settings.value(key, value).template value<Value>();
    });
    const bool stepIsSound = options_.gridStep >= smallestGridStep && options_.gridStep <= largestGridStep;
    options_.gridStep = stepIsSound ? options_.gridStep : Options().gridStep;
    options_.pixelGridStep = std::clamp(options_.pixelGridStep, 1, largestPixelGridStep);
    options_.artPercent = std::clamp(options_.artPercent, 0, 100);
    options_.historyMebibytes = std::clamp(options_.historyMebibytes, smallestHistory, largestHistory);
}

void Preferences::store() {
    QSettings settings;
    forEachOption(options_, [&](const char* key, const auto& value) { settings.setValue(key, value); });
    emit optionsChanged();
}

void Preferences::set(const ToolSetting& setting, const PropertyValue& value) {
    options_.toolSettings[keyOf(setting)] =
        std::visit(Overloaded{[](bool flag) { return QVariant(flag); },
                              [](std::int64_t number) { return QVariant(qlonglong{number}); },
                              [](double number) { return QVariant(number); },
                              [](Vec2 vector) { return QVariant(QPointF(vector.x, vector.z)); },
                              [](const std::string& text) { return QVariant(QString::fromStdString(text)); },
                              [](ChoiceIndex choice) { return QVariant(static_cast<int>(choice)); },
                              [](const auto& /*other*/) { return QVariant(); }},
                   value);
    store();
}

bool Preferences::isShown(const PanelSetting& panel) const {
    const auto [entry, isNew] = shownPanels_.try_emplace(panel.key);
    if (isNew) {
        entry->second = QSettings().value(panel.key, panel.shownByDefault).toBool();
    }
    return entry->second;
}

void Preferences::setShown(const PanelSetting& panel, bool shown) {
    shownPanels_[panel.key] = shown;
    QSettings().setValue(panel.key, shown);
    emit optionsChanged();
}

void Preferences::setTheme(ThemeChoice theme) {
    theme_ = theme;
    QSettings().setValue(themeKey, themeCodes.at(static_cast<std::size_t>(theme)));
    emit themeChosen();
}

QStringList Preferences::recentFiles() const {
    return QSettings().value(recentFilesKey).toStringList();
}

void Preferences::addRecentFile(const QString& path) {
    constexpr qsizetype limit = 12;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue(recentFilesKey, files.mid(0, limit));
    emit recentFilesChanged();
}

void Preferences::clearRecentFiles() {
    QSettings().remove(recentFilesKey);
    emit recentFilesChanged();
}

Language Preferences::language() {
    const auto index =
        std::ranges::find(languageCodes, QSettings().value(languageKey).toString()) - languageCodes.begin();
    return index == std::ssize(languageCodes) ? Language::System : static_cast<Language>(index);
}

void Preferences::setLanguage(Language language) {
    QSettings().setValue(languageKey, languageCodes.at(static_cast<std::size_t>(language)));
}

WindowLayout Preferences::windowLayout() {
    const QSettings settings;
    return {settings.value(geometryKey).toByteArray(), settings.value(layoutKey).toMap()};
}

void Preferences::setWindowLayout(const WindowLayout& layout) {
    QSettings settings;
    settings.setValue(geometryKey, layout.geometry);
    settings.setValue(layoutKey, layout.panels);
}

std::optional<Session> Preferences::session() {
    const QSettings settings;
    if (!settings.contains(currentMapKey)) {
        return std::nullopt;
    }
    Session session{{}, settings.value(currentMapKey).toString()};
    for (const QVariant& map : settings.value(openMapsKey).toList()) {
        const QVariantMap entry = map.toMap();
        session.tabs.push_back({entry["path"].toString(),
                                {entry["x"].toDouble(), entry["z"].toDouble()},
                                entry["scale"].toDouble(),
                                entry["follows"].toBool(),
                                entry["overMap"].toString()});
    }
    return session;
}

void Preferences::setSession(const Session& session) {
    QVariantList maps;
    for (const Session::Tab& tab : session.tabs) {
        maps.append(QVariantMap{{"path", tab.path},
                                {"x", tab.centre.x()},
                                {"z", tab.centre.y()},
                                {"scale", tab.scale},
                                {"follows", tab.follows},
                                {"overMap", tab.overMap}});
    }
    QSettings settings;
    settings.setValue(openMapsKey, maps);
    settings.setValue(currentMapKey, session.current);
}

QString Preferences::lastExport(const QString& map) {
    return QSettings().value(exportsKey).toMap().value(map).toString();
}

void Preferences::setLastExport(const QString& map, const QString& path) {
    QSettings settings;
    QVariantMap exports = settings.value(exportsKey).toMap();
    exports.remove(map);
    if (!path.isEmpty()) {
        exports.insert(map, path);
    }
    settings.setValue(exportsKey, exports);
}

bool Preferences::isFolded(const QString& section) {
    return QSettings().value(foldedPrefix + section).toBool();
}

void Preferences::setFolded(const QString& section, bool folded) {
    QSettings().setValue(foldedPrefix + section, folded);
}

QVariantMap Preferences::artLayers(const QString& source) {
    return QSettings().value(artLayersKey).toMap().value(source).toMap();
}

void Preferences::setArtLayer(const QString& source, const QString& layer, bool shown) {
    QSettings settings;
    QVariantMap sources = settings.value(artLayersKey).toMap();
    QVariantMap layers = sources.value(source).toMap();
    layers.insert(layer, shown);
    sources.insert(source, layers);
    settings.setValue(artLayersKey, sources);
}

QString Preferences::imageFolder() {
    return QSettings().value(imageFolderKey).toString();
}

void Preferences::setImageFolder(const QString& folder) {
    QSettings().setValue(imageFolderKey, folder);
}

} // namespace carom::editor
