#include "core/capture/capture_reader.h"

#include "core/base/out_of_memory.h"
#include "core/capture/capture_limits.h"
#include "core/capture/reading/capture_builder.h"
#include "core/io/file_portions.h"
#include "core/io/files.h"

#include <algorithm>

namespace carom {

namespace phrases {
// clang-format off
constexpr Phrase notACapture{"not-a-capture", CAROM_TEXT("core", "The file has no frame. A capture has one on each line, such as {\"frame\": 0, \"objects\": []}.")};
constexpr Phrase newerCapture{"newer-format", CAROM_TEXT("core", "The capture is in format %1, and this Carom reads formats up to %2. Open it with a newer Carom.")};
constexpr Phrase captureLineCutOff{"cut-off", CAROM_TEXT("core", "The line ends before its JSON does. Each frame must be whole on one line.")};
constexpr Phrase captureLineTooLong{"line-too-long", CAROM_TEXT("core", "The line is longer than the limit of %1 MiB.")};
constexpr Phrase captureTooManyFrames{"too-many-frames", CAROM_TEXT("core", "A capture can hold at most %1 frames.")};
constexpr Phrase captureTooManyActors{"too-many-objects", CAROM_TEXT("core", "A capture can hold at most %1 different objects.")};
constexpr Phrase captureTooMuchMemory{"capture-too-large", CAROM_TEXT("core", "The frames take more than the limit of %1 MiB of memory.")};
constexpr Phrase captureAtPath{"placed", CAROM_TEXT("core", "%1: %2")};
// clang-format on
} // namespace phrases

namespace {

enum class CaptureLine { Other, Header, Frame };

CaptureLine kindOfLine(JsonValue line) {
    if (line.kind() != JsonKind::Object) {
        return CaptureLine::Other;
    }
    bool hasNumber = false;
    bool hasContents = false;
    for (const JsonValue member : line) {
        if (member.hasKey("capture") && (member.isNumber() || member.kind() == JsonKind::Text)) {
            return parseNumber(member.asTextOrNumber()) ? CaptureLine::Header : CaptureLine::Other;
        }
        hasNumber = hasNumber || member.hasKey("frame");
        hasContents = hasContents || member.hasKey("objects") || member.hasKey("contacts");
    }
    // {"frame": 3, "fps": 60} is the game's own print, and so is {"objects": 12}.
    const std::optional<JsonValue> objects = line.member("objects");
    const bool isFrame =
        hasNumber ? hasContents || line.count() == 1 : objects && objects->kind() == JsonKind::List;
    return isFrame ? CaptureLine::Frame : CaptureLine::Other;
}

/// For a line that does not parse: whether its first key is one that a header or a frame starts with.
bool startsLikeCaptureLine(std::string_view text) {
    const std::size_t start = text.find_first_not_of("{ \t\"'");
    if (!text.starts_with('{') || start == std::string_view::npos) {
        return false;
    }
    const std::string_view key = text.substr(start, text.find_first_of("\"': ", start) - start);
    const auto keys = std::to_array<std::string_view>({"capture", "frame", "objects", "contacts"});
    return std::ranges::any_of(keys, [&](std::string_view known) { return equalsIgnoringCase(key, known); });
}

std::string_view withoutIndent(std::string_view line) {
    line.remove_prefix(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return line.substr(std::min(line.find_first_not_of(" \t\r"), line.size()));
}

/// A logger may put the time before the JSON.
std::string_view fromFirstBrace(std::string_view line) {
    return line.substr(std::min(line.find('{'), line.size()));
}

} // namespace

bool looksLikeCapture(std::string_view start) {
    while (!start.empty()) {
        const std::size_t end = start.find('\n');
        const std::string_view whole = withoutIndent(start.substr(0, end));
        const std::string_view line = fromFirstBrace(whole);
        const Result<JsonDocument> document = parseJson(line);
        const bool namesObjects = line.find("\"objects\"") != std::string_view::npos;
        // A file of another kind may have a short line such as {"frame": 3}.
        if (document ? kindOfLine(JsonValue(*document)) == CaptureLine::Header ||
                           (JsonValue(*document).member("frame") && JsonValue(*document).member("objects"))
                     : startsLikeCaptureLine(whole) && namesObjects) {
            return true;
        }
        start.remove_prefix(end == std::string_view::npos ? start.size() : end + 1);
    }
    return false;
}

/// Cuts bytes into lines, and sorts the lines into headers, frames and others.
class CaptureReader::Lines {
public:
    Capture& capture() { return builder_.capture; }

    void read(std::string_view bytes) {
        while (!bytes.empty() && !capture().refusal) {
            const std::size_t end = bytes.find('\n');
            // One byte past the limit is enough to tell that it was passed.
            pending_ += bytes.substr(0, std::min(end, limits::captureLineBytes + 1 - pending_.size()));
            if (end == std::string_view::npos) {
                break;
            }
            ++line_;
            takeLine();
            checkLimits();
            pending_.clear();
            bytes.remove_prefix(end + 1);
        }
    }

    void finish() { read(pending_.empty() ? "" : "\n"); }

    void forgetBefore(FrameIndex frame) {
        for (; forgotten_ < std::min(frame, capture().frames.size()); ++forgotten_) {
            const CaptureFrame& old = capture().frames[forgotten_];
            bytesFreed_ += old.movers.bytes() + std::span(old.contacts).size_bytes();
        }
        capture().frames.forgetBefore(forgotten_);
    }

private:
    void takeLine() {
        const std::string_view whole = withoutIndent(pending_);
        const std::string_view json = fromFirstBrace(whole);
        if (json.empty()) {
            // Windows PowerShell writes UTF-16 when output is sent to a file.
            if (line_ == 1 && (whole.starts_with("\xFF\xFE") || whole.starts_with("\xFE\xFF"))) {
                refuse(Message(phrases::notUtf8));
            }
            capture().skippedLines += whole.empty() ? 0 : 1;
            return;
        }
        const Result<JsonDocument> document =
            pending_.size() > limits::captureLineBytes
                ? failure(phrases::captureLineTooLong, limits::captureLineBytes >> 20U)
                : parseJson(json);
        if (document) {
            takeDocument(JsonValue(*document));
        } else if (line_ == 1 && json.size() > 1 && json[1] == '\0') {
            refuse(Message(phrases::notUtf8));
        } else if (startsLikeCaptureLine(whole)) {
            noteBadFrame(document.error());
        } else {
            ++capture().skippedLines;
        }
    }

    void takeDocument(JsonValue line) {
        try {
            const CaptureLine kind = kindOfLine(line);
            if (kind == CaptureLine::Header) {
                takeHeader(line);
            } else if (kind == CaptureLine::Other) {
                ++capture().skippedLines;
            } else if (capture().frames.size() == limits::captureFrames) {
                refuse(Message(phrases::captureTooManyFrames, limits::captureFrames));
            } else {
                builder_.addFrame(line, line_);
            }
        } catch (const ReadFailure& failed) {
            noteBadFrame(failed.error);
        }
    }

    void takeHeader(JsonValue line) {
        if (const std::int64_t format = line.requiredMember("capture").asInteger(); format > captureFormat) {
            refuse(Message(phrases::newerCapture, format, captureFormat));
            return;
        }
        builder_.setHeader(readCaptureHeader(line));
        if (line.member("frame")) {
            builder_.addFrame(line, line_);
        }
    }

    void noteBadFrame(const Error& error) {
        if (++capture().badFrames > limits::captureErrors) {
            return;
        }
        Error placed{error.cause, TextPosition{line_, 1}};
        if (error.cause.phrase.code == phrases::cutOff.code) {
            placed.cause = Message(phrases::captureLineCutOff);
        }
        if (const auto* position = std::get_if<TextPosition>(&error.place)) {
            placed.place = TextPosition{line_, position->column};
        } else if (const auto* path = std::get_if<JsonPath>(&error.place); path && !path->text.empty()) {
            placed.cause = Message(phrases::captureAtPath, path->text, error.cause);
        }
        capture().errors.add(std::move(placed));
    }

    void checkLimits() {
        if (capture().actors.size() > limits::captureActors) {
            refuse(Message(phrases::captureTooManyActors, limits::captureActors));
        } else if (builder_.bytesAdded() - bytesFreed_ > limits::captureMemory) {
            refuse(Message(phrases::captureTooMuchMemory, limits::captureMemory >> 20U));
        }
    }

    void refuse(Message cause) { capture().refusal = Error{std::move(cause), TextPosition{line_, 1}}; }

    CaptureBuilder builder_;
    std::string pending_;
    std::size_t line_ = 0;
    FrameIndex forgotten_ = 0;
    std::size_t bytesFreed_ = 0;
};

CaptureReader::CaptureReader() : lines_(std::make_unique<Lines>()) {}
CaptureReader::CaptureReader(CaptureReader&& other) noexcept = default;
CaptureReader& CaptureReader::operator=(CaptureReader&& other) noexcept = default;
CaptureReader::~CaptureReader() = default;

void CaptureReader::read(std::string_view bytes) {
    lines_->read(bytes);
}

void CaptureReader::finish() {
    lines_->finish();
}

const Capture& CaptureReader::capture() const {
    return lines_->capture();
}

void CaptureReader::forgetBefore(FrameIndex frame) {
    lines_->forgetBefore(frame);
}

Result<void> readCaptureFile(const std::filesystem::path& path, CaptureReader& reader,
                             const std::function<void()>& afterPortion, const Progress& progress) {
    std::error_code sizeUnknown;
    const auto size = static_cast<double>(std::filesystem::file_size(path, sizeUnknown));
    double done = 0;
    bool isWanted = true;
    const auto take = [&](std::string_view portion) {
        reader.read(portion);
        if (afterPortion) {
            afterPortion();
        }
        done += static_cast<double>(portion.size());
        isWanted = progress.reach(done < size ? done / size : 1);
        return isWanted && !reader.capture().refusal;
    };
    const auto readAll = [&]() -> Result<void> {
        if (Result<void> read = readInPortions(path, limits::captureBytes, take); !read) {
            return read;
        }
        if (!isWanted) {
            return failure(phrases::cancelled);
        }
        reader.finish();
        take({});
        const Capture& capture = reader.capture();
        if (capture.refusal) {
            return tl::unexpected(*capture.refusal);
        }
        if (capture.frames.empty()) {
            return tl::unexpected(capture.errors.empty() ? Error{Message(phrases::notACapture)}
                                                         : capture.errors[0]);
        }
        return {};
    };
    return inFile(path, unlessOutOfMemory(readAll));
}

} // namespace carom
