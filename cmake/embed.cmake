# Writes OUTPUT, a C++ file whose FUNCTION lists the files under FOLDER in path order.
file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
set(entries "")
foreach(path IN LISTS paths)
  file(READ ${FOLDER}/${path} hex HEX)
  file(SIZE ${FOLDER}/${path} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "        {\"${path}\", {\"${escaped}\", ${size}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"core/base/embedded_file.h\"

#include <span>
#include <vector>

namespace tidepool {

std::span<const EmbeddedFile> ${FUNCTION}()
{
    static const std::vector<EmbeddedFile> files{
${entries}    };
    return files;
}

} // namespace tidepool
")
