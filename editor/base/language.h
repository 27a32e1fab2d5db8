#pragma once

#include <QFont>
#include <QStringList>

#include <functional>

namespace carom::editor {

enum class Language { System, English, SimplifiedChinese };

/// The first of the user's languages, such as "zh-SG", that Carom supports; otherwise English.
Language languageFor(const QStringList& preferred);

/// Translates Carom's texts and Qt's own from now on. Every widget gets a LanguageChange event.
void useLanguage(Language language);

/// Calls `translate` now and at each change, for the texts of a widget that outlives a change of language.
void keepTranslated(QObject* widget, std::function<void()> translate);

/// Left to itself, Qt may draw Chinese in a Japanese font, whose characters have other forms.
QFont withChineseGlyphs(QFont font);

} // namespace carom::editor
