# Runs before CPack packs the installed files, and makes them as Debian's policy wants.
file(GLOB programs ${CPACK_TEMPORARY_DIRECTORY}/program/usr/bin/*)
foreach(program IN LISTS programs)
  file(RPATH_REMOVE FILE ${program})
endforeach()

file(GLOB pages ${CPACK_TEMPORARY_DIRECTORY}/program/usr/share/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)

set(share ${CPACK_TEMPORARY_DIRECTORY}/program/usr/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

set(share ${CPACK_TEMPORARY_DIRECTORY}/library/usr/share)
file(RENAME ${share}/doc/tidepool ${share}/doc/libtidepool-dev)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(folder program/usr/share/doc/tidepool library/usr/share/doc/libtidepool-dev)
  set(changelog ${CPACK_TEMPORARY_DIRECTORY}/${folder}/changelog)
  file(WRITE ${changelog} "tidepool (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Package Tidepool ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
  file(CHMOD ${changelog} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  execute_process(COMMAND gzip -9nf ${changelog} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
