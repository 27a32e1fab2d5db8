#pragma once

#include "core/compare/parts/traits.h"

/// The parts of sentences that changes and conflicts share.
namespace carom {

Message nameInSentence(const Rule& rule);
Message nameInSentence(const Prefab& prefab);
/// Such as "10 × 10 cells of 1 m".
Message gridInSentence(const Terrain& terrain);

/// What differs between two versions of one thing.
struct Contrast {
    /// As in Trait.
    std::string id;
    std::string key;
    Message::Value label;
    /// Both values; empty where a sentence cannot tell them apart.
    std::vector<Message::Value> values = {};
    /// The change from the first to the second, if it has words of its own.
    std::shared_ptr<const Message> told = {};
};

/// A shape is given by its size, radius and the like, where those say anything.
std::vector<Contrast> contrastsBetween(const MapObject& a, const MapObject& b);
std::vector<Contrast> contrastsBetween(const Rule& a, const Rule& b);
std::vector<Contrast> contrastsBetween(const Prefab& a, const Prefab& b);
Contrast contrastIn(const Trait<MapSettings>& setting, const MapSettings& a, const MapSettings& b);

} // namespace carom
