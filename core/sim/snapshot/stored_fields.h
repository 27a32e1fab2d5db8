#pragma once

#include "core/sim/snapshot/snapshot.h"

/// The one list of each struct's fields, for writing a snapshot, reading it, and fingerprinting a world.
/// A list stops compiling when its struct gains or loses a field. Name the field here, in the struct's order,
/// and follow "Add to the state" in docs/contributing.md.
namespace carom::stored {

/// Defines withFields(value, visit), which returns visit(fields...).
#define CAROM_STORED_FIELDS(Type, ...)                                                                       \
    template <class Visit>                                                                                   \
    auto withFields(const Type& whole, const Visit& visit) {                                                 \
        const auto& [__VA_ARGS__] = whole;                                                                   \
        return visit(__VA_ARGS__);                                                                           \
    }

// A snapshot holds these.
CAROM_STORED_FIELDS(RunSnapshot, state, collisions, crossings)
CAROM_STORED_FIELDS(State, frame, bodies, characters, platforms, warmStart, insideSensors, sleep, game,
                    switchedOff, made)
CAROM_STORED_FIELDS(Body, position, velocity, id, definition, calmFrames, settledFrames, restFrames, piled,
                    grounded, atCeiling, stuck, asleep)
CAROM_STORED_FIELDS(CharacterState, body, groundNormal, carrier, coyoteFrames, base, bodyCarry, jumpHeld,
                    bufferFrames, mayCutJump, grip, passesAbove)
CAROM_STORED_FIELDS(PlatformState, framesWaited, headStart, velocity, waiting)
CAROM_STORED_FIELDS(PairKey, mover, otherIsFixed, other, part)
CAROM_STORED_FIELDS(WarmStartImpulse, key, normal, tangent)
CAROM_STORED_FIELDS(SleepState, sleepers, warmStart, stamp)
CAROM_STORED_FIELDS(Sleeper, body, since)
CAROM_STORED_FIELDS(GameState, score, ending, cause, lastFrame, born, clocks, guns, vitals, touching)
CAROM_STORED_FIELDS(EndCause, kind, character, match)
CAROM_STORED_FIELDS(SpawnerClock, frames, made)
CAROM_STORED_FIELDS(GunClock, spawner, character, frames)
CAROM_STORED_FIELDS(Vitals, body, hitPoints, safeUntil)
CAROM_STORED_FIELDS(RuleMatch, rule, a, b)
CAROM_STORED_FIELDS(Collision, body, other, time, point, normal)
CAROM_STORED_FIELDS(CrossingDetail, body, other, entered, time, point, position)
CAROM_STORED_FIELDS(Vec2, x, z)
CAROM_STORED_FIELDS(Cell, column, row)

/// The last value of each enum that a snapshot holds.
constexpr Grip lastOf(Grip /*any*/) {
    return Grip::Leaping;
}
constexpr Ending lastOf(Ending /*any*/) {
    return Ending::Lost;
}
constexpr EndCause::Kind lastOf(EndCause::Kind /*any*/) {
    return EndCause::Kind::LeftArea;
}

// These only go into a world's fingerprint.
CAROM_STORED_FIELDS(WorldSettings, gravity, tickRate, motion, substeps, broadphase, gridCellSize,
                    touchingCounts, seed, playerRadius)
CAROM_STORED_FIELDS(Surface, restitution, friction, layer, collidesWith, oneWay, sensor, ladder)
CAROM_STORED_FIELDS(Controller, kind, speed, jumpSpeed, acceleration, maxSlope, coyoteTime, stepHeight,
                    dropThrough, jumpBuffer, jumpCut, climbSpeed)
CAROM_STORED_FIELDS(Fixture, party, surface)
CAROM_STORED_FIELDS(FixedPiece, convex, fixture)
CAROM_STORED_FIELDS(BodyDefinition, id, key, collider, position, velocity, surface, mass, gravityScale,
                    response, controller, type, hitPoints, scale)
CAROM_STORED_FIELDS(PlatformDefinition, id, key, collider, surface, path)
CAROM_STORED_FIELDS(Path, points, speed, mode)
CAROM_STORED_FIELDS(GameDefinition, spawners, rules, obstacleTypes, terrainType, area, bodyLimit, ids)
CAROM_STORED_FIELDS(SpawnerDefinition, id, settings, pattern, firstSize, sizes)
CAROM_STORED_FIELDS(Spawner, kind, area, interval, atStart, minScale, maxScale, minSpeed, maxSpeed, spread,
                    hueRange, rateGrowth, speedGrowth)
CAROM_STORED_FIELDS(RuleDefinition, a, b, effects, needsCrush, place)
CAROM_STORED_FIELDS(Effects, remove, damage, score, invulnerable, ending)
CAROM_STORED_FIELDS(SpawnedIds, first, spawners)
CAROM_STORED_FIELDS(MadeIds, first, definitions)
CAROM_STORED_FIELDS(Aabb, min, max)
CAROM_STORED_FIELDS(Disc, centre, radius)
CAROM_STORED_FIELDS(Edge, start, normal)

#undef CAROM_STORED_FIELDS

} // namespace carom::stored
