#include "editor/window/style.h"

#include "editor/base/language.h"
#include "editor/base/text.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QInputMethodEvent>
#include <QMessageBox>
#include <QPalette>
#include <QProxyStyle>
#include <QResource>

namespace carom::editor {
namespace {

QPalette paletteOf(const Theme& theme, const QColor& faint) {
    QPalette palette(QColor(theme.panel), QColor(theme.panel));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, theme.field);
    palette.setColor(QPalette::AlternateBase, theme.accentWash);
    palette.setColor(QPalette::ToolTipBase, theme.field);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

/// A style also reaches the widgets in Qt's own dialogs. This one stops message boxes from reading a file
/// name as rich text, and lets spin boxes accept an input method's full-width digits.
class PlainTextStyle : public QProxyStyle {
public:
    PlainTextStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override {
        if (auto* box = qobject_cast<QMessageBox*>(widget)) {
            box->setTextFormat(Qt::PlainText);
        } else if (qobject_cast<QAbstractSpinBox*>(widget)) {
            widget->installEventFilter(this);
        }
        QProxyStyle::polish(widget);
    }

protected:
    bool eventFilter(QObject* spinBox, QEvent* event) override {
        if (event->type() == QEvent::InputMethod) {
            auto* typing = static_cast<QInputMethodEvent*>(event);
            typing->setCommitString(halfWidth(typing->commitString()), typing->replacementStart(),
                                    typing->replacementLength());
        }
        return QProxyStyle::eventFilter(spinBox, event);
    }
};

} // namespace

void applyTheme(const Theme& theme) {
    const QColor faint = blended(theme.panel, theme.mutedText, 0.7);
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"panel", theme.panel},
        {"field", theme.field},
        {"canvas", theme.canvas},
        {"border", theme.border},
        {"hover", theme.hover},
        {"text", theme.text},
        {"muted", theme.mutedText},
        {"faint", faint},
        {"accent", theme.accent},
        {"accent-hover", blended(theme.accent, theme.text, 0.2)},
        {"accent-wash", theme.accentWash},
        {"on-accent", theme.onAccent},
        {"hitbox", theme.hitbox},
        {"hitbox-wash", blended(theme.panel, theme.hitbox, 0.16)},
        {"warning", theme.warning},
        {"warning-wash", blended(theme.panel, theme.warning, 0.14)},
        {"danger", theme.danger},
        {"danger-wash", blended(theme.panel, theme.danger, 0.14)},
    };
    QString sheet = QString::fromUtf8(QResource(":/style.qss").uncompressedData());
    for (const auto& [name, colour] : colours) {
        sheet.replace(QStringLiteral("var(%1)").arg(name), colour.name());
    }
    if (qApp->styleSheet() != sheet) {
        QApplication::setPalette(paletteOf(theme, faint));
        qApp->setStyleSheet(sheet);
    }
}

void setUpApplication() {
    QApplication::setOrganizationName("Carom");
    QApplication::setApplicationName("Carom");
    QApplication::setApplicationVersion(CAROM_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/carom.svg"));
    QApplication::setStyle(new PlainTextStyle);
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the application owns the style.
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(13);
    QApplication::setFont(withChineseGlyphs(font));
    useLanguage(Language::English);
}

} // namespace carom::editor
