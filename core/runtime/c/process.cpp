#include "core/runtime/c/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <iterator>
#include <string_view>

namespace tidepool {

ProcessResult runProcess(std::vector<std::string> arguments, const std::filesystem::path& log,
                         const std::filesystem::path& room)
{
    if (arguments.front().find('/') != std::string::npos)
        arguments.front() = std::filesystem::absolute(arguments.front());
    std::vector<char*> argumentList(arguments.size() + 1);
    for (std::size_t index = 0; index < arguments.size(); ++index)
        argumentList[index] = arguments[index].data();

    std::string locale = "LC_ALL=C";
    std::vector<char*> environment{locale.data()};
    for (char** variable = environ; *variable; ++variable) {
        if (!std::string_view(*variable).starts_with("LC_ALL="))
            environment.push_back(*variable);
    }
    environment.push_back(nullptr);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    posix_spawn_file_actions_addchdir_np(&streams, room.c_str());
    pid_t child = 0;
    const int error = posix_spawnp(&child, argumentList.front(), &streams, nullptr, argumentList.data(),
                                   environment.data());
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0)
        throw CannotStart(error, std::generic_category(), "cannot run '" + arguments.front() + "'");

    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR)
            throw std::system_error(errno, std::generic_category(),
                                    "cannot wait for '" + arguments.front() + "'");
    }
    std::ifstream output(log, std::ios::binary);
    return {WIFEXITED(status) && WEXITSTATUS(status) == 0,
            {std::istreambuf_iterator<char>(output), std::istreambuf_iterator<char>()}};
}

} // namespace tidepool
