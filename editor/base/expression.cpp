#include "editor/base/expression.h"

#include "core/base/text.h"
#include "editor/base/text.h"

#include <QRegularExpression>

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

} // namespace

std::optional<double> evaluateExpression(const QString& text) {
    // This also bounds the parser's depth.
    constexpr qsizetype longest = 256;
    if (text.size() > longest) {
        return std::nullopt;
    }
    QString plain = halfWidth(text);
    plain.replace(',', '.').replace(u'−', '-').replace(u'×', '*').replace(u'÷', '/');
    const double value = ExpressionParser(plain).whole();
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace carom::editor
