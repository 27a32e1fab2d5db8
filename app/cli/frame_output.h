#pragma once

#include "core/io/json_writer.h"
#include "core/sim/report.h"
#include "core/sim/state.h"

namespace carom::cli {

std::string_view spellKind(ContactKind kind);
void writeParty(JsonWriter& json, const Party& party);
/// Writes a contact's keys, except its two parties.
void writeContact(JsonWriter& json, const Contact& contact);

struct DatedSensorEvent {
    /// The frame at which its step ends.
    std::int64_t frame = 0;
    SensorEvent event;
};

/// What `simulate` prints for one frame.
struct FrameOutput {
    const World& world;
    const State& state;
    /// Of the step that ends here; null unless its contacts were asked for.
    const StepReport* report = nullptr;
    /// Since the last frame printed.
    std::span<const DatedSensorEvent> sensorEvents;

    std::string asJson() const;
    std::string asText() const;
};

} // namespace carom::cli
