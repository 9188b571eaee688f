#include "core/lang/prelude.h"

#include "core/base/embedded_file.h"
#include "core/lang/syntax/parser.h"

#include <mutex>
#include <span>

namespace tidepool {

/// Defined by the build.
std::span<const EmbeddedFile> preludeFiles();

namespace {

/// Parsing the prelude is most of compiling a small game, so the last trees are kept. Their ranges name
/// files by number, so they fit any game with as many files.
syntax::Trees parsePrelude(const Sources& sources, std::span<const FileId> files, Diagnostics& diagnostics)
{
    static std::mutex mutex;
    static syntax::Trees kept;
    const std::scoped_lock lock(mutex);
    if (!kept.empty() && kept.front()->id == files.front())
        return kept;

    const int errorsBefore = diagnostics.errorCount();
    syntax::Trees trees;
    for (const FileId file : files)
        trees.push_back(std::make_shared<syntax::File>(syntax::parse(sources, file, {}, diagnostics)));
    if (diagnostics.errorCount() == errorsBefore)
        kept = trees;
    return trees;
}

} // namespace

syntax::Trees addPrelude(Sources& sources, Diagnostics& diagnostics)
{
    std::vector<FileId> files;
    for (const EmbeddedFile& file : preludeFiles()) {
        if (file.path.ends_with(".tide"))
            files.push_back(sources.add("prelude/" + std::string(file.path), std::string(file.contents),
                                        SourceOrigin::Prelude));
    }
    return parsePrelude(sources, files, diagnostics);
}

} // namespace tidepool
