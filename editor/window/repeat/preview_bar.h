#pragma once

#include "editor/window/repeat/previewed_edit.h"
#include "editor/window/settings_bar.h"

class QLabel;
class QPushButton;

namespace carom::editor {

/// Holds a gesture open while the settings of an edit are chosen, and previews it at each key. Enter makes
/// it one undo step, and whatever cancels a drag cancels it.
class PreviewBar : public SettingsBar {
public:
    /// Starts on the selection, with no gesture in progress. It deletes itself when its own gesture ends.
    PreviewBar(const WindowParts& window, std::unique_ptr<PreviewedEdit> edit);

protected:
    PropertyValue valueOf(const ToolSetting& setting) const override { return values_.all.at(&setting); }
    void take(const ToolSetting& setting, const PropertyValue& value) override;
    void refuse(const QString& reason) override;
    void adopt(QWidget& control) override;
    bool eventFilter(QObject* control, QEvent* event) override;

private:
    class CanvasTool;

    void buildFooter();
    void focusFirstNumber();
    void showValues();
    void preview(const SettingValues& values);
    /// Returns false if the edit is refused. Otherwise the caller ends the gesture.
    bool accept();
    void finish();

    Document& document_;
    Selection keys_;
    std::unique_ptr<PreviewedEdit> edit_;
    SettingValues values_;
    /// What the canvas shows. While a field is being typed in, it runs ahead of values_.
    SettingValues previewed_;
    /// Why previewed_ gives no edit; empty if it does.
    QString failure_;
    /// The value that a field hands over is still being typed.
    bool isTrying_ = false;
    bool entryWasRefused_ = false;
    bool isOver_ = false;

    QWidget* buttons_;
    QLabel* note_;
    QPushButton* apply_;
};

} // namespace carom::editor
