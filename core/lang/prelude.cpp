#include "core/lang/prelude.h"

#include "core/base/embedded_file.h"

#include <span>

namespace tidepool {

/// Defined by the build.
std::span<const EmbeddedFile> preludeFiles();

void addPrelude(Sources& sources)
{
    for (const EmbeddedFile& file : preludeFiles()) {
        if (file.path.ends_with(".tide"))
            sources.add("prelude/" + std::string(file.path), std::string(file.contents),
                        SourceOrigin::Prelude);
    }
}

} // namespace tidepool
