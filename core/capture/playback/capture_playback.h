#pragma once

#include "core/capture/playback/capture_view.h"
#include "core/capture/playback/cast.h"
#include "core/timeline/frame_source.h"

namespace carom {

/// A capture as a timeline's source of frames. It reads and diagnoses the bytes that it is given, so it may
/// grow while it is shown. Its frames are counted from 0, whatever numbers the game gave them.
class CapturePlayback final : public FrameSource {
public:
    /// `under` is the map to show it over, or null.
    explicit CapturePlayback(std::shared_ptr<const Map> under = nullptr);
    CapturePlayback(const CapturePlayback&) = delete;
    CapturePlayback& operator=(const CapturePlayback&) = delete;
    ~CapturePlayback() override;

    /// A half-written line waits for the rest.
    void read(std::string_view bytes);
    /// For a file that is not being written: takes a last line that has no line end.
    void finish();
    /// Forgets all frames, for a file that starts again. Its objects keep their ids.
    void startAgain();
    const Capture& capture() const;

    /// The views then say how near these two came.
    void compare(const std::optional<std::pair<Party, Party>>& pair);

    void setOptions(const DebuggerOptions& options) override { options_ = options; }
    /// Findings fire those on tunnelling, on jitter and, for an embedded mover, on being stuck.
    void setBreakpoints(std::vector<Breakpoint> breakpoints) override;
    void setSelection(std::vector<ObjectId> objects) override;

    void goTo(std::int64_t frame) override;
    void play(std::int64_t steps, const Input& input) override;
    void findContact(Direction direction) override;
    void findAnyContact(Direction direction) override;
    void pause() override;

    bool hasArrived() const override { return stepsToPlay_ == 0 && !search_; }
    /// A scan finds each frame's contacts, for the overview, the log and the breakpoints' marks.
    bool hasScanned() const override;

    std::int64_t frame() const override { return target_; }
    Halt takeHalt() override { return std::exchange(halt_, Halt::None); }
    RunView view(bool traced) override;
    RunOverview overview() override;

private:
    struct Reading;
    struct Search {
        Direction direction = Direction::Forward;
        /// The last frame that it looked at.
        std::int64_t at = 0;
        bool takesAny = false;
    };

    void workOnce() override;
    void scanOnce() override;
    void playOnce();
    void searchOnce();
    void takeInFrames();
    void listFindingHits();
    void updateApproach();
    std::int64_t lastFrame() const;
    std::optional<BreakHit> hitAt(std::int64_t frame);

    std::shared_ptr<const Map> under_;
    Cast cast_;
    /// All that goes when the file starts again.
    std::unique_ptr<Reading> reading_;

    DebuggerOptions options_;
    std::vector<Breakpoint> breakpoints_;
    /// Those that concern contacts and not findings.
    std::vector<Breakpoint> contactBreakpoints_;
    std::vector<ObjectId> followed_;
    std::optional<PairApproach> approach_;

    std::int64_t target_ = 0;
    std::int64_t stepsToPlay_ = 0;
    std::optional<Search> search_;
    Halt halt_ = Halt::None;
};

} // namespace carom
