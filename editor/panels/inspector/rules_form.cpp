#include "editor/panels/inspector/rules_form.h"

#include "core/checks/rules/game/game_check.h"
#include "core/map/edit/edits.h"
#include "editor/base/text.h"
#include "editor/widgets/widgets.h"

#include <QListWidget>
#include <QVBoxLayout>

#include <set>

namespace carom::editor {
namespace {

QString ruleSentence(const Rule& rule, std::size_t index) {
    const auto named = [](const std::string& type) {
        return type.empty() ? QStringLiteral("…") : QString::fromStdString(type).left(40);
    };
    const Effects& effects = rule.effects;
    QStringList parts;
    const auto say = [&](bool holds, const QString& text) {
        parts += holds ? QStringList{text} : QStringList{};
    };
    say(effects.ending == Ending::Lost, Tr::tr("lose"));
    say(effects.ending == Ending::Won, Tr::tr("win"));
    say(effects.damage != 0, Tr::tr("damage %1").arg(effects.damage));
    say(effects.score != 0, Tr::tr("score %1").arg(effects.score));
    say(effects.removesA(), Tr::tr("remove %1").arg(named(rule.a)));
    say(effects.removesB(), Tr::tr("remove %1").arg(named(rule.b)));
    say(effects.invulnerable > 0,
        Tr::tr("safe for %n frame(s)", nullptr, static_cast<int>(effects.invulnerable)));
    return (rule.crushed ? Tr::tr("%1. %2 is crushed by %3: %4") : Tr::tr("%1. %2 touches %3: %4"))
        .arg(QString::number(index + 1), named(rule.a), named(rule.b),
             parts.isEmpty() ? Tr::tr("nothing") : listText(parts));
}

/// A default for a new rule: the map's character, and a body or a sensor that no rule mentions yet.
Rule defaultRule(const Map& map) {
    std::set<std::string> ruled;
    for (const Rule& other : map.settings.game.rules) {
        ruled.insert(plainType(other.b));
    }
    Rule rule;
    for (const ObjectPtr& object : map.objects) {
        const bool isCharacter = object->controller.kind != ControllerKind::None;
        std::string& side = isCharacter ? rule.a : rule.b;
        if (side.empty() && (object->isBody() || object->sensor) &&
            (isCharacter || !ruled.contains(plainType(object->type)))) {
            side = object->type;
        }
    }
    return rule;
}

std::vector<const PropertyInfo*> ruleRows() {
    std::vector<const PropertyInfo*> rows;
    for (const PropertyInfo& property : ruleProperties()) {
        rows.push_back(&property);
    }
    return rows;
}

} // namespace

RulesForm::RulesForm(Apply apply, FieldHost host)
    : apply_(std::move(apply)), host_(std::move(host)), list_(new QListWidget),
      remove_(smallButton(Tr::tr("Remove"), Tr::tr("Remove rule"))), warning_(plainLabel({}, "complaint")),
      form_(
          new PropertyForm(ruleRows(), [this](std::size_t row) { return hostFor(ruleProperties()[row]); })) {
    QToolButton* add = smallButton(Tr::tr("Add"), Tr::tr("Add rule"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(remove_);
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addLayout(buttons);
    column->addWidget(list_);
    column->addWidget(form_);
    // Last, so that the fields do not move when it appears.
    column->addWidget(warning_);
    warning_->setWordWrap(true);
    warning_->setObjectName("ruleWarning");
    list_->setObjectName("rules");
    list_->setAccessibleName(Tr::tr("Rules"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(list_, &QListWidget::currentRowChanged, this, &RulesForm::showChosen);
    connect(add, &QToolButton::clicked, this, [this] {
        commitTyping();
        apply_(Tr::tr("Add Rule"), [](const Map& map) { return addRule(map, defaultRule(map)); });
        list_->setCurrentRow(list_->count() - 1);
    });
    connect(remove_, &QToolButton::clicked, this, [this] {
        commitTyping();
        apply_(Tr::tr("Remove Rule"),
               [this](const Map& map) { return removeRule(map, list_->currentRow()); });
    });
}

FieldHost RulesForm::hostFor(const RuleProperty& property) {
    FieldHost host = host_;
    host.commit = [this, &property](const ValueEdit& change) {
        const auto index = static_cast<std::size_t>(list_->currentRow());
        if (index < rules_.size()) {
            apply_(Tr::tr("Set %1 in Rule %2").arg(coreText(property.label)).arg(index + 1),
                   [&](const Map& map) {
                       return carom::setProperty(map, index, property,
                                                 change(property.get(map.settings.game.rules.at(index))));
                   });
        }
    };
    return host;
}

void RulesForm::display(const Map& map) {
    faults_ = faultsOfRules(map);
    if (rules_ != map.settings.game.rules) {
        constexpr int maxRowsShown = 4;
        rules_ = map.settings.game.rules;
        const QSignalBlocker quiet(list_);
        const int chosen = std::max(list_->currentRow(), 0);
        list_->clear();
        for (std::size_t index = 0; index < rules_.size(); ++index) {
            auto* item = new QListWidgetItem(ruleSentence(rules_[index], index), list_);
            item->setToolTip(plainToolTip(item->text()));
        }
        list_->setCurrentRow(std::min(chosen, list_->count() - 1));
        list_->ensurePolished();
        list_->setFixedHeight(std::min(list_->count(), maxRowsShown) * list_->sizeHintForRow(0) + 4);
    }
    showChosen();
}

void RulesForm::showChosen() {
    const auto index = static_cast<std::size_t>(list_->currentRow());
    const bool hasRule = index < rules_.size();
    for (QWidget* part : std::initializer_list<QWidget*>{list_, remove_, form_}) {
        part->setVisible(hasRule);
    }
    warning_->clear();
    if (hasRule) {
        PropertySummaries summaries;
        for (const RuleProperty& property : ruleProperties()) {
            summaries.emplace_back(PropertySummary{property.get(rules_[index])});
        }
        form_->display(summaries);
        warning_->setText(toLines(faults_[index]).join(' ').left(300));
    }
    warning_->setVisible(!warning_->text().isEmpty());
}

} // namespace carom::editor
