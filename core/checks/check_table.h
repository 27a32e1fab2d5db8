#pragma once

#include "core/checks/check.h"

#include <array>

namespace carom {

// Every check, by the name of the Check that its file in rules/ defines. Value checks run first and then the
// others, each in this order, which is also the order in which their problems are listed.
// clang-format off
#define CAROM_CHECKS(CHECK) \
    CHECK(conflictCheck) \
    CHECK(terrainCheck) \
    CHECK(invertedBoundsCheck) \
    CHECK(duplicateIdCheck) \
    CHECK(unknownKeyCheck) \
    CHECK(guessedSolidsCheck) \
    CHECK(colliderDoubtCheck) \
    CHECK(floorCheck) \
    CHECK(endpointCheck) \
    CHECK(blockedMarkerCheck) \
    CHECK(doorwayCheck) \
    CHECK(reachCheck) \
    CHECK(diagonalLeakCheck) \
    CHECK(thinWallCheck) \
    CHECK(heightCheck) \
    CHECK(narrowGapCheck) \
    CHECK(seamCheck) \
    CHECK(needlessObstacleCheck) \
    CHECK(outsideTerrainCheck) \
    CHECK(coarseExportCheck) \
    CHECK(ladderCheck) \
    CHECK(bodyCheck) \
    CHECK(gameCheck)
// clang-format on

#define CAROM_DECLARE_CHECK(name) extern const Check name;
CAROM_CHECKS(CAROM_DECLARE_CHECK)
#undef CAROM_DECLARE_CHECK

#define CAROM_LIST_CHECK(name) &(name),
inline constexpr std::array allChecks{CAROM_CHECKS(CAROM_LIST_CHECK)};
#undef CAROM_LIST_CHECK

} // namespace carom
