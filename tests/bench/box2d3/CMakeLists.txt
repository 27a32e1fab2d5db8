# In a folder of its own, because both versions of Box2D give their package and target one name.
find_package(box2d3 3.1 QUIET CONFIG NAMES box2d)
if(box2d3_FOUND)
    add_library(box2d3_engine STATIC box2d3_engine.cpp)
    target_link_libraries(box2d3_engine PRIVATE carom_core box2d::box2d)
    target_compile_definitions(box2d3_engine INTERFACE CAROM_HAS_BOX2D3)
endif()
