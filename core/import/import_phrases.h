#pragma once

#include "core/base/phrases.h"

/// The importers' messages.
namespace carom::phrases {

// clang-format off
// Refusals
inline constexpr Phrase needsImport{"needs-import", CAROM_TEXT("core", "This is a file of %1, and not yet a map. Import it first, in the editor or with carom-cli import.")};
inline constexpr Phrase unmergedLevel{"unmerged", CAROM_TEXT("core", "The file holds a merge conflict. Settle it first.")};
inline constexpr Phrase badXml{"bad-xml", CAROM_TEXT("core", "This is not valid XML: %1.")};
inline constexpr Phrase xmlCutOff{"cut-off", CAROM_TEXT("core", "The file is cut off: it ends before its XML does.")};
inline constexpr Phrase tooMuchXml{"too-many-values", CAROM_TEXT("core", "The file holds more than the limit of %1 XML elements, texts and attributes.")};
inline constexpr Phrase xmlTooDeep{"too-deep", CAROM_TEXT("core", "The XML is nested deeper than the limit of %1 levels.")};
inline constexpr Phrase inAttribute{"bad-attribute", CAROM_TEXT("core", "In \"%1\": %2")};
inline constexpr Phrase wrongTiledFile{"wrong-tiled-file", CAROM_TEXT("core", "Expected a Tiled %1, but this file holds a %2.")};
inline constexpr Phrase notOrthogonal{"orientation", CAROM_TEXT("core", "The map's orientation is %1, and Carom imports only orthogonal maps.")};
inline constexpr Phrase badBase64{"bad-layer-data", CAROM_TEXT("core", "The layer's data is not valid base64.")};
inline constexpr Phrase badCompression{"bad-layer-data", CAROM_TEXT("core", "The layer's %1 data is damaged, or holds more than its %2 cells.")};
inline constexpr Phrase badTileNumber{"bad-layer-data", CAROM_TEXT("core", "Expected a tile's number in the layer's data, but found \"%1\".")};
inline constexpr Phrase tooFewCells{"bad-layer-data", CAROM_TEXT("core", "The layer's size makes %1 cells, but its data holds only %2.")};
inline constexpr Phrase surplusCells{"bad-layer-data", CAROM_TEXT("core", "The layer's size makes %1 cells, but its data holds more.")};
inline constexpr Phrase badPoint{"bad-point", CAROM_TEXT("core", "Expected a point such as 16,-8, but found \"%1\".")};
inline constexpr Phrase expectedPair{"wrong-type", CAROM_TEXT("core", "Expected a list of two numbers, but found %1.")};
inline constexpr Phrase noLevels{"no-levels", CAROM_TEXT("core", "The project has no levels.")};
inline constexpr Phrase ldtkTooOld{"ldtk-too-old", CAROM_TEXT("core", "This file is from LDtk %1, and Carom reads 0.5 or later. Open it in a newer LDtk, and save it again.")};
inline constexpr Phrase noSuchLevel{"no-such-level", CAROM_TEXT("core", "There is no level called \"%1\". The levels are: %2.")};
inline constexpr Phrase onlyOneLevel{"no-such-level", CAROM_TEXT("core", "There is no level called \"%1\": only an LDtk project has levels to choose from.")};
inline constexpr Phrase noSuchPart{"no-such-name", CAROM_TEXT("core", "Nothing in this level is called \"%1\". It has: %2.")};
inline constexpr Phrase exportUpdatesNothing{"cannot-update", CAROM_TEXT("core", "This file is Carom's own export and holds a whole map, so it cannot update another. Import it as a new map.")};
inline constexpr Phrase exportTakesNoChoices{"nothing-to-choose", CAROM_TEXT("core", "This file is Carom's own export, so it takes no scale, level, view or names. Delete its layer \"carom\" in Tiled to import it as any other level.")};
inline constexpr Phrase nothingToChoose{"nothing-to-choose", CAROM_TEXT("core", "This file is in metres and all of it is solid, so it takes no scale, level, view or names.")};
inline constexpr Phrase notAPlainFile{"cannot-read", CAROM_TEXT("core", "The file cannot be read: it is not an ordinary file.")};
inline constexpr Phrase badImportedObject{"bad-object", CAROM_TEXT("core", "%1 cannot be imported at this scale: %2")};
inline constexpr Phrase updateLacksFiles{"missing-file", CAROM_TEXT("core", "The map was not updated, since without that file it would lose obstacles.")};
inline constexpr Phrase cannotUpdate{"cannot-update", CAROM_TEXT("core", "%1 The map was not updated, since what was added to it would be lost. Mend it, or add --replace.")};
inline constexpr Phrase levelGone{"level-gone", CAROM_TEXT("core", "The level that the map was imported from, then called \"%1\", is no longer in this file. Choose one with --level. The levels are: %2.")};
inline constexpr Phrase notAnImport{"not-an-import", CAROM_TEXT("core", "This file was not made by an import, so it cannot be updated. Choose another name, or add --replace to overwrite it.")};
inline constexpr Phrase otherSource{"other-source", CAROM_TEXT("core", "This map was imported from %1, not from %2. Add --update if that is the same level, or --replace to start afresh.")};
inline constexpr Phrase paintBlocksUpdate{"paint-would-be-lost", CAROM_TEXT("core", "The map was not updated: the level has outgrown the server's terrain and becomes boxes, so the cells painted in Carom would be lost. They number %1, the first at column %2, row %3. Paint them in the source and take them back in Carom, or import afresh (--replace).")};

// Limits
inline constexpr Phrase tooManyLayerCells{"too-many-cells", CAROM_TEXT("core", "The level, or its layers together, span more than the limit of %1 cells.")};
inline constexpr Phrase tooManyImported{"too-many-objects", CAROM_TEXT("core", "The import would pass the limit of %1 obstacles.")};
inline constexpr Phrase tooMuchDetail{"too-much-detail", CAROM_TEXT("core", "The import would pass the limit of %1 shapes, points and properties.")};
inline constexpr Phrase tooMuchText{"too-much-text", CAROM_TEXT("core", "The import would pass the limit of %1 MiB of names and properties.")};
inline constexpr Phrase tooManyParts{"too-many-parts", CAROM_TEXT("core", "The level has more than the limit of %1 layers and classes.")};
inline constexpr Phrase tooManyFiles{"too-many-files", CAROM_TEXT("core", "The level and the files that it names pass the limit of %1 files or %2 MiB.")};

// The report
inline constexpr Phrase missingTileset{"missing-tileset", CAROM_TEXT("core", "The tileset %1 is missing, so its tiles have no collision shapes, classes or alignment. %2")};
inline constexpr Phrase missingTemplate{"missing-template", CAROM_TEXT("core", "The template %1 is missing, so its objects have only what the map itself says. %2")};
inline constexpr Phrase missingProject{"missing-project", CAROM_TEXT("core", "The project %1 is missing, so IntGrid values have only their numbers. %2")};
inline constexpr Phrase missingClasses{"missing-classes", CAROM_TEXT("core", "The file %1 cannot be read, so classes lack their default properties. %2")};
inline constexpr Phrase otherLevels{"other-levels", CAROM_TEXT("core", "The level is %1. Other levels, left out: %2.")};
inline constexpr Phrase madeSolid{"made-solid", CAROM_TEXT("core", "Solid: %1.")};
inline constexpr Phrase madeSensors{"made-sensors", CAROM_TEXT("core", "Sensors, which are not exported: %1.")};
inline constexpr Phrase madeOneWay{"made-one-way", CAROM_TEXT("core", "One-way: %1.")};
inline constexpr Phrase madeLadders{"made-ladders", CAROM_TEXT("core", "Ladders: %1.")};
inline constexpr Phrase madeMarkers{"made-markers", CAROM_TEXT("core", "Markers: %1.")};
inline constexpr Phrase madeBodies{"made-bodies", CAROM_TEXT("core", "Loose bodies, which are not exported: %1.")};
inline constexpr Phrase pointsLeftOut{"points-left-out", CAROM_TEXT("core", "Points were left out, as at the map's first import. Choose a view, or import afresh, to make markers of: %1.")};
inline constexpr Phrase partsLeftOut{"left-out", CAROM_TEXT("core", "Left out: %1.")};
inline constexpr Phrase nothingSolid{"nothing-solid", CAROM_TEXT("core", "Nothing is solid.")};
inline constexpr Phrase imagesLeftOut{"images-left-out", CAROM_TEXT("core", "Scenery, since they are only pictures: %1.")};
inline constexpr Phrase propertiesLeftOut{"properties-left-out", CAROM_TEXT("core", "Only objects keep their properties. Left out are those of: %1.")};
inline constexpr Phrase noArea{"no-area", CAROM_TEXT("core", "Left out, since texts and flat shapes have no area: %1.")};
inline constexpr Phrase tileMarksLeftOut{"no-area", CAROM_TEXT("core", "Points and texts among the collision shapes of tiles were left out, in: %1.")};
inline constexpr Phrase tooManyPoints{"too-many-points", CAROM_TEXT("core", "Left out, since a polygon or polyline has more than %2 points: %1.")};
inline constexpr Phrase tooTangled{"too-tangled", CAROM_TEXT("core", "Left out, since a polygon crosses itself more than %2 times: %1.")};
inline constexpr Phrase tilesAsCodes{"tiles-as-codes", CAROM_TEXT("core", "These collision layers use several tiles, which the game may treat differently. Each can be chosen by its number: %1.")};
inline constexpr Phrase hiddenLayers{"hidden-layers", CAROM_TEXT("core", "Hidden in the source, and imported all the same: %1.")};
inline constexpr Phrase parallaxIgnored{"parallax", CAROM_TEXT("core", "Placed without their parallax: %1.")};
inline constexpr Phrase madePolygons{"made-polygons", CAROM_TEXT("core", "Ellipses and stretched capsules, made polygons: %1.")};
inline constexpr Phrase madeWalls{"made-walls", CAROM_TEXT("core", "Polylines, made walls %2 thick: %1.")};
inline constexpr Phrase untangled{"untangled", CAROM_TEXT("core", "Polygons that cross themselves, cut into pieces: %1.")};
inline constexpr Phrase cellsMadeBoxes{"cells-made-boxes", CAROM_TEXT("core", "The level is %1 × %2 cells and the server refuses a terrain of more than %3, so its solid cells became merged boxes: %4. Boxes stop a player's whole cube, and nothing keeps it inside the level.")};
inline constexpr Phrase offGrid{"off-grid", CAROM_TEXT("core", "Made boxes, since their cells are not square or lie off the terrain's grid: %1.")};
inline constexpr Phrase startMarked{"start-marked", CAROM_TEXT("core", "The start is at %1.")};
inline constexpr Phrase endMarked{"end-marked", CAROM_TEXT("core", "The end is at %1.")};
inline constexpr Phrase madeCharacter{"made-character", CAROM_TEXT("core", "The character is %1, and its speed is %2.")};
inline constexpr Phrase madeJumper{"made-character", CAROM_TEXT("core", "The character is %1, its speed is %2, and it jumps %3.")};
inline constexpr Phrase heroNarrowed{"hero-narrowed", CAROM_TEXT("core", "The hero is %1 wide, and was made narrower so that it can follow the level's ladders.")};
inline constexpr Phrase unityTerrainMoved{"unity-terrain-moved", CAROM_TEXT("core", "In Unity the terrain spans (0, 0) to %1. The server centres its cells on their coordinates and rounds towards zero, so for it the terrain spans %2 to %3.")};
inline constexpr Phrase notRecorded{"not-recorded", CAROM_TEXT("core", "With more than %1 obstacles, the map cannot be updated from its source later.")};

// Importing again
inline constexpr Phrase updated{"updated", CAROM_TEXT("core", "Obstacles changed: %1, added: %2, removed: %3. Objects added in Carom, kept: %4.")};
inline constexpr Phrase terrainUpdated{"terrain-updated", CAROM_TEXT("core", "The terrain is the source's new one, with any cells that were painted in Carom.")};
inline constexpr Phrase stillDeleted{"still-deleted", CAROM_TEXT("core", "Deleted in Carom, and not brought back: %1.")};
inline constexpr Phrase sourceWon{"source-won", CAROM_TEXT("core", "Moved or reshaped both in Carom and in the source, whose shape is taken: %1.")};
inline constexpr Phrase renumbered{"renumbered", CAROM_TEXT("core", "Given other ids than the source's, which were taken: %1.")};
inline constexpr Phrase levelShifted{"level-shifted", CAROM_TEXT("core", "The level's left or bottom edge has moved, so everything was shifted by %1.")};
inline constexpr Phrase paintLost{"paint-lost", CAROM_TEXT("core", "Cells painted in Carom that the new terrain does not have: %1.")};
inline constexpr Phrase paintPlaced{"paint-placed", CAROM_TEXT("core", "The source's cells are %1 wide and Carom's were %2, so painted cells were carried over by their position.")};
inline constexpr Phrase terrainResized{"terrain-resized", CAROM_TEXT("core", "The terrain was %1 × %2 cells in Carom, and is now %3 × %4, since the source's size has changed too.")};
inline constexpr Phrase cellsResized{"cells-resized", CAROM_TEXT("core", "The cell size was %1 in Carom, and is now the source's new one, %2.")};
inline constexpr Phrase anotherLevel{"another-level", CAROM_TEXT("core", "The map held the level %1, and now holds a different one, %2, with its start and end.")};
inline constexpr Phrase solidLayersGone{"solid-layers-gone", CAROM_TEXT("core", "Layers that were solid are gone from the source or empty, so the map has lost their cells and obstacles: %1. If one was renamed, choose it as solid under its new name.")};
inline constexpr Phrase guessesChanged{"guesses-changed", CAROM_TEXT("core", "Never chosen, and now guessed otherwise than at the last import: %1.")};
inline constexpr Phrase keptAgainstEvidence{"kept-against-evidence", CAROM_TEXT("core", "Kept as the map remembers them, though a new import would differ in what is solid: %1.")};
inline constexpr Phrase editedAndRemoved{"edited-and-removed", CAROM_TEXT("core", "Changed in Carom, but removed, since the source no longer has them: %1.")};
// clang-format on

} // namespace carom::phrases
