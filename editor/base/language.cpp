#include "editor/base/language.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace carom::editor {
namespace {

class LanguageWatch : public QObject {
public:
    LanguageWatch(QObject* widget, std::function<void()> translate)
        : QObject(widget), translate_(std::move(translate)) {}

    bool eventFilter(QObject* /*widget*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange) {
            translate_();
        }
        return false;
    }

private:
    std::function<void()> translate_;
};

void installTranslation(const QString& file) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

Language languageFor(const QStringList& preferred) {
    for (const QString& name : preferred) {
        const QLocale locale(name);
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript) {
            return Language::SimplifiedChinese;
        }
        if (locale.language() == QLocale::English) {
            break;
        }
    }
    return Language::English;
}

void useLanguage(Language language) {
    const QLocale system = QLocale::system();
    const Language spoken = language == Language::System ? languageFor(system.uiLanguages()) : language;
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (spoken == Language::SimplifiedChinese) {
        QLocale::setDefault(QLocale(QLocale::Chinese, QLocale::China));
        installTranslation(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN");
        installTranslation(":/translations/carom_zh_CN");
    } else {
        // Dates and counts keep the system's form, unless that would put Chinese into them.
        QLocale::setDefault(system.language() == QLocale::Chinese ? QLocale(QLocale::English) : system);
        // It holds only the plurals.
        installTranslation(":/translations/carom_en");
    }
}

void keepTranslated(QObject* widget, std::function<void()> translate) {
    translate();
    widget->installEventFilter(new LanguageWatch(widget, std::move(translate)));
}

QFont withChineseGlyphs(QFont font) {
    // Resolved first, since an exact name that follows would beat an alias such as "monospace".
    QStringList families{QFontInfo(font).family()};
    for (const char* family : {"Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei UI",
                               "WenQuanYi Micro Hei"}) {
        if (QFontDatabase::hasFamily(family)) {
            families.append(family);
            break;
        }
    }
    font.setFamilies(families);
    return font;
}

} // namespace carom::editor
