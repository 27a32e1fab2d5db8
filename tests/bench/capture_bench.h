#pragma once

namespace carom::bench {

/// Times reading and diagnosing ten minutes of 200 movers, and seeking in them.
void timeCaptures();

} // namespace carom::bench
