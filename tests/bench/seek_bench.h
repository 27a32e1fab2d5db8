#pragma once

namespace carom::bench {

/// Records ten minutes of 1,000 balls, and times seeks to frames all over them.
void timeSeeks();

} // namespace carom::bench
