#pragma once

#include "core/base/message.h"

#include <span>

namespace carom {

/// "a, b, c" as a value in a phrase, joined as the reader's language joins a list.
Message::Value listOf(std::span<const Message::Value> items);

} // namespace carom
