#include "core/runtime/c/c_build.h"

#include "core/base/embedded_file.h"
#include "core/base/hasher.h"
#include "core/base/text_file.h"
#include "core/runtime/c/bridge.h"
#include "core/runtime/c/process.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <span>
#include <system_error>

namespace tidepool {

/// The files of assets/c.
std::span<const EmbeddedFile> cSupportFiles();

namespace {

namespace fs = std::filesystem;

// Without contraction, a multiply and an add give the same bits on every processor.
constexpr std::array compileFlags{"-c", "-O2", "-fPIC", "-ffp-contract=off"};
// The library's own functions win over the system's of the same name, and none may be missing.
constexpr std::array linkFlags{"-shared", "-Wl,-Bsymbolic", "-Wl,-z,defs"};

bool endsInOneOf(const fs::path& file, std::initializer_list<std::string_view> extensions)
{
    return std::ranges::count(extensions, file.extension().string()) > 0;
}

bool isCpp(const fs::path& file)
{
    return endsInOneOf(file, {".cpp", ".cc", ".cxx"});
}

bool isPrebuilt(const fs::path& file)
{
    return endsInOneOf(file, {".a", ".so"});
}

std::string environmentOr(const char* variable, const std::string& otherwise)
{
    const char* value = std::getenv(variable);
    return value && *value ? value : otherwise;
}

std::string compilerFor(bool needsCpp)
{
    return needsCpp ? environmentOr("CXX", "c++") : environmentOr("CC", "cc");
}

[[noreturn]] void failOnFile(std::string_view deed, const fs::path& path)
{
    throw std::system_error(errno, std::generic_category(),
                            fmt::format("cannot {} '{}'", deed, path.string()));
}

std::string readCFile(const fs::path& path)
try {
    // A prebuilt library may be of any size.
    return readFileBytes(path, isPrebuilt(path) ? UINTMAX_MAX : largestTextFile);
} catch (const FileError& error) {
    throw CBuildFailure(fmt::format("cannot read '{}': {}", path.string(), error.what()));
}

std::uint64_t hashOfBuild(const CSources& sources, const Program& program, std::string_view bridge)
{
    Hasher hasher;
    hasher.addText(fmt::format("{} {} {} {}", compilerFor(false), compilerFor(true),
                               fmt::join(compileFlags, " "), fmt::join(linkFlags, " ")));
    hasher.addText(bridge);
    for (const CDeclaration& declaration : program.cDeclarations)
        hasher.addText(declaration.symbol);
    for (const EmbeddedFile& file : cSupportFiles())
        hasher.addText(file.contents);
    for (const fs::path& path : sources.files) {
        // The library refers to a shared one by its whole path.
        hasher.addText((path.extension() == ".so" ? path : path.lexically_relative(sources.folder)).string());
        hasher.addText(readCFile(path));
    }
    return hasher.digest();
}

/// The game's own, and then the user's, for a game that cannot be written to.
std::vector<fs::path> cachesOf(const CSources& sources)
{
    std::vector<fs::path> caches{sources.folder / ".tide" / "c" / sources.name};
    const fs::path home = environmentOr("XDG_CACHE_HOME", environmentOr("HOME", ".") + "/.cache");
    const std::uint64_t game = hashBytes(std::as_bytes(std::span(caches.front().native())));
    if (home.is_absolute())
        caches.push_back(home / "tidepool" / "c" / fmt::format("{:016x}", game));
    return caches;
}

/// A new folder in the first cache that can be written to, which goes when this does.
class Workbench {
public:
    explicit Workbench(const std::vector<fs::path>& caches)
    {
        for (const fs::path& cache : caches) {
            std::error_code ignored;
            fs::create_directories(cache, ignored);
            if (std::string pattern = cache / "build-XXXXXX"; mkdtemp(pattern.data())) {
                m_folder = pattern;
                return;
            }
        }
        failOnFile("write to", caches.back());
    }
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench()
    {
        std::error_code ignored;
        fs::remove_all(m_folder, ignored);
    }

    const fs::path& folder() const { return m_folder; }

    fs::path write(std::string_view name, std::string_view contents) const
    {
        fs::path path = m_folder / name;
        fs::create_directories(path.parent_path());
        if (!(std::ofstream(path, std::ios::binary) << contents << std::flush))
            failOnFile("write", path);
        return path;
    }

private:
    fs::path m_folder;
};

/// Gives the path of the library, on the bench.
fs::path compileAndLink(const Workbench& bench, const CSources& sources, const Program& program,
                        std::string_view bridge)
{
    for (const EmbeddedFile& file : cSupportFiles())
        bench.write(file.path, file.contents);
    std::vector<fs::path> units{bench.write("entries.c", bridge)};
    std::ranges::copy_if(sources.files, std::back_inserter(units),
                         [](const fs::path& file) { return file.extension() == ".c" || isCpp(file); });

    // Clang passes on a file's bare name, and then takes `@a.c` as an order to read options from `a.c`.
    // In an empty folder it finds none.
    const fs::path room = bench.folder() / "empty";
    fs::create_directory(room);
    std::string complaints;
    const auto run = [&](std::vector<std::string> command) {
        if (const ProcessResult result = runProcess(std::move(command), bench.folder() / "log", room);
            !result.hasSucceeded)
            complaints += result.output + '\n';
    };
    fs::path library = bench.folder() / "game.so";
    std::vector<std::string> link{compilerFor(std::ranges::any_of(units, isCpp)), "-o", library};
    link.insert(link.end(), linkFlags.begin(), linkFlags.end());
    for (std::size_t index = 0; index < units.size(); ++index) {
        link.push_back(bench.folder() / fmt::format("{}.o", index));
        std::vector<std::string> compile{compilerFor(isCpp(units[index])),
                                         "-I",
                                         bench.folder(),
                                         "-I",
                                         sources.folder,
                                         "-o",
                                         link.back(),
                                         units[index]};
        compile.insert(compile.end(), compileFlags.begin(), compileFlags.end());
        run(std::move(compile));
    }
    // Nothing refers to the declared functions by name, so an archive must be asked for them.
    for (const CDeclaration& declaration : program.cDeclarations)
        link.insert(link.end(), {"-u", declaration.symbol});
    link.emplace_back("-Wl,--start-group");
    std::ranges::copy_if(sources.files, std::back_inserter(link), isPrebuilt);
    link.insert(link.end(), {"-Wl,--end-group", "-lm"});
    if (complaints.empty())
        run(std::move(link));
    if (!complaints.empty())
        throw CBuildFailure(complaints);
    return library;
}

void removeOlderLibraries(const fs::path& newest)
{
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(newest.parent_path(), ignored)) {
        if (entry.path().extension() == ".so" && entry.path() != newest)
            fs::remove(entry.path(), ignored);
    }
}

} // namespace

bool isPartOfCBuild(const fs::path& file)
{
    return endsInOneOf(file, {".c", ".h", ".hpp", ".hh", ".inc", ".inl"}) || isCpp(file) || isPrebuilt(file);
}

fs::path buildCLibrary(const CSources& sources, const Program& program)
{
    const std::string bridge = writeBridge(program);
    const std::string name = fmt::format("{:016x}.so", hashOfBuild(sources, program, bridge));
    const std::vector<fs::path> caches = cachesOf(sources);
    for (const fs::path& cache : caches) {
        if (std::error_code ignored; fs::exists(cache / name, ignored))
            return cache / name;
    }

    const Workbench bench(caches);
    fs::path library = bench.folder().parent_path() / name;
    // In one step, so that another run never finds half a library.
    fs::rename(compileAndLink(bench, sources, program, bridge), library);
    removeOlderLibraries(library);
    return library;
}

} // namespace tidepool
