#include "editor/base/text.h"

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

QString toText(const Message& message, const Units& units) {
    return QString::fromStdString(describe(message, units, translateCore));
}

QString toText(const Error& error, const Units& units) {
    return QString::fromStdString(describe(error, units, translateCore));
}

QStringList toLines(std::span<const Message> messages, const Units& units) {
    QStringList lines;
    for (const Message& message : messages) {
        lines.append(toText(message, units));
    }
    return lines;
}

QString listText(const QStringList& items) {
    return items.join(Tr::tr(", ", "between the items of a list"));
}

QString toText(const Quantity& quantity, const Units& units) {
    return QString::fromStdString(spell(quantity, units));
}

QString axesText(const Quantity& vector) {
    const auto [x, z] = figuresOf(vector, shownUnits());
    return QStringLiteral("%1x %2   %1%3 %4 %5")
        .arg(vector.unit == Unit::Offset ? QStringLiteral("Δ") : QString(), QString::fromStdString(x),
             QString::fromUtf8(shownUnits().secondAxisOf(vector.unit)), QString::fromStdString(z),
             unitSymbol(vector.unit))
        .trimmed();
}

QString unitSymbol(Unit unit) {
    return QString::fromUtf8(shownUnits().symbolOf(unit));
}

QString briefNumber(double value) {
    return toText(asNumber(value));
}

QString lengthText(double metres) {
    return toText(asLength(metres));
}

QString sizeText(Vec2 size) {
    return toText(asSize(size));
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
