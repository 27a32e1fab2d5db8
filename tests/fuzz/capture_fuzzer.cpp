#include "core/capture/approach.h"
#include "core/capture/capture_reader.h"
#include "core/capture/diagnosis.h"
#include "core/capture/frame_map.h"
#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "tests/fuzz/fuzz_target.h"

namespace carom::fuzz {
namespace {

std::string diagnoseInPortions(std::string_view bytes, std::size_t portion, CaptureReader& reader) {
    Diagnosis diagnosis;
    for (std::size_t at = 0; at < bytes.size(); at += portion) {
        reader.read(bytes.substr(at, portion));
        diagnosis.advance(reader.capture());
    }
    reader.finish();
    const Capture& capture = reader.capture();
    diagnosis.advance(capture);
    std::string sentences;
    for (const CaptureFinding& finding : diagnosis.findings()) {
        require(finding.first <= finding.last && finding.last < capture.frames.size(),
                "a finding lies within the capture");
        require(!finding.ghost || (std::isfinite(length(*finding.ghost)) &&
                                   capture.hitboxAt(finding.first, std::get<ActorIndex>(finding.objects[0]))),
                "a ghost has a place");
        sentences += describe(finding.message, unitsOf(capture, nullptr));
    }
    return sentences;
}

void fuzzCapture(std::string_view bytes) {
    CaptureReader whole;
    CaptureReader portioned;
    require(diagnoseInPortions(bytes, bytes.size(), whole) == diagnoseInPortions(bytes, 7, portioned),
            "a capture has the same findings however it arrives");
    looksLikeCapture(bytes);
    const Capture& capture = whole.capture();
    if (capture.frames.empty()) {
        return;
    }
    if (const Result<Map> map = mapOfFrame(capture, capture.frames.size() - 1, nullptr)) {
        require(readMap(writeMap(*map)).has_value(), "the map of a frame opens");
    }
    if (capture.actors.size() > 1) {
        const std::optional<NearestApproach> nearest =
            nearestApproach(capture, nullptr, ActorIndex{0}, ActorIndex{1});
        require(!nearest || std::isfinite(nearest->gap), "an approach has a gap");
    }
}

CAROM_FUZZ_TARGET("capture", fuzzCapture)

} // namespace
} // namespace carom::fuzz
