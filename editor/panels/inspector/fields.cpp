#include "editor/panels/inspector/fields.h"

#include "editor/base/text.h"
#include "editor/drawing/icons.h"
#include "editor/drawing/image_file.h"
#include "editor/widgets/widgets.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QWheelEvent>

namespace carom::editor {

Field::Field(const PropertyInfo& property, FieldHost host) : property_(property), host_(std::move(host)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
}

void Field::commit(const PropertyValue& value) const {
    host_.commit([&](const PropertyValue& /*old*/) { return value; });
}

void Field::rename(QWidget* widget, const QString& part) const {
    widget->setAccessibleName((coreText(property_.label) + ' ' + part).trimmed());
}

void Field::add(QWidget* widget, const QString& part, int stretch) {
    rename(widget, part);
    widget->setAccessibleDescription(coreText(property_.help));
    if (stretch > 0) {
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    static_cast<QHBoxLayout*>(layout())->addWidget(widget, stretch);
}

namespace {

class FlagField : public Field {
public:
    FlagField(const PropertyInfo& property, FieldHost owner) : Field(property, std::move(owner)) {
        add(box_);
        connect(box_, &QCheckBox::clicked, this, [this] { commit(box_->checkState() != Qt::Unchecked); });
    }

    void display(const PropertySummary& summary) override {
        box_->setTristate(summary.mixed);
        const Qt::CheckState agreed = std::get<bool>(summary.value) ? Qt::Checked : Qt::Unchecked;
        box_->setCheckState(summary.mixed ? Qt::PartiallyChecked : agreed);
    }

private:
    QCheckBox* box_ = new QCheckBox;
};

/// Scrolling the panel must not change the values that pass under the pointer.
class NoWheelComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ChoiceField : public Field {
public:
    ChoiceField(const PropertyInfo& property, FieldHost owner) : Field(property, std::move(owner)) {
        box_->setPlaceholderText(Tr::tr("mixed"));
        box_->setFocusPolicy(Qt::StrongFocus);
        for (const Choice& choice : property.choices) {
            box_->addItem(coreText(choice.label));
        }
        add(box_);
        connect(box_, &QComboBox::activated, this, [this](int index) { commit(ChoiceIndex{index}); });
    }

    void display(const PropertySummary& summary) override {
        box_->setCurrentIndex(summary.mixed ? -1 : static_cast<int>(std::get<ChoiceIndex>(summary.value)));
    }

private:
    QComboBox* box_ = new NoWheelComboBox;
};

QPushButton* fieldButton() {
    auto* button = new QPushButton;
    button->setProperty("look", "field");
    return button;
}

class LayersField : public Field {
public:
    LayersField(const PropertyInfo& property, FieldHost owner) : Field(property, std::move(owner)) {
        add(button_);
        connect(button_, &QPushButton::clicked, this, [this] {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            fillMenu(*menu);
            menu->popup(button_->mapToGlobal(button_->rect().bottomLeft()));
        });
    }

    void display(const PropertySummary& summary) override {
        layers_ = std::get<LayerList>(summary.value);
        QStringList names;
        for (const std::string& name : layers_.value_or(std::vector<std::string>())) {
            names.append(QString::fromStdString(name));
        }
        if (summary.mixed || !layers_) {
            button_->setText(summary.mixed ? Tr::tr("mixed") : Tr::tr("every layer"));
        } else {
            button_->setText(names.isEmpty() ? Tr::tr("nothing") : withoutMnemonics(listText(names)));
        }
    }

private:
    void fillMenu(QMenu& menu) {
        const auto addChoice = [&](const QString& text, bool checked, const LayerList& result) {
            QAction* action = menu.addAction(text, this, [this, result] { commit(result); });
            action->setCheckable(true);
            action->setChecked(checked);
        };

        addChoice(Tr::tr("Every Layer"), !layers_, layers_ ? LayerList() : LayerList(std::in_place));
        menu.addSeparator();
        const std::vector<std::string> all = host().layerNames();
        for (const std::string& name : all) {
            std::vector<std::string> toggled = layers_.value_or(all);
            const bool checked = std::erase(toggled, name) > 0;
            if (!checked) {
                toggled.push_back(name);
            }
            addChoice(withoutMnemonics(QString::fromStdString(name)), checked, toggled);
        }
    }

    QPushButton* button_ = fieldButton();
    LayerList layers_;
};

/// A button that opens a dialog to choose a value, beside one that clears it.
class ChooserField : public Field {
protected:
    ChooserField(const PropertyInfo& property, FieldHost owner, const PropertyValue& cleared)
        : Field(property, std::move(owner)) {
        add(button_);
        add(clear_, Tr::tr("clear"), 0);
        clear_->setIcon(themedIcon("close"));
        clear_->setToolTip(Tr::tr("Clear"));
        connect(button_, &QPushButton::clicked, this, [this] { choose(); });
        connect(clear_, &QToolButton::clicked, this, [this, cleared] { commit(cleared); });
    }

    virtual void choose() = 0;

    void displayChoice(const QString& text, const QIcon& icon, bool isSet, bool mixed) {
        button_->setText(mixed ? Tr::tr("mixed") : withoutMnemonics(text));
        button_->setIcon(mixed ? QIcon() : icon);
        clear_->setVisible(isSet || mixed);
    }

private:
    QPushButton* button_ = fieldButton();
    QToolButton* clear_ = new QToolButton;
};

class ColourField : public ChooserField {
public:
    ColourField(const PropertyInfo& property, FieldHost owner)
        : ChooserField(property, std::move(owner), std::optional<Colour>()) {}

    void display(const PropertySummary& summary) override {
        const auto colour = std::get<std::optional<Colour>>(summary.value);
        colour_ = QColor(colour ? static_cast<QRgb>(*colour) : qRgb(255, 255, 255));
        QPixmap swatch(12, 12);
        swatch.fill(colour_);
        displayChoice(colour ? colour_.name() : Tr::tr("by type"), colour ? QIcon(swatch) : QIcon(),
                      colour.has_value(), summary.mixed);
    }

protected:
    void choose() override {
        if (const QColor chosen = QColorDialog::getColor(colour_, this); chosen.isValid()) {
            commit(std::optional(Colour{chosen.rgb() & RGB_MASK}));
        }
    }

private:
    QColor colour_;
};

class ImageField : public ChooserField {
public:
    ImageField(const PropertyInfo& property, FieldHost owner)
        : ChooserField(property, std::move(owner), std::string()) {}

    void display(const PropertySummary& summary) override {
        const QString path = QString::fromStdString(std::get<std::string>(summary.value));
        displayChoice(path.isEmpty() ? Tr::tr("Choose…") : QFileInfo(path).fileName(), {}, !path.isEmpty(),
                      summary.mixed);
        setToolTip(path.isEmpty() ? QString() : plainToolTip(path));
    }

protected:
    void choose() override {
        const QString path = askForImage(this, Tr::tr("Choose an Image"));
        if (const Result<void> drawable = checkImage(path)) {
            commit(path.toStdString());
        } else if (!path.isEmpty()) {
            host().refuse(toText(drawable.error()));
        }
    }
};

} // namespace

Field* makeField(const PropertyInfo& property, const PropertyValue& sample, FieldHost host) {
    if (Field* typed = makeTypedField(property, sample, host)) {
        return typed;
    }
    if (std::holds_alternative<bool>(sample)) {
        return new FlagField(property, std::move(host));
    }
    if (std::holds_alternative<ChoiceIndex>(sample)) {
        return new ChoiceField(property, std::move(host));
    }
    if (std::holds_alternative<LayerList>(sample)) {
        return new LayersField(property, std::move(host));
    }
    if (property.namesImage) {
        return new ImageField(property, std::move(host));
    }
    return new ColourField(property, std::move(host));
}

} // namespace carom::editor
