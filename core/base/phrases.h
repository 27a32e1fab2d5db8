#pragma once

#include "core/base/message.h"

/// The core's messages. Codes are public: scripts match on them.
namespace carom::phrases {

// clang-format off
inline constexpr Phrase atPosition{"at-position", CAROM_TEXT("core", "line %1, column %2")};

// Files
inline constexpr Phrase cannotRead{"cannot-read", CAROM_TEXT("core", "The file cannot be read: %1.")};
inline constexpr Phrase cannotWrite{"cannot-write", CAROM_TEXT("core", "The file cannot be written: %1.")};
inline constexpr Phrase fileTooLarge{"file-too-large", CAROM_TEXT("core", "The file is larger than the limit of %1 MiB.")};
inline constexpr Phrase notSynced{"not-synced", CAROM_TEXT("core", "The file was written, but the disk did not confirm it, so a power cut could undo that: %1.")};
inline constexpr Phrase imageTooLarge{"image-too-large", CAROM_TEXT("core", "The image is %1 × %2 pixels, and Carom draws at most %3 along a side.")};
inline constexpr Phrase outOfMemory{"out-of-memory", CAROM_TEXT("core", "There is not enough memory.")};

// JSON
inline constexpr Phrase emptyFile{"empty-file", CAROM_TEXT("core", "The file is empty.")};
inline constexpr Phrase notUtf8{"not-utf8", CAROM_TEXT("core", "The text is not UTF-8. Save the file again with the UTF-8 encoding.")};
inline constexpr Phrase cutOff{"cut-off", CAROM_TEXT("core", "The file is cut off: it ends before its JSON does.")};
inline constexpr Phrase trailingComma{"trailing-comma", CAROM_TEXT("core", "JSON allows no trailing comma before a closing bracket. Remove the comma.")};
inline constexpr Phrase badJson{"bad-json", CAROM_TEXT("core", "This is not valid JSON: %1.")};
inline constexpr Phrase tooDeep{"too-deep", CAROM_TEXT("core", "The JSON is nested deeper than the limit of %1 levels.")};
inline constexpr Phrase tooManyKeys{"too-many-keys", CAROM_TEXT("core", "One JSON object has more than the limit of %1 keys.")};
inline constexpr Phrase tooManyValues{"too-many-values", CAROM_TEXT("core", "The file holds more than the limit of %1 JSON values.")};
inline constexpr Phrase expectedObject{"wrong-type", CAROM_TEXT("core", "Expected an object in braces, but found %1.")};
inline constexpr Phrase expectedList{"wrong-type", CAROM_TEXT("core", "Expected a list, but found %1.")};
inline constexpr Phrase expectedText{"wrong-type", CAROM_TEXT("core", "Expected text in quotes, but found %1.")};
inline constexpr Phrase expectedNumber{"wrong-type", CAROM_TEXT("core", "Expected a number, but found %1.")};
inline constexpr Phrase expectedInteger{"wrong-type", CAROM_TEXT("core", "Expected a whole number that fits 64 bits, but found %1.")};
inline constexpr Phrase expectedFlag{"wrong-type", CAROM_TEXT("core", "Expected true or false, but found %1.")};
inline constexpr Phrase expectedChoice{"unknown-choice", CAROM_TEXT("core", "Expected one of %1, but found %2.")};
inline constexpr Phrase missingKey{"missing-key", CAROM_TEXT("core", "The key \"%1\" is missing.")};
inline constexpr Phrase conflictingKeys{"conflicting-keys", CAROM_TEXT("core", "Give either \"%1\" or \"%2\", not both.")};
inline constexpr Phrase tooManyItems{"too-many-items", CAROM_TEXT("core", "The list is longer than the limit of %1 items.")};

// Maps
inline constexpr Phrase notAMap{"not-a-map", CAROM_TEXT("core", "This JSON is not a map: it has no \"obstacles\", \"terrain\", \"startPoint\" or \"carom\" key.")};
inline constexpr Phrase newerFormat{"newer-format", CAROM_TEXT("core", "The map is in format %1, and this Carom reads formats up to %2. Open it with a newer Carom.")};
inline constexpr Phrase outOfRange{"out-of-range", CAROM_TEXT("core", "%1 is out of range: it must be from %2 to %3.")};
inline constexpr Phrase tooManyObjects{"too-many-objects", CAROM_TEXT("core", "A map can hold at most %1 objects.")};
inline constexpr Phrase tooManyCells{"too-many-cells", CAROM_TEXT("core", "A terrain can hold at most %1 cells.")};
inline constexpr Phrase tooManyLayers{"too-many-layers", CAROM_TEXT("core", "A map can use at most %1 collision layers.")};
inline constexpr Phrase tooManyRules{"too-many-rules", CAROM_TEXT("core", "A map can hold at most %1 rules.")};
inline constexpr Phrase badPolygon{"bad-polygon", CAROM_TEXT("core", "A polygon needs 3 to %1 points, an area, and edges that do not cross or touch each other.")};
inline constexpr Phrase badMask{"bad-mask", CAROM_TEXT("core", "A mask needs rows of equal length, made of \"#\" and \".\", with at least one \"#\" and at most %1 pixels.")};
inline constexpr Phrase yForZ{"y-for-z", CAROM_TEXT("core", "The plane's axes are x and z, but this has a y and no z. Write z for the axis that runs up the screen.")};
inline constexpr Phrase badColour{"bad-colour", CAROM_TEXT("core", "Expected a colour such as \"#ff8a65\", but found %1.")};
inline constexpr Phrase badDigest{"bad-digest", CAROM_TEXT("core", "Expected %1 hexadecimal digits, but found %2.")};
inline constexpr Phrase expectedBounds{"wrong-type", CAROM_TEXT("core", "Expected a list of four numbers, but found %1.")};
inline constexpr Phrase staleBounds{"stale-bounds", CAROM_TEXT("core", "The bounds of obstacle %1 do not match its shape. Carom uses the shape, and saving mends the bounds.")};
inline constexpr Phrase unknownKey{"unknown-key", CAROM_TEXT("core", "This key means nothing here. The keys are %1.")};

// What the server would refuse, crash on or misread
inline constexpr Phrase serverRefusesBom{"server-syntax", CAROM_TEXT("core", "The server refuses this file because it starts with a byte-order mark. Saving or exporting mends it.")};
inline constexpr Phrase serverRefusesComment{"server-syntax", CAROM_TEXT("core", "The server refuses this file because it has a comment. Saving keeps the text of comments as notes, and exporting leaves it out.")};
inline constexpr Phrase serverRefusesValue{"server-syntax", CAROM_TEXT("core", "The server refuses this file because %1 is written as %2. Saving or exporting mends it.")};
inline constexpr Phrase serverRefusesValues{"server-syntax", CAROM_TEXT("core", "The server refuses this file because of how %3 values are written, the first being %1, written as %2. Saving or exporting mends them.")};
inline constexpr Phrase fullTypeRefusesValue{"server-syntax", CAROM_TEXT("core", "The plain loader skips \"version\" and both points. Only a server that decodes the full map type refuses this file because %1 is written as %2. Saving or exporting mends it.")};
inline constexpr Phrase fullTypeRefusesValues{"server-syntax", CAROM_TEXT("core", "The plain loader skips \"version\" and both points. Only a server that decodes the full map type refuses this file because of how %3 values are written, the first being %1, written as %2. Saving or exporting mends them.")};
inline constexpr Phrase unityTerrain{"unity-terrain", CAROM_TEXT("core", "The server would silently drop this Unity export's terrain of %1 × %2 cells. Saving or exporting writes it in the form that the server reads.")};

// Editing
inline constexpr Phrase cancelled{"cancelled", CAROM_TEXT("core", "The work was cancelled.")};
inline constexpr Phrase nothingToPaste{"nothing-to-paste", CAROM_TEXT("core", "The clipboard holds no objects to paste.")};
inline constexpr Phrase nothingToSplit{"nothing-to-split", CAROM_TEXT("core", "None of these objects has more than one shape.")};
inline constexpr Phrase idTaken{"id-taken", CAROM_TEXT("core", "Another object already has the id %1.")};
inline constexpr Phrase maskTurnsByQuarters{"mask-angle", CAROM_TEXT("core", "A mask can be turned only by quarter turns.")};
inline constexpr Phrase maskImageTooLarge{"bad-mask", CAROM_TEXT("core", "The image is %1 × %2 pixels, and a mask can have at most %3.")};
inline constexpr Phrase maskImageClear{"bad-mask", CAROM_TEXT("core", "The image has no pixel that is more than half opaque, so its mask would be empty.")};

// Recordings
inline constexpr Phrase notARecording{"not-a-recording", CAROM_TEXT("core", "This is not a recording: it has no \"recording\" key. Make one with simulate --record, or in the editor.")};
inline constexpr Phrase newerRecording{"newer-format", CAROM_TEXT("core", "The recording is in format %1, and this Carom reads formats up to %2. Open it with a newer Carom.")};
inline constexpr Phrase recordingTooLong{"recording-too-long", CAROM_TEXT("core", "A recording can hold at most %1 frames.")};
inline constexpr Phrase badPrint{"bad-print", CAROM_TEXT("core", "Expected a hash of 16 hexadecimal digits, and perhaps a colon and up to 32 more, but found %1.")};
inline constexpr Phrase wrongPrintCount{"wrong-print-count", CAROM_TEXT("core", "A recording up to frame %1 needs a hash for each frame from 0, which makes %2, but this has %3.")};

// Outputs
inline constexpr Phrase overwritesSource{"overwrites-source", CAROM_TEXT("core", "The output would replace the file that it is made from. Choose another name.")};
inline constexpr Phrase overwritesImport{"overwrites-source", CAROM_TEXT("core", "The map was imported from this file, so nothing may replace it. Choose another name.")};
inline constexpr Phrase overwritesImage{"overwrites-source", CAROM_TEXT("core", "This file is one of the map's images, so nothing may replace it. Choose another name.")};
inline constexpr Phrase outputExists{"output-exists", CAROM_TEXT("core", "%1 Choose another name, or add --replace to overwrite it.")};
inline constexpr Phrase holdsSavedMap{"holds", CAROM_TEXT("core", "This file is a saved map.")};
inline constexpr Phrase holdsServerMap{"holds", CAROM_TEXT("core", "This file is a server map that Carom did not export.")};
inline constexpr Phrase holdsExport{"holds", CAROM_TEXT("core", "This file is an export.")};
inline constexpr Phrase holdsRecording{"holds", CAROM_TEXT("core", "This file is a recording of the map \"%1\".")};
inline constexpr Phrase holdsLevel{"holds", CAROM_TEXT("core", "This file is a level of %1.")};
inline constexpr Phrase holdsOther{"holds", CAROM_TEXT("core", "This file holds something else.")};

// Export
inline constexpr Phrase tooManyBoxes{"too-many-boxes", CAROM_TEXT("core", "The export would pass the limit of %1 boxes at obstacle %2. Raise the tolerance.")};
inline constexpr Phrase bodiesLeftOut{"bodies-left-out", CAROM_TEXT("core", "Bodies left out, since the server has none: %1.")};
inline constexpr Phrase sensorsLeftOut{"sensors-left-out", CAROM_TEXT("core", "Sensors left out, since the server would make them solid: %1.")};
inline constexpr Phrase oneWayMadeSolid{"one-way-made-solid", CAROM_TEXT("core", "One-way platforms that are solid from every side on the server: %1.")};
inline constexpr Phrase pathsLeftOut{"paths-left-out", CAROM_TEXT("core", "Moving platforms that stand still on the server: %1.")};
inline constexpr Phrase shapesMadeBoxes{"shapes-made-boxes", CAROM_TEXT("core", "Shapes turned into boxes: %1. Boxes made of them: %2.")};
inline constexpr Phrase propertiesNotExported{"properties-left-out", CAROM_TEXT("core", "Custom properties left out, since the server reads none: %1.")};
inline constexpr Phrase unknownKeysLeftOut{"unknown-keys-left-out", CAROM_TEXT("core", "Unknown keys left out, since a strict server would refuse them: %1.")};
inline constexpr Phrase idsDoubled{"duplicate-id", CAROM_TEXT("core", "Ids that several obstacles share, so that the server's verdicts cannot tell them apart: %1.")};
// clang-format on

} // namespace carom::phrases
