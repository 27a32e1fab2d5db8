#pragma once

#include "core/base/phrases.h"

#include <new>

namespace carom {

/// The Result of `work`, or the error phrases::outOfMemory. The work must leave nothing half changed.
template <class Work>
auto unlessOutOfMemory(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return failure(phrases::outOfMemory);
    }
}

} // namespace carom
