# Go builds the package from its source, so that is what is installed.
file(GLOB go_sources CONFIGURE_DEPENDS *.go)
list(FILTER go_sources EXCLUDE REGEX "_test\\.go$")
install(FILES go.mod ${go_sources} DESTINATION ${CMAKE_INSTALL_DATADIR}/carom/go)
