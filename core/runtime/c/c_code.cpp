#include "core/runtime/c/c_code.h"

#include "core/runtime/c/c_host.h"
#include "core/runtime/c/c_messages.h"
#include "core/runtime/c/process.h"

#include <dlfcn.h>
#include <fmt/format.h>
#include <gnu/lib-names.h>
#include <link.h>

#include <mutex>
#include <system_error>

namespace tidepool {
namespace {

const Problem missingCFunction{
    "missing-c-function", "the game's C code does not define the function '{0}'",
    "define it, not 'static', in a .c file of the game; in C++, declare it 'extern \"C\"'"};

std::shared_ptr<void> loadLibrary(const std::filesystem::path& path)
{
    void* handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!handle)
        throw CBuildFailure(dlerror());
    return {handle, dlclose};
}

/// Null unless the library itself defines the function: dlsym also searches all that it depends on.
void* findOwnFunction(void* library, const std::string& symbol)
{
    void* address = dlsym(library, symbol.c_str());
    void* expected = nullptr;
    void* owner = nullptr;
    void* entry = nullptr;
    Dl_info ignored;
    if (!address || dlinfo(library, RTLD_DI_LINKMAP, static_cast<void*>(&expected)) != 0 ||
        !dladdr1(address, &ignored, &owner, RTLD_DL_LINKMAP) ||
        !dladdr1(address, &ignored, &entry, RTLD_DL_SYMENT))
        return nullptr;
    // A function that is picked for the processor has no entry of its own.
    const bool isFunction =
        !entry || ELF64_ST_TYPE(static_cast<const ElfW(Sym)*>(entry)->st_info) == STT_FUNC;
    return owner == expected && isFunction ? address : nullptr;
}

/// Gives an error for each declaration that nothing defines.
std::vector<Diagnostic> loadAndBind(const Program& program, const CSources& sources)
{
    const std::filesystem::path built = buildCLibrary(sources, program);
    std::vector<std::shared_ptr<void>>& handles = program.cLibrary->handles;
    // These come first, so that the game's library finds them loaded.
    for (const std::filesystem::path& file : sources.files) {
        if (file.extension() == ".so")
            handles.push_back(loadLibrary(file));
    }
    void* game = handles.insert(handles.begin(), loadLibrary(built))->get();
    handles.push_back(loadLibrary(LIBM_SO));

    auto* host = static_cast<CHost*>(dlsym(game, "tide_host"));
    auto* targets = static_cast<void**>(dlsym(game, "tide_targets"));
    auto* entries = static_cast<void**>(dlsym(game, "tide_entries"));
    if (!host || !targets || !entries)
        throw CBuildFailure(fmt::format("'{}' is damaged: delete it", built.string()));

    // An earlier program may have loaded the same library, and be running it.
    static std::mutex binding;
    const std::scoped_lock lock(binding);
    if (!host->raise)
        *host = makeCHost();
    std::vector<Diagnostic> errors;
    for (std::size_t index = 0; index < program.cDeclarations.size(); ++index) {
        const CDeclaration& declaration = program.cDeclarations[index];
        for (auto handle = handles.begin(); !targets[index] && handle != handles.end(); ++handle)
            targets[index] = findOwnFunction(handle->get(), declaration.symbol);
        if (!targets[index])
            errors.push_back(diagnose(missingCFunction, declaration.declaredAt, declaration.symbol));
        program.cLibrary->entries.push_back(entries[index]);
    }
    return errors;
}

} // namespace

void bindCCode(Compilation& compilation, const CSources& sources)
{
    const SourceRange firstExtern = compilation.program->cDeclarations.front().declaredAt;
    std::vector<Diagnostic> errors;
    try {
        errors = loadAndBind(*compilation.program, sources);
    } catch (const CBuildFailure& failure) {
        const auto files = std::make_shared<Sources>(*compilation.sources);
        errors = diagnoseCFailure(failure.what(), sources, *files, firstExtern);
        compilation.sources = files;
    } catch (const CannotStart& error) {
        errors = {diagnoseCBuild(error.what(), firstExtern)};
        errors.front().hint = "install GCC or Clang, or name a compiler in CC (for C) or CXX (for C++)";
    } catch (const std::system_error& error) {
        errors = {diagnoseCBuild(error.what(), firstExtern)};
    }
    if (!errors.empty())
        compilation.program.reset();
    compilation.diagnostics.insert(compilation.diagnostics.end(), errors.begin(), errors.end());
}

} // namespace tidepool
