#include "app/cli/command_line.h"
#include "app/cli/terminal.h"

#include <csignal>

int main(int argc, char** argv)
{
    using namespace tidepool;
    // A write past `ulimit -f` then fails as on a full disk, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const Invocation command = parseCommandLine({argv + 1, argv + argc});
        return static_cast<int>(std::visit([](const auto& chosen) { return execute(chosen); }, command));
    } catch (const UsageError& error) {
        printError(error.what());
        return static_cast<int>(ExitStatus::WrongCall);
    } catch (const std::exception& error) {
        printError(error.what());
        return static_cast<int>(ExitStatus::Failure);
    }
}
