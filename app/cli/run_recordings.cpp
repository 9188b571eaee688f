#include "app/cli/run_recordings.h"

#include "app/cli/terminal.h"
#include "core/base/file_names.h"
#include "core/base/replace_file.h"
#include "core/lang/packages/package_list.h"
#include "core/runtime/recording/recording_file.h"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace tidepool {
namespace {

void checkRecordingPath(const std::filesystem::path& path)
{
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(path, ignored);
    if (path == "-" || isSourceFile(path) || packages::isListFile(path) ||
        (exists(status) && !is_regular_file(status)))
        throw UsageError(fmt::format("--record cannot write to '{}'; give it a .{} file", path.string(),
                                     recordingExtension));
    if (access(std::filesystem::absolute(path).parent_path().c_str(), W_OK) != 0 ||
        (exists(status) && access(path.c_str(), W_OK) != 0))
        throw std::system_error(errno, std::generic_category(),
                                fmt::format("cannot write '{}'", path.string()));
}

void checkAgreement(const RunCommand& command, const RunRecording& recording, const Program& program)
{
    for (const MatchRecording& match : recording.matches) {
        if (command.seed && *command.seed != match.start.seed)
            throw UsageError(fmt::format("'{}' was recorded with the seed {}, so it cannot go with --seed {}",
                                         command.replay->string(), match.start.seed, *command.seed));
    }
    const std::string& wanted = command.options.startScene;
    const std::string& recorded = recording.startScene.empty() && program.startScene
                                      ? nameOfScene(program, *program.startScene)
                                      : recording.startScene;
    if (!wanted.empty() && wanted != recorded)
        throw UsageError(fmt::format("'{}' starts in the scene '{}', so it cannot go with --scene {}",
                                     command.replay->string(), recorded, wanted));
}

} // namespace

void checkRecordingOptions(const RunCommand& command)
{
    if (command.record && command.replay)
        throw UsageError("--record cannot go with --replay");
    const std::optional<std::filesystem::path>& recording = command.record ? command.record : command.replay;
    for (const auto& output : {command.dump, command.trace, command.capture}) {
        if (recording && output &&
            std::filesystem::absolute(*output).lexically_normal() ==
                std::filesystem::absolute(*recording).lexically_normal())
            throw UsageError(
                fmt::format("'{}' cannot be both the recording and another output", output->string()));
    }
    if (command.record)
        checkRecordingPath(*command.record);
}

Replay openReplay(const RunCommand& command, const Program& program)
{
    if (std::error_code error; !std::filesystem::exists(*command.replay, error) && !error)
        throw UsageError(fmt::format("there is no recording '{}'", command.replay->string()));
    RunRecording recording = readRecording(*command.replay);
    checkAgreement(command, recording, program);
    try {
        return {std::move(recording), program};
    } catch (const GameError& error) {
        throw GameError(fmt::format("cannot replay '{}': {}", command.replay->string(), error.what()));
    }
}

bool reportReplay(const RunCommand& command, const Replay& replay)
{
    const RunRecording& recording = replay.recording();
    if (replay.isOver() && command.ticks > recording.tickCount())
        printError(fmt::format("'{}' ends after {} ticks", command.replay->string(), recording.tickCount()));
    const std::optional<Replay::Difference>& difference = replay.difference();
    if (difference) {
        printError(
            fmt::format("tick {}{} is the first that differs from the recording '{}'", difference->tick,
                        recording.matches.size() > 1 ? fmt::format(" of match {}", difference->match) : "",
                        command.replay->string()));
    }
    return !difference;
}

void saveRecording(const RunCommand& command, const RunRecording& recording)
{
    replaceFileOrThrow(*command.record, encodeRecording(recording));
}

} // namespace tidepool
