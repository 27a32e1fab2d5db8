#pragma once

#include "core/base/message.h"

#include <functional>

class QObject;

namespace carom::editor {

/// What to do on the window's thread with the result of background work.
using Continuation = std::function<void()>;

/// What to do on the window's thread when memory has run out. It must tell the user, and clear any busy flag.
using Rescue = std::function<void(const Error&)>;

/// Runs `work` on another thread, then its continuation on this one, unless `owner` is gone by then.
/// The work may use only what it holds by value. If either runs out of memory, `rescue` follows.
void runInBackground(QObject* owner, std::function<Continuation()> work, Rescue rescue);

} // namespace carom::editor
