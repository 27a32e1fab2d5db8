#pragma once

namespace carom::bench {

/// Times the reference rules against the Go program in tests/interop, and compares their answers.
void raceMoves();

} // namespace carom::bench
