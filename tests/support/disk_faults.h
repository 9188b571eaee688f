#pragma once

#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>

namespace tidepool {

/// While it lives, no file of this process, or of one that it starts, grows past `room` bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t room) : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tight{room, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    rlimit m_usual{};
    sighandler_t m_handler;
};

/// While it lives, this thread cannot write to the file or folder, even as root.
class ReadOnlyPath {
public:
    explicit ReadOnlyPath(std::filesystem::path path) : m_path(std::move(path))
    {
        permissions(m_path, std::filesystem::perms::owner_write, std::filesystem::perm_options::remove);
        syscall(SYS_capget, &m_thread, m_usual.data());
        auto fewer = m_usual;
        fewer[0].effective &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
        syscall(SYS_capset, &m_thread, fewer.data());
    }
    ReadOnlyPath(const ReadOnlyPath&) = delete;
    ReadOnlyPath& operator=(const ReadOnlyPath&) = delete;
    ~ReadOnlyPath()
    {
        syscall(SYS_capset, &m_thread, m_usual.data());
        std::error_code ignored;
        permissions(m_path, std::filesystem::perms::owner_write, std::filesystem::perm_options::add, ignored);
    }

private:
    std::filesystem::path m_path;
    __user_cap_header_struct m_thread{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> m_usual{};
};

} // namespace tidepool
