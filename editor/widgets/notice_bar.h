#pragma once

#include <QFrame>

#include <functional>
#include <map>

namespace carom::editor {

struct Notice {
    enum class Topic { Fix, Disk, Export, Image, Memory, Gravity, Capture, Source, Art, Conflicts };
    enum class Tone { Information, Warning, Error };

    struct Button {
        QString text;
        std::function<void()> run;
    };

    Topic topic = Topic::Fix;
    Tone tone = Tone::Information;
    QString text;
    std::vector<Button> buttons = {};
};

/// Non-modal messages above the canvas, at most one for each topic.
class NoticeBar : public QWidget {
public:
    NoticeBar();

    void post(const Notice& notice);
    void dismiss(Notice::Topic topic);

private:
    std::map<Notice::Topic, QFrame*> strips_;
};

} // namespace carom::editor
