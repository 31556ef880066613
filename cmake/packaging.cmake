# What `cmake --install` and `cpack` deliver: see docs/installing.md.

if(WIN32)
  # Whoever opens the .zip should see the program at once.
  set(CMAKE_INSTALL_BINDIR . CACHE PATH "Where programs are installed")
endif()
include(GNUInstallDirs)

install(TARGETS gomoku DESTINATION ${CMAKE_INSTALL_BINDIR})
if(WIN32)
  # Of the executables in a .zip, Piskvork prefers one with "64" in its name to the first one.
  install(PROGRAMS $<TARGET_FILE:gomoku> DESTINATION ${CMAKE_INSTALL_BINDIR}
    RENAME pbrain-gomoku64.exe)
else()
  set(link ${PROJECT_BINARY_DIR}/pbrain-link)
  install(CODE "file(CREATE_LINK gomoku \"${link}\" SYMBOLIC)")
  install(FILES ${link} DESTINATION ${CMAKE_INSTALL_BINDIR} RENAME pbrain-gomoku)
endif()

install(FILES README.md README.zh.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# install_output(DIRECTORY NAME ARGUMENTS) installs what the program prints. It runs only when
# installing, so that building has no generation step.
function(install_output directory name arguments)
  set(printed ${PROJECT_BINARY_DIR}/${name})
  install(CODE "
    execute_process(COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} \"$<TARGET_FILE:gomoku>\" ${arguments}
      OUTPUT_VARIABLE text ENCODING UTF8 RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
      message(FATAL_ERROR \"gomoku ${arguments} failed: \${status}\")
    endif()
    file(WRITE \"${printed}.in\" \"\${text}\")
    configure_file(\"${printed}.in\" \"${printed}.out\" @ONLY NEWLINE_STYLE LF)")
  install(FILES ${printed}.out DESTINATION ${directory} RENAME ${name})
  # After `sudo cmake --install`, they would be root's and block the next run.
  install(CODE "file(REMOVE \"${printed}.in\" \"${printed}.out\")")
endfunction()

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  install_output(${CMAKE_INSTALL_MANDIR}/man6 gomoku.6 "manual --lang en")
  install_output(${CMAKE_INSTALL_MANDIR}/zh_CN/man6 gomoku.6 "manual --lang zh")
  install_output(${CMAKE_INSTALL_DATADIR}/bash-completion/completions gomoku completion)
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/gomoku/version.hpp)
file(READ include/gomoku/version.hpp version_header)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" CPACK_PACKAGE_VERSION "${version_header}")

set(CPACK_PACKAGE_CONTACT "The Gomoku maintainers")
set(CPACK_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five in a row for the terminal")
set(CPACK_PACKAGE_DESCRIPTION "Play freestyle Gomoku, standard Gomoku or Renju against the computer
or a friend, in English or Simplified Chinese.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version)
  set(CPACK_GENERATOR TGZ DEB)
else()
  set(CPACK_GENERATOR TGZ)
endif()
include(CPack)
