#include "core/import/unity/level/scene_reader.h"

#include "core/import/source/vocabulary.h"
#include "core/import/unity/level/players.h"
#include "core/import/unity/level/standing.h"
#include "core/import/unity/shapes/colliders_2d.h"
#include "core/import/unity/shapes/colliders_3d.h"
#include "core/import/unity/unity_limits.h"
#include "core/io/text_position.h"

namespace carom {
namespace phrases {
// clang-format off
constexpr Phrase inactiveColliders{"inactive-colliders", CAROM_TEXT("core", "Colliders left out, since they are inactive, disabled or only for the editor: %1.")};
constexpr Phrase unreadColliders{"unread-colliders", CAROM_TEXT("core", "Colliders whose shapes cannot be read, each left as a marker (%2): %1.")};
constexpr Phrase roughColliders{"rough-colliders", CAROM_TEXT("core", "Colliders whose shapes may differ from Unity's: %1.")};
constexpr Phrase layersIgnoredByPlayer{"ignored-layers", CAROM_TEXT("core", "Unity's collision matrix lets the player pass through these layers, which hold walls: %1. Make them sensors to keep them off the server.")};
// clang-format on
} // namespace phrases

namespace unity {
namespace {

/// What a part holds, besides its layer and its tag.
struct PartRole {
    std::string_view word;
    PartUse use = PartUse::Solid;
};

constexpr PartRole solidRole{"", PartUse::Solid};
constexpr PartRole oneWayRole{"one-way", PartUse::OneWay};
constexpr PartRole bodyRole{"body", PartUse::Solid};
constexpr PartRole triggerRole{"trigger", PartUse::Sensor};
constexpr PartRole cameraRole{"camera-bounds", PartUse::Sensor};
constexpr PartRole spawnRole{"spawn", PartUse::Sensor};

std::string sourceIdOf(const SceneObject& object) {
    const std::string own = std::to_string(static_cast<std::int64_t>(object.id));
    return object.instance != FileId{}
               ? std::to_string(static_cast<std::int64_t>(object.instance)) + "/" + own
               : own;
}

std::string assetNameOf(const SceneObject& standIn) {
    return standIn.asset != nullptr ? toUtf8(standIn.asset->path.filename()) : "";
}

bool isInPlay(const SceneObject& collider, const Node& node) {
    const bool isSimulated = !isCollider2D(collider.classId) || node.rigidbody2D == nullptr ||
                             (*node.rigidbody2D)["m_Simulated"].flag(true);
    // Unity makes no 2D shape of what is hidden by a scale of 0.
    const bool hasVanished = isCollider2D(collider.classId) && node.pose.matrix.x.length() == 0 &&
                             node.pose.matrix.y.length() == 0;
    return node.isActive && collider["m_Enabled"].flag(true) && isSimulated && !hasVanished;
}

bool isOnIsometricGrid(const Node& node) {
    return node.tilemap != nullptr && node.grid != nullptr && (*node.grid)["m_CellLayout"].integer() >= 2;
}

/// How it joins its composite: 0 not at all, 1 by merging, and more by cutting.
std::int64_t compositeOperationOf(const SceneObject& collider) {
    return std::max(collider["m_CompositeOperation"].integer(), collider["m_UsedByComposite"].integer());
}

class SceneReader {
public:
    SceneReader(const std::filesystem::path& path, std::string_view text, LevelBuilder& builder)
        : builder_(builder), project_(path, text, builder), scene_(expandScene(project_)), hierarchy_(scene_),
          colliders_(collidersInPlay()), is2D_(isMostly2D()), movers_(scene_, hierarchy_, is2D_),
          shapes3D_(project_) {}

    void read() {
        if (hierarchy_.nodes().empty() && !project_.scene().holdsSceneSettings()) {
            throw ReadFailure{{Message(phrases::notAScene)}};
        }
        if (movers_.player() != nullptr) {
            shapes2D_.player = planeOf(movers_.player()->pose.position);
            playerIgnores_ = project_.layersIgnoredBy(movers_.player()->layer(), is2D_);
        }
        for (const SceneObject* collider : colliders_) {
            addCollider(*collider, hierarchy_.nodeOf(*collider));
        }
        for (auto& [root, body] : bodies_) {
            addBody(*root, std::move(body));
        }
        for (const Node& node : hierarchy_.nodes()) {
            addUnreadContents(node);
        }
        placeStartAndEnd();
        SourceLevel& level = builder_.level;
        level.view = is2D_ && std::ranges::none_of(hierarchy_.nodes(), isOnIsometricGrid) ? LevelView::Side
                                                                                          : LevelView::Top;
        unread_.report(level.notes, phrases::unreadColliders, unreadCount_);
        rough_.report(level.notes, phrases::roughColliders);
        ignoredLayers_.report(level.notes, phrases::layersIgnoredByPlayer);
        if (inactive_ > 0) {
            level.notes.emplace_back(phrases::inactiveColliders, inactive_);
        }
    }

private:
    std::vector<const SceneObject*> collidersInPlay() {
        std::vector<const SceneObject*> found;
        for (const SceneObject& object : scene_.objects) {
            if ((!isCollider2D(object.classId) && !isCollider3D(object.classId)) || object.isRemoved ||
                hierarchy_.nodeOf(object).isRemoved) {
                continue;
            }
            if (isInPlay(object, hierarchy_.nodeOf(object))) {
                found.push_back(&object);
            } else {
                ++inactive_;
            }
        }
        return found;
    }

    /// One tilemap may be the whole of a level, beside a few stray 3D colliders.
    bool isMostly2D() const {
        std::ptrdiff_t lead = 0;
        for (const SceneObject* collider : colliders_) {
            const std::ptrdiff_t weight = collider->classId == ClassId::TilemapCollider2D ? 100 : 1;
            lead += isCollider2D(collider->classId) ? weight : -1;
        }
        return lead > 0;
    }

    Vec2 planeOf(Vector3 point) const {
        const Vec2 place = is2D_ ? point.fromTheSide() : point.fromAbove();
        return isOnTheMap(place) ? Vec2{roundFloat(place.x), roundFloat(place.z)} : Vec2{};
    }

    Footprint footprintOf(const SceneObject& collider, const Node& node) {
        if (node.unknownPlace != nullptr) {
            return {.doubt = ColliderDoubt::UnknownPlace, .asset = assetNameOf(*node.unknownPlace)};
        }
        if (isCollider2D(collider.classId) != is2D_) {
            return {.doubt = ColliderDoubt::OtherPhysics};
        }
        Footprint footprint =
            is2D_ ? shapes2D_.footprintOf(collider, node) : shapes3D_.footprintOf(collider, node);
        if (!isOnTheMap(footprint)) {
            return {.doubt = ColliderDoubt::OutOfRange};
        }
        if (!footprint.doubt && node.unknownScale != nullptr && !footprint.figures.empty()) {
            footprint.doubt = ColliderDoubt::ModelScale;
            footprint.asset = assetNameOf(*node.unknownScale);
        }
        for (const Figure& figure : footprint.figures) {
            builder_.budget.takeDetail(1 + figure.points.size());
        }
        return footprint;
    }

    void addCollider(const SceneObject& collider, const Node& node) {
        const bool isMember = node.composite != nullptr && node.composite != &collider &&
                              isCollider2D(collider.classId) && compositeOperationOf(collider) != 0;
        // A composite stands for its members, unless it has saved no outlines. It has the say on the rest.
        const SceneObject& owner = isMember ? *node.composite : collider;
        if (isMember && (hasSavedOutlines(owner) || !owner["m_Enabled"].flag(true))) {
            return;
        }
        const Node& ownerNode = hierarchy_.nodeOf(owner);
        const Node* mover = movers_.rootOf(node);
        const bool isTrigger = owner["m_IsTrigger"].flag();
        if (isTrigger && mover != nullptr && mover == movers_.player()) {
            return;
        }
        Footprint footprint = isMember && compositeOperationOf(collider) > 1
                                  ? Footprint{.doubt = ColliderDoubt::Unsupported}
                                  : footprintOf(collider, node);
        if (isTrigger || owner.boundsCamera) {
            add(node, sourceIdOf(collider), isTrigger ? triggerRole : cameraRole, std::move(footprint));
        } else if (mover == nullptr) {
            const PartRole role = solidRoleOf(owner, ownerNode, footprint);
            if (playerIgnores_.contains(node.layer())) {
                ignoredLayers_.add(project_.layerName(node.layer()));
            }
            add(node, sourceIdOf(collider), role, std::move(footprint));
        } else if (!footprint.figures.empty()) {
            join(bodies_[mover], std::move(footprint));
        } else if (mover != movers_.player()) {
            add(node, sourceIdOf(collider), bodyRole, std::move(footprint));
        }
    }

    /// Carom's one-way platforms face up. One that faces elsewhere stays solid, and is marked as a doubt.
    static PartRole solidRoleOf(const SceneObject& collider, const Node& node, Footprint& footprint) {
        if (node.effector == nullptr || !collider["m_UsedByEffector"].flag() ||
            !(*node.effector)["m_Enabled"].flag(true) || !(*node.effector)["m_UseOneWay"].flag(true)) {
            return solidRole;
        }
        const double offset = (*node.effector)["m_RotationalOffset"].number();
        const Vec2 up = node.pose.axes.y.fromTheSide();
        constexpr double steepest = 0.5;
        if (std::isfinite(offset) && rotated(up, directionAt(std::remainder(offset, 360.0))).z > steepest) {
            return oneWayRole;
        }
        if (!footprint.doubt && !footprint.figures.empty()) {
            footprint.doubt = ColliderDoubt::SlantedOneWay;
        }
        return solidRole;
    }

    static void join(Footprint& body, Footprint part) {
        std::ranges::move(part.figures, std::back_inserter(body.figures));
        if (body.height && part.height) {
            part.height = {std::min(body.height->min, part.height->min),
                           std::max(body.height->max, part.height->max)};
        }
        body.height = part.height;
        if (!body.doubt) {
            body.doubt = part.doubt;
            body.asset = std::move(part.asset);
        }
    }

    void addBody(const Node& root, Footprint footprint) {
        SourceObject object = objectFor(root, sourceIdOf(*root.object), bodyRole);
        object.isDynamic = true;
        object.isHero = &root == movers_.player();
        if (const SceneObject* body = is2D_ ? root.rigidbody2D : root.rigidbody) {
            object.mass = (*body)["m_Mass"].number(1);
            object.gravityScale = (*body)["m_GravityScale"].number(1);
        }
        if (object.isHero) {
            playerFeet_ = footprint.height ? std::optional(footprint.height->min) : std::nullopt;
            playerPlace_ = extentOf(footprint.figures).centre();
        }
        addShaped(std::move(object), std::move(footprint));
    }

    /// For what may hold colliders that no text shows.
    void addUnreadContents(const Node& node) {
        const SceneObject& object = *node.object;
        if (!node.isActive || node.isRemoved) {
            return;
        }
        if (object.lacksComponent) {
            add(node, sourceIdOf(object), solidRole, {.doubt = ColliderDoubt::LostComponent});
        } else if (object.standIn == StandIn::Root &&
                   (!object.asset->isModel || object.asset->hasColliders) &&
                   (movers_.player() == nullptr || movers_.rootOf(node) != movers_.player())) {
            add(node, sourceIdOf(object), solidRole,
                {.doubt = object.asset->isModel ? ColliderDoubt::ModelMesh : ColliderDoubt::MissingPrefab,
                 .asset = assetNameOf(object)});
        }
    }

    std::size_t partFor(const std::string& layer, const std::string& tag, const PartRole& role) {
        const std::string word(role.word);
        const std::string kind = tag.empty() || word.empty() ? tag + word : tag + "-" + word;
        auto [entry, isNew] = parts_.try_emplace({layer, kind});
        if (!isNew) {
            return entry->second;
        }
        Part part{.name = {layer, ""},
                  .content = PartContent::Shapes,
                  .layerAliases = {layer},
                  .kindAliases = {tag.empty() ? "Untagged" : tag, word}};
        const auto isCalled = [&](Meaning meaning) {
            return is2D_ && (meaningOfKind(tag) == meaning || meaningOfLayerName(layer) == meaning);
        };
        part.statedUse = role.use;
        if (role.word == triggerRole.word && isCalled(Meaning::Ladder)) {
            part.statedUse = PartUse::Ladder;
        } else if (role.word == solidRole.word && isCalled(Meaning::OneWay)) {
            part.statedUse = PartUse::OneWay;
        }
        part.isSolidOnlyByKind = part.statedUse != PartUse::Solid;
        return entry->second = builder_.partOf(part, kind);
    }

    /// Its type is its tag, or else its layer, or else its name.
    SourceObject objectFor(const Node& node, std::string from, const PartRole& role) {
        const std::string layer = project_.layerName(node.layer());
        const std::string tag(node.tag());
        SourceObject object;
        object.part = partFor(layer, tag, role);
        object.from = std::move(from);
        object.name = node.name();
        object.className = node.layer() != 0 ? layer : withoutCopyNumber(object.name);
        object.className = tag.empty() ? object.className : tag;
        builder_.budget.takeText(object.className.size());
        return object;
    }

    void add(const Node& node, std::string from, const PartRole& role, Footprint footprint) {
        if (!footprint.figures.empty()) {
            addShaped(objectFor(node, std::move(from), role), std::move(footprint));
        } else if (footprint.doubt) {
            // A marker and the obstacle that it may become later are two objects.
            SourceObject marker = objectFor(node, from + "?", role);
            marker.className = unreadColliderType;
            marker.place = Affine::moving(planeOf(node.pose.position));
            if (role.use == PartUse::Sensor) {
                builder_.setProperty(marker.properties, std::string(triggerProperty), CustomValue(true));
            }
            if (!is2D_ && isOnTheMap(node.pose.position.fromTheSide())) {
                builder_.setProperty(marker.properties, "y", CustomValue(roundFloat(node.pose.position.y)));
            }
            recordDoubt(marker, footprint, unread_);
            ++unreadCount_;
            builder_.add(std::move(marker));
        }
    }

    void addShaped(SourceObject object, Footprint footprint) {
        if (footprint.doubt) {
            recordDoubt(object, footprint, rough_);
        }
        object.height = footprint.height;
        object.figures = std::make_shared<const std::vector<Figure>>(std::move(footprint.figures));
        builder_.add(std::move(object));
    }

    void recordDoubt(SourceObject& object, const Footprint& footprint, NameList& names) {
        const std::string key(colliderDoubtKeys.at(static_cast<std::size_t>(*footprint.doubt)));
        builder_.setProperty(object.properties, std::string(doubtProperty), CustomValue(key));
        if (!footprint.asset.empty()) {
            builder_.setProperty(object.properties, "asset", CustomValue(withValidUtf8(footprint.asset)));
        }
        names.add(object.name.empty() ? object.from : withoutCopyNumber(object.name));
    }

    /// Makes a marker of each spawn point, and returns the likeliest to be the player's.
    const Node* addSpawnPoints() {
        const Node* best = nullptr;
        SpawnRank highest = SpawnRank::Others;
        for (const Node& node : hierarchy_.nodes()) {
            const SpawnRank rank = spawnRankOf(node);
            if (rank == SpawnRank::None || movers_.rootOf(node) != nullptr) {
                continue;
            }
            SourceObject marker = objectFor(node, sourceIdOf(*node.object), spawnRole);
            marker.className = "spawn";
            marker.place = Affine::moving(planeOf(node.pose.position));
            builder_.add(std::move(marker));
            best = rank > highest ? &node : best;
            highest = std::max(highest, rank);
        }
        return best;
    }

    void placeStartAndEnd() {
        const Node* spawn = addSpawnPoints();
        SourceLevel& level = builder_.level;
        if (const Node* start = movers_.player() != nullptr ? movers_.player() : spawn) {
            const Vec2 place = playerPlace_.value_or(planeOf(start->pose.position));
            const double feet = playerFeet_.value_or(
                isOnTheMap(start->pose.position.fromTheSide()) ? start->pose.position.y : 0);
            level.scene = {place, is2D_ ? std::nullopt : std::optional(floorUnder(level, place, feet)),
                           start->name()};
        } else {
            level.scene = freeStartIn(level);
        }
        const auto finish = std::ranges::find_if(hierarchy_.nodes(), [](const Node& node) {
            return node.isActive && !node.isRemoved && node.tag() == "Finish";
        });
        if (finish != hierarchy_.nodes().end()) {
            level.scene->end = planeOf(finish->pose.position);
            level.scene->endName = finish->name();
        }
    }

    LevelBuilder& builder_;
    Project project_;
    ExpandedScene scene_;
    Hierarchy hierarchy_;
    std::size_t inactive_ = 0;
    std::vector<const SceneObject*> colliders_;
    bool is2D_;
    Movers movers_;
    Colliders2D shapes2D_;
    Colliders3D shapes3D_;

    std::map<PartName, std::size_t> parts_;
    /// By their roots, whose addresses are in the scene's order.
    std::map<const Node*, Footprint> bodies_;
    std::optional<Vec2> playerPlace_;
    std::optional<double> playerFeet_;
    NameList unread_;
    std::size_t unreadCount_ = 0;
    NameList rough_;
    std::set<std::int64_t> playerIgnores_;
    NameList ignoredLayers_;
};

} // namespace

void readScene(const std::filesystem::path& path, std::string_view text, LevelBuilder& builder) {
    builder.level.name = withValidUtf8(toUtf8(path.stem()));
    SceneReader(path, text, builder).read();
}

} // namespace unity
} // namespace carom
