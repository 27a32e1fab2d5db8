#pragma once

#include "core/explain/explanation.h"
#include "core/explain/pair_trace.h"

/// Each turns some events of a trace into one stage of an explanation.
namespace carom::stages {

/// Null for a pair that never was a candidate.
Stage broadPhase(const trace::Candidate* candidate);
Stage test(const trace::Tested& tested);
Stage miss(const Approach& closest);
Stage probe(const trace::Probed& probed);
Stage audit(const Tunnelling& tunnelling);
Stage response(const Map& map, const trace::Responded& responded, const PairTrace& pair);
Stage server(const Map& map, const Party& a, const Party& b);

Message stopLine(const Map& map, const trace::StoppedShort& stop);

} // namespace carom::stages
