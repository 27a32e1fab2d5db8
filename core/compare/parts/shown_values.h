#pragma once

#include "core/base/message.h"
#include "core/map/properties.h"

/// How names and values are spelled in a sentence about a change.
namespace carom {

/// `english` is a text that has a translation.
Message::Value shownLabel(const char* english);
Message::Value shownFlag(bool isOn);
Message::Value shownNone();
Message::Value shownProperty(const PropertyInfo& property, const PropertyValue& value);

/// Cuts a long text between two characters.
std::string abridged(std::string text);
std::string inQuotes(std::string_view text);
Message::Value labelWithName(const Phrase& phrase, std::string_view name);

/// Some of the inspector's labels cannot follow "its", as in "changed its Height from from 0 m".
Message::Value nounFor(const PropertyInfo& property);

} // namespace carom
