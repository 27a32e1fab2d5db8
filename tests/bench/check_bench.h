#pragma once

namespace carom::bench {

/// Prints how long `check` takes, from a file's text to its problems, on maps of 100,000 obstacles.
void timeChecks();
/// Times reading a large map, looking for its errors and writing its export.
void timeExport();
/// Times what `diff` and `merge` do with maps of 100,000 obstacles, from their text to the output.
void timeMerges();

} // namespace carom::bench
