#include "editor/window/repeat/preview_bar.h"

#include "core/base/out_of_memory.h"
#include "editor/base/text.h"
#include "editor/widgets/widgets.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QStyle>
#include <QTimer>

namespace carom::editor {

/// Has the canvas's mouse and keys while the bar is open.
class PreviewBar::CanvasTool : public Tool {
public:
    CanvasTool(const ToolContext& tools, PreviewBar& bar) : Tool(tools), bar_(bar) {}

    std::unique_ptr<Drag> startDrag(const Pointer& /*pressed*/) override {
        return std::make_unique<Pointing>(*this);
    }
    void click(const Pointer& pointer) override {
        if (!follow(pointer)) {
            bar_.accept();
        }
    }
    bool wantsKey(int key) const override { return key == Qt::Key_Return || key == Qt::Key_Enter; }
    void pressKey(int /*key*/) override { bar_.accept(); }
    bool isUnfinished() const override { return !bar_.isOver_; }
    void cancel() override { bar_.isOver_ = true; }
    void paint(Painter& painter, const std::optional<Pointer>& /*hover*/) const override {
        if (!bar_.isOver_) {
            bar_.edit_->paint(painter, bar_.previewed_);
        }
    }

private:
    class Pointing : public Drag {
    public:
        explicit Pointing(CanvasTool& tool) : tool_(tool) {}

        void update(const Pointer& pointer) override { tool_.follow(pointer); }
        void paint(Painter& painter) const override { tool_.paint(painter, std::nullopt); }

    private:
        CanvasTool& tool_;
    };

    bool follow(const Pointer& pointer) {
        const bool isTaken = bar_.edit_->pointAt(bar_.values_, context(), pointer);
        bar_.showValues();
        return isTaken;
    }

    PreviewBar& bar_;
};

PreviewBar::PreviewBar(const WindowParts& window, std::unique_ptr<PreviewedEdit> edit)
    : SettingsBar(window), document_(window.document()), keys_(document_.selection()), edit_(std::move(edit)),
      values_(edit_->firstValues(window.preferences.options())), buttons_(new QWidget(this)),
      note_(new ElidedLabel("muted")), apply_(new QPushButton(Tr::tr("Apply"))) {
    setObjectName("previewBar");
    buildFooter();
    // The tool that drew the selection would show its own settings in the same place.
    window.workspace.setTool(ToolId::Select);
    window.tab().canvas().tools().lend(
        [this](const ToolContext& tools) { return std::make_unique<CanvasTool>(tools, *this); });
    connect(&document_, &Document::statusChanged, this, [this] {
        if (!document_.inGesture()) {
            finish();
        }
    });
    showValues();
    focusFirstNumber();
    emit window.workspace.statusChanged();
}

void PreviewBar::buildFooter() {
    auto* cancel = new QPushButton(Tr::tr("Cancel"));
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins({});
    row->addWidget(note_, 1);
    for (QPushButton* button : {cancel, apply_}) {
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    note_->setObjectName("previewNote");
    note_->setMinimumWidth(280);
    apply_->setDefault(true);
    connect(cancel, &QPushButton::clicked, &document_, &Document::cancelGesture);
    connect(apply_, &QPushButton::clicked, this, [this] {
        if (accept()) {
            document_.endGesture();
        }
    });
}

void PreviewBar::focusFirstNumber() {
    for (const ToolSetting* setting : edit_->settings(values_)) {
        if (setting->choices.empty()) {
            controlOf(*setting).setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void PreviewBar::adopt(QWidget& control) {
    control.installEventFilter(this);
    if (auto* box = dynamic_cast<EntryBox*>(&control)) {
        const auto tryTyped = [this, box] {
            if (box->isModified()) {
                isTrying_ = true;
                box->offer();
                isTrying_ = false;
            }
        };
        auto* pause = new QTimer(box);
        pause->setSingleShot(true);
        connect(pause, &QTimer::timeout, this, tryTyped);
        connect(box, &QLineEdit::textEdited, this, [this, pause, tryTyped] {
            // A preview of more takes over a frame, so it waits for a pause in the typing.
            constexpr std::size_t mostAtEachKey = 2000;
            if (document_.selection().size() <= mostAtEachKey) {
                tryTyped();
            } else {
                pause->start(std::chrono::milliseconds(300));
            }
        });
    }
}

bool PreviewBar::eventFilter(QObject* /*control*/, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    // Ctrl+Enter is the field's own.
    if (key == nullptr || isOver_ || key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        // A letter picks a choice. As a shortcut it would choose a tool, and so cancel the edit.
        event->setAccepted(!key->text().isEmpty());
        return event->isAccepted();
    }
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (key->key() == Qt::Key_Escape) {
        document_.cancelGesture();
    } else if (isEnter && accept()) {
        document_.endGesture();
    }
    return isEnter || isOver_;
}

void PreviewBar::take(const ToolSetting& setting, const PropertyValue& value) {
    if (isOver_) {
        return;
    }
    if (isTrying_) {
        SettingValues tried = values_;
        edit_->change(tried, setting, value);
        preview(tried);
        return;
    }
    edit_->change(values_, setting, value);
    showValues();
    if (!setting.choices.empty()) {
        focusFirstNumber();
    }
}

void PreviewBar::refuse(const QString& reason) {
    if (isOver_) {
        return;
    }
    preview(values_);
    if (!isTrying_) {
        entryWasRefused_ = true;
        emit document_.refused(reason);
    }
}

void PreviewBar::showValues() {
    preview(values_);
    display(edit_->settings(values_), buttons_);
}

void PreviewBar::preview(const SettingValues& values) {
    if (std::exchange(previewed_, values) == values) {
        return;
    }
    // A refused edit shows nothing, so that the last preview is not taken for it.
    failure_.clear();
    Selection selection = keys_;
    document_.preview(edit_->name(), [&](const Map& map) {
        Result<Patch> patch = unlessOutOfMemory([&] { return edit_->patch(map, keys_, values); });
        if (!patch) {
            failure_ = toText(patch.error());
            return Patch();
        }
        for (const ObjectChange& change : patch->objects) {
            if (!change.before) {
                selection.push_back(change.key());
            }
        }
        return std::move(*patch);
    });
    document_.select(std::move(selection));
    parts().tab().canvas().viewport()->update();
    apply_->setEnabled(failure_.isEmpty());
    note_->setText(failure_.isEmpty() ? edit_->hint(values) : failure_);
    note_->setToolTip(plainToolTip(note_->text()));
    note_->setProperty("look", failure_.isEmpty() ? "muted" : "refusal");
    note_->style()->polish(note_);
}

bool PreviewBar::accept() {
    entryWasRefused_ = false;
    commitTyping();
    if (isOver_ || entryWasRefused_) {
        return false;
    }
    preview(values_);
    if (!failure_.isEmpty()) {
        return false;
    }
    isOver_ = true;
    edit_->remember(parts().preferences, values_);
    return true;
}

void PreviewBar::finish() {
    isOver_ = true;
    setObjectName({});
    document_.disconnect(this);
    if (parts().workspace.current() != nullptr) {
        parts().tab().canvas().viewport()->update();
        if (isAncestorOf(window()->focusWidget())) {
            parts().tab().setFocus();
        }
    }
    hide();
    deleteLater();
}

} // namespace carom::editor
