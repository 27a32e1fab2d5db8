#include "core/import/source/guesses.h"

#include "core/import/source/vocabulary.h"

#include <algorithm>

namespace carom {
namespace {

/// What a level says of one part.
enum class Evidence {
    Nothing,
    /// Its name suggests that it is not solid.
    Harmless,
    /// A property or parallax rules it out.
    RuledOut,
    Ladder,
    OneWay,
    Collides,
    /// Shapes or IntGrid cells called walls. No game draws those, so they are there to collide.
    Walls,
    /// The same for platforms, which seldom are all that a level has to stand on.
    Platforms,
    /// Pictures that are called walls or platforms, which may be only art; and bounds.
    WallArt,
    Hint,
};

/// The nearest name that means something, of the layer and the groups above it. A group overrules a mere
/// "Walls", which may lie in "Background" as well as in "Collisions".
Meaning meaningOfLayer(const Part& part) {
    Meaning found = Meaning::None;
    for (const std::string& name : part.layerAliases) {
        const bool isPath = &name != &part.layerAliases.front() && name.find('/') != std::string::npos;
        const Meaning meaning = isPath ? Meaning::None : meaningOfLayerName(name);
        if (meaning != Meaning::None && meaning < Meaning::Wall) {
            return meaning;
        }
        found = found == Meaning::None ? meaning : found;
    }
    return found;
}

/// An IntGrid value whose name means nothing goes by its group, which is its last alias.
Meaning meaningOfPartKind(const Part& part) {
    const Meaning own = part.isNamedByProperties ? Meaning::None : meaningOfKind(part.name.kind);
    if (own != Meaning::None || part.content != PartContent::IntGrid) {
        return own;
    }
    return part.kindAliases.empty() ? own : meaningOfKind(part.kindAliases.back());
}

bool isInvisibleData(const Part& part) {
    return part.content == PartContent::Shapes || part.content == PartContent::IntGrid;
}

Evidence evidenceOfWeakName(Meaning meaning, bool isData) {
    if (meaning == Meaning::Wall) {
        return isData ? Evidence::Walls : Evidence::WallArt;
    }
    return meaning == Meaning::Platform && isData ? Evidence::Platforms : Evidence::Hint;
}

/// For a part whose kind says nothing. `classesDecide` is for a level that has a class for collisions.
Evidence evidenceOfLayer(const Part& part, Meaning layer, bool classesDecide) {
    if (part.layerFlag.value_or(false)) {
        return Evidence::Collides;
    }
    if (layer == Meaning::None || isPassable(layer)) {
        return layer == Meaning::None ? Evidence::Nothing : Evidence::Harmless;
    }
    const bool isOfUnknownClass = part.holdsObjects() && part.hasClass;
    if (isOfUnknownClass && (classesDecide || layer > Meaning::Wall)) {
        return Evidence::Harmless;
    }
    return layer == Meaning::Collision ? Evidence::Collides
                                       : evidenceOfWeakName(layer, isInvisibleData(part));
}

Evidence evidenceOf(const Part& part, bool classesDecide) {
    if (part.hasParallax || !part.layerFlag.value_or(true)) {
        return Evidence::RuledOut;
    }
    const Meaning kind = meaningOfPartKind(part);
    const Meaning layer = meaningOfLayer(part);
    const auto isMeant = [&](Meaning meaning, PartUse use) {
        return kind == meaning || (!isPassable(kind) && (layer == meaning || part.layerUse == use));
    };
    if (isMeant(Meaning::Ladder, PartUse::Ladder)) {
        return Evidence::Ladder;
    }
    const bool isOnlyDrawn =
        layer == Meaning::Backdrop && !part.layerFlag && (!part.holdsObjects() || part.isMarkedSolid);
    if (isOnlyDrawn || (isPassable(kind) && !part.isMarkedSolid)) {
        return Evidence::Harmless;
    }
    if (isMeant(Meaning::OneWay, PartUse::OneWay)) {
        return Evidence::OneWay;
    }
    if (part.isMarkedSolid || kind == Meaning::Collision) {
        return Evidence::Collides;
    }
    const bool isLayerFirm = layer == Meaning::Collision || part.layerFlag.value_or(false);
    if (kind == Meaning::None || (isPassable(layer) && !part.holdsObjects())) {
        return evidenceOfLayer(part, layer, classesDecide);
    }
    return isLayerFirm ? Evidence::Collides
                       : evidenceOfWeakName(kind, part.holdsObjects() || isInvisibleData(part));
}

Evidence evidenceOfStatedUse(PartUse use) {
    if (stopsThings(use)) {
        return use == PartUse::Solid ? Evidence::Collides : Evidence::OneWay;
    }
    return use == PartUse::Ladder ? Evidence::Ladder : Evidence::RuledOut;
}

/// What it becomes if it is not solid. Pictures without a class are scenery.
PartUse idleUseOf(const Part& part) {
    const bool isScenery = part.hasParallax || (part.content == PartContent::Pictures && !part.hasClass);
    return part.holdsObjects() && (!isScenery || part.points > 0) ? PartUse::Sensor : PartUse::LeftOut;
}

class Guesser {
public:
    explicit Guesser(SourceLevel& level) : level_(level) {
        const bool classesDecide = std::ranges::any_of(level.parts, [](const Part& part) {
            return part.holdsObjects() && part.hasClass && !part.isMarkedSolid && part.count > part.points &&
                   meaningOfKind(part.name.kind) == Meaning::Collision;
        });
        evidence_.reserve(level.parts.size());
        for (const Part& part : level.parts) {
            const bool isOnlyPoints = part.points > 0 && part.points == part.count;
            const Evidence evidence =
                part.statedUse ? evidenceOfStatedUse(*part.statedUse) : evidenceOf(part, classesDecide);
            evidence_.push_back(isOnlyPoints ? Evidence::RuledOut : evidence);
        }
        // A collision layer that is empty says that nothing collides.
        saysWhatCollides_ =
            has(Evidence::Collides) || std::ranges::any_of(level.definedNames, namesCollisions);
        isSettled_ = saysWhatCollides_ || has(Evidence::Walls);
    }

    void guess() {
        for (std::size_t i = 0; i < evidence_.size(); ++i) {
            Part& part = level_.parts[i];
            const Evidence evidence = evidence_[i];
            part.guess = part.statedUse.value_or(useFor(part, evidence));
            const bool isHunch =
                (evidence == Evidence::WallArt || evidence == Evidence::Hint) && !saysWhatCollides_;
            const bool isOutright = evidence == Evidence::RuledOut || evidence == Evidence::Ladder ||
                                    evidence == Evidence::OneWay;
            part.isGuessFirm = (isSettled_ && !isHunch) || isOutright;
        }
        const bool hasSolidGrid = std::ranges::any_of(level_.parts, [](const Part& part) {
            return part.content == PartContent::IntGrid && part.guess == PartUse::Solid;
        });
        if (!isSettled_ && !has(Evidence::WallArt) && !hasSolidGrid) {
            guessTileLayers();
        }
    }

private:
    bool has(Evidence evidence) const { return std::ranges::count(evidence_, evidence) > 0; }

    PartUse useFor(const Part& part, Evidence evidence) const {
        bool isSolid = false;
        switch (evidence) {
        case Evidence::Ladder:
            return PartUse::Ladder;
        case Evidence::OneWay:
            return PartUse::OneWay;
        case Evidence::Collides:
            return PartUse::Solid;
        case Evidence::Walls:
        case Evidence::Platforms:
            // Beside a collision layer, a value called "wall" in some other grid is only drawn.
            isSolid = !saysWhatCollides_ || part.holdsObjects() || meaningOfLayer(part) >= Meaning::Wall;
            break;
        case Evidence::WallArt:
        case Evidence::Hint:
            isSolid = !saysWhatCollides_;
            break;
        case Evidence::Nothing:
            isSolid = !isSettled_ && (part.holdsObjects() ? isLikelyWall(part) : isInvisibleData(part));
            break;
        case Evidence::Harmless:
        case Evidence::RuledOut:
            break;
        }
        return isSolid ? PartUse::Solid : idleUseOf(part);
    }

    static bool isLikelyWall(const Part& objects) {
        return !objects.hasClass &&
               (isInvisibleData(objects) || std::ranges::any_of(objects.layerAliases, soundsLikeGround));
    }

    /// The ground, or else every layer that is no decoration, or else the foreground.
    void guessTileLayers() {
        std::map<std::string_view, double> cellsInLayer;
        for (const Part& part : level_.parts) {
            cellsInLayer[part.name.layer] += static_cast<double>(part.count);
        }
        const auto makeSolid = [&](Evidence wanted, bool (*soundsRight)(std::string_view)) {
            for (std::size_t i = 0; i < evidence_.size(); ++i) {
                Part& part = level_.parts[i];
                const bool isFloor = cellsInLayer[part.name.layer] > 0.9 * level_.columns * level_.rows;
                if (!part.holdsObjects() && !isFloor && evidence_[i] == wanted &&
                    !isPassable(meaningOfPartKind(part)) &&
                    std::ranges::any_of(part.layerAliases, soundsRight)) {
                    part.guess = PartUse::Solid;
                }
            }
            return std::ranges::any_of(level_.parts, [](const Part& part) {
                return !part.holdsObjects() && part.guess == PartUse::Solid;
            });
        };
        // A level that draws its colliders as shapes uses its other tile layers as art.
        const bool hasDrawnWalls = std::ranges::any_of(level_.parts, [](const Part& part) {
            return part.content == PartContent::Shapes && !part.hasClass && part.guess == PartUse::Solid &&
                   meaningOfLayer(part) == Meaning::None;
        });
        if (!makeSolid(Evidence::Nothing, soundsLikeGround) && !hasDrawnWalls &&
            !makeSolid(Evidence::Nothing, [](std::string_view /*name*/) { return true; })) {
            makeSolid(Evidence::Harmless, soundsLikeForeground);
        }
    }

    SourceLevel& level_;
    /// For each part.
    std::vector<Evidence> evidence_;
    bool saysWhatCollides_ = false;
    /// Whatever says nothing of itself is not solid.
    bool isSettled_ = false;
};

StartRank startRankOfObject(const SourceObject& object) {
    return object.isText ? StartRank::None : startRankOf(object.className, object.name);
}

} // namespace

void guessUses(SourceLevel& level) {
    Guesser(level).guess();
}

bool standsApartFrom(PartUse layerUse, const Part& part) {
    const Meaning kind = meaningOfPartKind(part);
    if (layerUse == PartUse::LeftOut) {
        return false;
    }
    if (part.statedUse || kind == Meaning::Ladder || kind == Meaning::OneWay) {
        return true;
    }
    if (layerUse == PartUse::Sensor) {
        return part.guess == PartUse::Solid && kind >= Meaning::Collision;
    }
    return isPassable(kind) || (part.holdsObjects() && part.hasClass && !stopsThings(part.guess));
}

const SourceObject* startOf(const SourceLevel& level) {
    const SourceObject* best = nullptr;
    StartRank highest = StartRank::None;
    for (const SourceObject& object : level.objects) {
        if (object.isHero) {
            return &object;
        }
        if (const StartRank rank = startRankOfObject(object); rank > highest && !level.scene) {
            highest = rank;
            best = &object;
        }
    }
    return best;
}

const SourceObject* endOf(const SourceLevel& level) {
    const auto found = std::ranges::find_if(level.objects, [](const SourceObject& object) {
        return !object.isText && (isCalledEnd(object.className) || isCalledEnd(object.name));
    });
    return found != level.objects.end() ? &*found : nullptr;
}

const SourceObject* heroOf(const SourceLevel& level) {
    const SourceObject* start = startOf(level);
    const bool isFigure = start != nullptr && start->figures &&
                          (start->isHero || startRankOfObject(*start) == StartRank::Hero ||
                           level.parts[start->part].content == PartContent::Pictures);
    return isFigure ? start : nullptr;
}

} // namespace carom
