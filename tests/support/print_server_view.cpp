#include "core/base/text.h"
#include "core/checks/check_context.h"
#include "core/import/map_loader.h"

#include <iostream>

/// Prints the areas that the server view draws for a map, so that Go can be asked about them: first where
/// a centre can be at all, then each box in which it cannot.
int main(int /*argc*/, char** argv) try {
    using namespace carom;
    const Map map = loadMap(argv[1]).value().map;
    const ReferenceRules rules(compileServerMap(map).value());
    const CheckContext site(map, rules);
    const auto print = [](const Aabb& box) {
        for (const double coordinate : {box.min.x, box.min.z, box.max.x, box.max.z}) {
            std::cout << formatNumber(coordinate) << ' ';
        }
        std::cout << '\n';
    };
    print(site.area());
    for (const Solid& solid : site.solids()) {
        print(solid.keepOut);
    }
} catch (const std::exception&) {
    return 1;
}
