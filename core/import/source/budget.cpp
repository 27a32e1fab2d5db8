#include "core/import/source/budget.h"

#include "core/base/limits.h"
#include "core/import/import_phrases.h"
#include "core/io/json_value.h"

namespace carom {

void ImportBudget::takeCells(double count) {
    cells_ += count;
    if (cells_ > limits::importedCells) {
        throw ReadFailure{{Message(phrases::tooManyLayerCells, limits::importedCells)}};
    }
}

void ImportBudget::takeObject() {
    if (++objects_ > limits::importedObjects) {
        throw ReadFailure{{Message(phrases::tooManyImported, limits::importedObjects)}};
    }
}

void ImportBudget::takeDetail(std::size_t count) {
    details_ += count;
    if (details_ > limits::importedDetails) {
        throw ReadFailure{{Message(phrases::tooMuchDetail, limits::importedDetails)}};
    }
}

void ImportBudget::takeText(std::size_t bytes) {
    textBytes_ += bytes;
    if (textBytes_ > limits::importedTextBytes) {
        throw ReadFailure{{Message(phrases::tooMuchText, limits::importedTextBytes >> 20U)}};
    }
}

void ImportBudget::takeProperty(const std::string& name, const CustomValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    takeDetail(1);
    takeText(name.size() + (text != nullptr ? text->size() : 0));
}

} // namespace carom
