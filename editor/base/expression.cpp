#include "editor/base/expression.h"

#include "core/base/text.h"
#include "editor/base/text.h"

#include <QRegularExpression>
#include <QtNumeric>

#include <cmath>
#include <limits>

namespace carom::editor {
namespace {

/// Recursive descent. A mistake gives NaN, which every later operation keeps.
class ExpressionParser {
public:
    explicit ExpressionParser(QString text) : text_(std::move(text)) {}

    double whole() {
        const double value = sum();
        return text_.trimmed().isEmpty() ? value : invalid;
    }

private:
    static constexpr double invalid = std::numeric_limits<double>::quiet_NaN();

    bool take(char symbol) {
        text_ = text_.trimmed();
        const bool found = text_.startsWith(symbol);
        text_.remove(0, found ? 1 : 0);
        return found;
    }

    double sum() {
        double value = product();
        while (true) {
            if (take('+')) {
                value += product();
            } else if (take('-')) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    double product() {
        double value = factor();
        while (true) {
            if (take('*')) {
                value *= factor();
            } else if (take('/')) {
                const double divisor = factor();
                value = divisor == 0 ? invalid : value / divisor;
            } else {
                return value;
            }
        }
    }

    double factor() {
        if (take('-')) {
            return -factor();
        }
        if (take('+')) {
            return factor();
        }
        if (take('(')) {
            const double value = sum();
            return take(')') ? value : invalid;
        }
        static const QRegularExpression number(R"(^[0-9.]+([eE][-+]?[0-9]+)?)");
        const QString digits = number.match(text_).captured();
        text_.remove(0, digits.size());
        return parseNumber(digits.toStdString()).value_or(invalid);
    }

    QString text_;
};

QString inAsciiArithmetic(const QString& text) {
    return halfWidth(text).replace(',', '.').replace(u'−', '-').replace(u'×', '*').replace(u'÷', '/');
}

std::optional<NumberEdit> relativeEdit(std::optional<double> factor, std::optional<double> addend = 0) {
    return factor && addend ? std::optional(NumberEdit{*factor, *addend, true}) : std::nullopt;
}

} // namespace

std::optional<double> evaluateExpression(const QString& text) {
    // This also bounds the parser's depth.
    constexpr qsizetype longest = 256;
    if (text.size() > longest) {
        return std::nullopt;
    }
    const double value = ExpressionParser(inAsciiArithmetic(text)).whole();
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::int64_t> NumberEdit::appliedToWhole(std::int64_t old) const {
    // Only the change goes through a double, which cannot hold every 64-bit id.
    const double change = std::floor(static_cast<double>(old) * (factor - 1) + addend + 0.5);
    std::int64_t result = 0;
    if (!std::isfinite(change) || std::abs(change) >= 0x1p63 ||
        qAddOverflow(old, static_cast<std::int64_t>(change), &result)) {
        return std::nullopt;
    }
    return result;
}

std::optional<NumberEdit> parseNumberEdit(const QString& text) {
    if (const std::optional<double> number = evaluateExpression(text)) {
        return NumberEdit{.addend = *number};
    }
    static const QRegularExpression form(R"(^([-+*/]?)\s*(=?)([^%]+)(%?)$)");
    const QRegularExpressionMatch parts = form.match(inAsciiArithmetic(text).trimmed());
    const QString sign = parts.captured(1);
    const QString rest = parts.captured(3);
    const bool assigns = parts.capturedLength(2) > 0;
    const bool isPercent = parts.capturedLength(4) > 0;
    const bool scales = sign == "*" || sign == "/";
    if (scales && !assigns && !isPercent) {
        // As if the old number stood before it, so that `*2+1` doubles and then adds.
        const std::optional<double> ofZero = evaluateExpression('0' + sign + rest);
        const std::optional<double> ofOne = evaluateExpression('1' + sign + rest);
        return ofZero && ofOne ? relativeEdit(*ofOne - *ofZero, ofZero) : std::nullopt;
    }
    if (!evaluateExpression(rest) || (sign.isEmpty() && assigns)) {
        return std::nullopt;
    }
    const QString amount = QString(isPercent ? "((%1)/100)" : "(%1)").arg(rest);
    if (scales || isPercent) {
        return relativeEdit(evaluateExpression(sign.isEmpty() ? amount : '1' + sign + amount));
    }
    return relativeEdit(1, evaluateExpression(sign + amount));
}

QString numberEntryHelp() {
    return Tr::tr(
        "Type a number or a sum such as 3*0.5. To change each value from what it is now, type *1.2, "
        "/2, +=0.5, -=0.5 or 120%.");
}

} // namespace carom::editor
