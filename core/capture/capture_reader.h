#pragma once

#include "core/base/progress.h"
#include "core/capture/capture.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>

namespace carom {

/// Whether the start of a file holds a capture's header or a frame. 64 KiB of it is enough, and the last
/// line may be cut off. It is false for maps, recordings and move logs.
bool looksLikeCapture(std::string_view start);

/// Reads a capture in whatever portions it arrives. The result does not depend on the portions.
class CaptureReader {
public:
    CaptureReader();
    CaptureReader(CaptureReader&& other) noexcept;
    CaptureReader& operator=(CaptureReader&& other) noexcept;
    ~CaptureReader();

    /// Takes the lines that these bytes complete. A half-written line waits for the rest.
    void read(std::string_view bytes);
    /// For a file that will not grow: takes a last line that has no line end.
    void finish();

    /// Copy it for a snapshot.
    const Capture& capture() const;

    /// Frees most of the frames before this one, for a caller that will not look back.
    void forgetBefore(FrameIndex frame);

private:
    class Lines;
    std::unique_ptr<Lines> lines_;
};

/// Feeds a whole file to a reader, and calls `afterPortion` as it goes. It fails if the file cannot be read,
/// holds no frame, or is refused; the reader then keeps what it had read.
Result<void> readCaptureFile(const std::filesystem::path& path, CaptureReader& reader,
                             const std::function<void()>& afterPortion = {}, const Progress& progress = {});

} // namespace carom
