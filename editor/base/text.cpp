#include "editor/base/text.h"

#include "core/base/text.h"

#include <QAction>
#include <QRegularExpression>

namespace carom::editor {
namespace {

std::string translateCore(const char* english) {
    return coreText(english).toStdString();
}

} // namespace

QString coreText(const char* english) {
    return QCoreApplication::translate("core", english);
}

QString toText(const Message& message) {
    return QString::fromStdString(describe(message, translateCore));
}

QString toText(const Error& error) {
    return QString::fromStdString(describe(error, translateCore));
}

QStringList toLines(std::span<const Message> messages) {
    QStringList lines;
    for (const Message& message : messages) {
        lines.append(toText(message));
    }
    return lines;
}

QString listText(const QStringList& items) {
    return items.join(Tr::tr(", ", "between the items of a list"));
}

QString briefNumber(double value) {
    return QString::fromStdString(formatNumber(std::round(value * 1000) / 1000));
}

QString sizeText(Vec2 size) {
    return Tr::tr("%1 × %2 m").arg(briefNumber(size.x), briefNumber(size.z));
}

QString plainToolTip(const QString& text) {
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

QString commandName(QString text) {
    static const QRegularExpression mnemonic(R"(\(&[^&]\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

QString commandName(const QAction& action) {
    return commandName(action.text());
}

QString halfWidth(const QString& text) {
    // A Chinese input method types these two for the point and the slash, and normalisation does not convert
    // them.
    return text.normalized(QString::NormalizationForm_KC).replace(u'。', '.').replace(u'、', '/');
}

} // namespace carom::editor
