#include "tests/core/capture/capture_script.h"

#include "core/base/text.h"

#include <utility>

namespace carom::test {
namespace {

std::string idAsJson(const std::string& id) {
    return parseNumber(id) ? id : '"' + id + '"';
}

void appendItem(std::string& list, const std::string& item) {
    list.append(list.empty() ? "" : ", ").append(item);
}

} // namespace

CaptureScript::CaptureScript(CaptureStyle style) : style_(style) {}

void CaptureScript::ignore(const std::string& one, const std::string& other) {
    appendItem(ignored_, "[\"" + one + "\", \"" + other + "\"]");
}

std::string CaptureScript::spell(Vec2 point) const {
    return formatNumber(point.x * style_.scale) + ", " +
           formatNumber(point.z * (style_.yDown ? 1 : -1) * style_.scale);
}

void CaptureScript::add(const std::string& id, const std::string& shape, const std::string& more) {
    const std::string type = id.substr(0, id.find_last_not_of("0123456789") + 1);
    appendItem(objects_, "{\"id\": " + idAsJson(id) + R"(, "type": ")" + type + "\", " + shape +
                             (more.empty() ? "" : ", ") + more + "}");
}

void CaptureScript::rect(const std::string& id, Vec2 corner, Vec2 size, const std::string& more) {
    corner.z += style_.yDown ? 0 : size.z;
    add(id,
        "\"rect\": [" + spell(corner) + ", " + formatNumber(size.x * style_.scale) + ", " +
            formatNumber(size.z * style_.scale) + "]",
        more);
}

void CaptureScript::circle(const std::string& id, Vec2 centre, double radius, const std::string& more) {
    add(id, "\"circle\": [" + spell(centre) + ", " + formatNumber(radius * style_.scale) + "]", more);
}

void CaptureScript::polygon(const std::string& id, const std::vector<Vec2>& points, const std::string& more) {
    std::string list;
    for (const Vec2 point : points) {
        appendItem(list, "[" + spell(point) + "]");
    }
    add(id, "\"polygon\": [" + list + "]", more);
}

void CaptureScript::solid(const std::string& id, Vec2 corner, Vec2 size, const std::string& more) {
    rect(id, corner, size, more.empty() ? asStatic : asStatic + ", " + more);
}

void CaptureScript::gone(const std::string& id) {
    appendItem(objects_, "{\"id\": " + idAsJson(id) + ", \"gone\": true}");
}

void CaptureScript::contact(const std::string& one, const std::string& other) {
    logsContacts_ = true;
    appendItem(contacts_, "[" + idAsJson(one) + ", " + idAsJson(other) + "]");
}

void CaptureScript::endFrame(std::int64_t number) {
    frames_ +=
        "{\"frame\": " + std::to_string(number) + ", \"objects\": [" + std::exchange(objects_, {}) + "]";
    frames_ += logsContacts_ ? ", \"contacts\": [" + std::exchange(contacts_, {}) + "]}\n" : "}\n";
}

std::string CaptureScript::text() const {
    return std::string(R"({"capture": 1, "yDown": )") + (style_.yDown ? "true" : "false") +
           ", \"ignore\": [" + ignored_ + "]}\n" + frames_;
}

Capture readWholeCapture(std::string_view text) {
    CaptureReader reader;
    reader.read(text);
    reader.finish();
    return reader.capture();
}

std::vector<CaptureFinding> findingsIn(const Capture& capture, std::shared_ptr<const Map> map) {
    Diagnosis diagnosis(std::move(map));
    diagnosis.advance(capture);
    return diagnosis.findings();
}

std::string summaryOf(const Capture& capture, const std::vector<CaptureFinding>& findings) {
    std::string summary;
    for (const CaptureFinding& finding : findings) {
        summary.append(summary.empty() ? "" : "; ")
            .append(codeOf(finding.kind))
            .append(" ")
            .append(std::to_string(finding.firstNumber));
        for (const CaptureParty& party : finding.objects) {
            const auto* actor = std::get_if<ActorIndex>(&party);
            summary.append(" ").append(actor != nullptr ? capture.actor(*actor).id
                                                        : carom::spell(std::get<Party>(party)));
        }
    }
    return summary;
}

std::string summaryOfDiagnosis(std::string_view text, std::shared_ptr<const Map> map) {
    const Capture capture = readWholeCapture(text);
    return capture.badFrames > 0 ? describe(capture.errors[0])
                                 : summaryOf(capture, findingsIn(capture, std::move(map)));
}

} // namespace carom::test
