#pragma once

#include "core/capture/capture_reader.h"
#include "core/capture/diagnosis.h"

#include <string>
#include <vector>

namespace carom::test {

/// How a game that is written in pixels with Y down prints itself.
struct CaptureStyle {
    /// Game units to the pixel.
    double scale = 1;
    bool yDown = true;
};

/// Prints a capture as a game would. Ids are JSON, or bare words for texts. `more` is further members, as in
/// `"sensor": true`. An object's type is its id without the digits at its end.
class CaptureScript {
public:
    explicit CaptureScript(CaptureStyle style = {});

    void ignore(const std::string& one, const std::string& other);
    /// From now on each frame has a list of contacts.
    void logContacts() { logsContacts_ = true; }

    void rect(const std::string& id, Vec2 corner, Vec2 size, const std::string& more = {});
    void circle(const std::string& id, Vec2 centre, double radius, const std::string& more = {});
    void polygon(const std::string& id, const std::vector<Vec2>& points, const std::string& more = {});
    /// A static rect.
    void solid(const std::string& id, Vec2 corner, Vec2 size, const std::string& more = {});
    void gone(const std::string& id);
    void contact(const std::string& one, const std::string& other);
    void endFrame(std::int64_t number);

    std::string text() const;

private:
    std::string spell(Vec2 point) const;
    void add(const std::string& id, const std::string& shape, const std::string& more);

    CaptureStyle style_;
    bool logsContacts_ = false;
    std::string ignored_;
    std::string objects_;
    std::string contacts_;
    std::string frames_;
};

inline const std::string asStatic = R"("static": true)";

Capture readWholeCapture(std::string_view text);
std::vector<CaptureFinding> findingsIn(const Capture& capture, std::shared_ptr<const Map> map = nullptr);

/// Such as "tunnelling 7 bullet post; jitter 20 hero".
std::string summaryOf(const Capture& capture, const std::vector<CaptureFinding>& findings);
std::string summaryOfDiagnosis(std::string_view text, std::shared_ptr<const Map> map = nullptr);

} // namespace carom::test
