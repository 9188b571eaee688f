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
