#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace carom::editor {

/// Evaluates arithmetic such as `3*0.5` or `(1+2)/4`. A point and a comma both mark decimals, in any locale.
/// Empty unless the whole text is an expression with a finite value.
std::optional<double> evaluateExpression(const QString& text);

/// What an entry does to a field's number: the new one is `old * factor + addend`.
struct NumberEdit {
    double factor = 0;
    double addend = 0;
    /// False for a plain number, whose factor is 0.
    bool isRelative = false;

    double operator()(double old) const { return old * factor + addend; }
    /// Rounds to the nearest whole number. Empty if that does not fit.
    std::optional<std::int64_t> appliedToWhole(std::int64_t old) const;
};

/// Reads an expression, or a change such as `*1.2`, `/2`, `+=0.5`, `-=0.5`, `*=2`, `120%` or `+20%`.
/// `-2` is a plain number.
std::optional<NumberEdit> parseNumberEdit(const QString& text);

/// Says what a number field takes.
QString numberEntryHelp();

} // namespace carom::editor
