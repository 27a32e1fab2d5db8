#pragma once

#include <QString>

#include <optional>

namespace carom::editor {

/// Evaluates arithmetic such as `3*0.5` or `(1+2)/4`. A point and a comma both mark decimals, in any locale.
/// Empty unless the whole text is an expression with a finite value.
std::optional<double> evaluateExpression(const QString& text);

} // namespace carom::editor
