#include "core/base/replace_file.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <optional>
#include <random>

namespace tidepool {
namespace {

/// As many as Linux follows.
constexpr int mostLinksFollowed = 40;
/// The umask takes from these.
constexpr mode_t newFilePermissions = 0666;

[[noreturn]] void throwErrno()
{
    throw std::system_error(errno, std::generic_category());
}

class Descriptor {
public:
    Descriptor(const std::filesystem::path& path, int flags)
        : m_number(open(path.c_str(), flags | O_CLOEXEC, newFilePermissions))
    {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor()
    {
        if (isOpen())
            close(m_number);
    }

    bool isOpen() const { return m_number >= 0; }
    int number() const { return m_number; }

    void writeAll(std::string_view bytes) const
    {
        while (!bytes.empty()) {
            if (const ssize_t count = write(m_number, bytes.data(), bytes.size()); count >= 0)
                bytes.remove_prefix(static_cast<std::size_t>(count));
            else if (errno != EINTR)
                throwErrno();
        }
    }

private:
    int m_number;
};

/// Where links lead, even if no file is there yet. Nothing for /dev/stdout and its kin, which stand for
/// something that is open already.
std::optional<std::filesystem::path> endOfLinks(std::filesystem::path path)
{
    path = absolute(path);
    for (int link = 0; is_symlink(path); ++link) {
        if (link == mostLinksFollowed)
            throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
        if (canonical(path.parent_path()).native().starts_with("/proc/"))
            return std::nullopt;
        path = path.parent_path() / read_symlink(path);
    }
    return path;
}

/// Puts the bytes on the disk itself, which may only now turn out to be full.
void fillDraft(const Descriptor& draft, std::string_view bytes, const std::filesystem::path& original)
{
    if (!draft.isOpen())
        throwErrno();
    if (struct stat old{}; stat(original.c_str(), &old) == 0) {
        // Not everyone may give a file away, and not every file system has permissions.
        [[maybe_unused]] const bool keepsOwner = fchown(draft.number(), old.st_uid, old.st_gid) == 0;
        fchmod(draft.number(), old.st_mode & ACCESSPERMS);
    }
    draft.writeAll(bytes);
    if (fsync(draft.number()) != 0 && errno != EINVAL)
        throwErrno();
}

/// The draft gets its name only once it is whole, so that a kill leaves nothing behind. False if the file
/// system cannot do that.
bool draftUnseen(const std::filesystem::path& name, std::string_view bytes,
                 const std::filesystem::path& original)
{
    const Descriptor draft(name.parent_path(), O_WRONLY | O_TMPFILE);
    if (!draft.isOpen())
        return false;
    fillDraft(draft, bytes, original);
    const std::string unnamed = fmt::format("/proc/self/fd/{}", draft.number());
    return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

void replaceRegularFile(const std::filesystem::path& path, std::string_view bytes)
{
    // Renaming asks only the folder, and would get past a file that is read-only.
    if (faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0 && errno != ENOENT)
        throwErrno();
    // Hidden, so that it is never taken for part of a game.
    const std::filesystem::path draft =
        path.parent_path() / fmt::format(".tidepool-{}-{:08x}.tmp", getpid(), std::random_device()());
    try {
        if (!draftUnseen(draft, bytes, path))
            fillDraft(Descriptor(draft, O_WRONLY | O_CREAT | O_EXCL), bytes, path);
        std::filesystem::rename(draft, path);
    } catch (const std::system_error&) {
        unlink(draft.c_str());
        throw;
    }
    if (const Descriptor folder(path.parent_path(), O_RDONLY | O_DIRECTORY); folder.isOpen())
        fsync(folder.number());
}

} // namespace

std::error_code replaceFile(const std::filesystem::path& path, std::string_view bytes, MissingFolders folders)
try {
    if (folders == MissingFolders::AreMade && path.has_parent_path())
        create_directories(path.parent_path());
    const std::optional<std::filesystem::path> target = endOfLinks(path);
    if (target && (is_regular_file(*target) || !exists(*target))) {
        replaceRegularFile(*target, bytes);
        return {};
    }
    const Descriptor stream(path, O_WRONLY | O_APPEND);
    if (!stream.isOpen())
        throwErrno();
    stream.writeAll(bytes);
    return {};
} catch (const std::system_error& failure) {
    return failure.code();
}

void replaceFileOrThrow(const std::filesystem::path& path, std::string_view bytes)
{
    if (const std::error_code failure = replaceFile(path, bytes))
        throw std::system_error(failure, fmt::format("cannot write '{}'", path.string()));
}

} // namespace tidepool
