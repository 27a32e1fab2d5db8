# Writes NAME.1 from NAME.1.in. The options and commands come from the program's --help, so they cannot drift.
cmake_minimum_required(VERSION 3.25)

# The pages are in English, whatever the language of the machine that builds them.
set(ENV{LC_ALL} C.UTF-8)

function(rewrite pattern replacement)
    string(REGEX REPLACE "${pattern}" "${replacement}" text "${text}")
    set(text "${text}" PARENT_SCOPE)
endfunction()

# Turns the lists that follow the usage in a help text of CLI11 or Qt into roff.
function(options_in text result)
    string(FIND "${text}" "\n\n" end_of_usage)
    string(SUBSTRING "${text}" ${end_of_usage} -1 text)
    rewrite("\nSubcommands:\n.*" "\n")
    rewrite("\n(Positionals|Arguments|Options):\n" "\n")

    # Put each entry on one line, with a tab after its term. A term that nearly fills its column has one space.
    rewrite("\n   +" "  ")
    rewrite("\n  (([^\n ]+ )*[^\n ]+)  +" "\n\\1\t")
    rewrite("\n  ([^\n]*) ([A-Z][a-z]* [a-z][^\n]*)" "\n\\1\t\\2")
    rewrite("  +" " ")

    # Spell the terms as manual pages do.
    rewrite(" REQUIRED([^\n\t]*\t)" "\\1Required. ")
    rewrite(" ?\\(Env:[A-Z_]+\\)" "")
    rewrite(" (Needs|Excludes): ([^\n\t]*)\t" "\t\\1 \\2. ")
    rewrite("(=| \\[)([^]\n\t]*)]?\t([^\n]*[^.\n])\\.?" "\t\\3. The default is \\2.")
    rewrite(" TEXT:{([^}]*)}" " \\1")
    rewrite("\n([A-Z_]+) TEXT" "\n\\1")
    rewrite(",-" ", -")
    rewrite("(,\\.\\.\\.) \\.\\.\\." "\\1")
    rewrite(" <([^>\n]*)>\t" " \\1\t")

    rewrite("\\\\" "\\\\e")
    rewrite("-" "\\\\-")
    rewrite("\n([^\n\t]*):\n" "\n.PP\n\\1:\n")
    rewrite("\n([^\n\t]*)\t" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&")
    rewrite("\n\n+" "\n")
    string(STRIP "${text}" text)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
options_in("${help}" OPTIONS)

string(REGEX MATCH "\nSubcommands:\n.*" listing "${help}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${listing}")
list(TRANSFORM commands STRIP)
foreach(command IN LISTS commands)
    execute_process(COMMAND ${PROGRAM} ${command} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    rewrite("\n  -h,--help[^\n]*" "")
    options_in("${text}" options)
    rewrite("^([^\n]*)\nUsage: [^\n]*${NAME} ([^\n]*).*" ".SS ${NAME} \\2\n\\1.")
    rewrite("-" "\\\\-")
    string(APPEND COMMANDS "${text}\n${options}\n")
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)

configure_file(${CMAKE_CURRENT_LIST_DIR}/${NAME}.1.in ${NAME}.1 @ONLY)
