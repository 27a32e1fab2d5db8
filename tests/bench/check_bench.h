#pragma once

namespace carom::bench {

/// Prints how long `check` takes, from a file's text to its problems, on maps of 100,000 obstacles.
void timeChecks();

} // namespace carom::bench
