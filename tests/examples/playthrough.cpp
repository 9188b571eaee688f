#include "tests/examples/playthrough.h"

#include "core/runtime/game_files.h"

#include <QTemporaryDir>

#include <stdexcept>

namespace tidepool {
namespace {

std::filesystem::path inProject(const std::string& path)
{
    return std::filesystem::path(TIDEPOOL_PROJECT_FOLDER) / path;
}

std::shared_ptr<const Program> compileExample(const std::string& name, std::size_t warnings)
{
    const Compilation compilation = loadGame(inProject("assets/examples/" + name)).compilation;
    if (!compilation.program || compilation.diagnostics.size() > warnings)
        throw std::runtime_error(name + ": " + compilation.diagnostics.front().message);
    return compilation.program;
}

} // namespace

Playthrough::Playthrough(const std::string& example, GameOptions options, std::size_t warnings)
    : m_example(example), m_host(compileExample(example, warnings), std::move(options))
{}

QImage Playthrough::playScript()
{
    return play(readInputScript(inProject("tests/examples/" + m_example + ".script")));
}

QImage Playthrough::play(InputScript script)
{
    const QTemporaryDir folder;
    const QString capture = folder.filePath("last.png");
    m_host.run({.script = std::move(script), .capture = capture.toStdString()});
    throwIfFaulted();
    return QImage(capture);
}

void Playthrough::runTicks(int count)
{
    for (int tick = 0; tick < count; ++tick)
        game().tick();
    throwIfFaulted();
}

nlohmann::json Playthrough::singleton(const std::string& name)
{
    // The entities come last, and parsing 100,000 of them would take longer than playing.
    const std::string dump = game().dump();
    const std::size_t end = dump.rfind(',', dump.find("\"entities\""));
    return nlohmann::json::parse(dump.substr(0, end) + '}').at("singletons").at(name);
}

std::vector<nlohmann::json> Playthrough::all(const std::string& component)
{
    const auto match = nlohmann::json::parse(game().dump());
    std::vector<nlohmann::json> values;
    for (const nlohmann::json& entity : match.at("entities")) {
        if (entity.at("components").contains(component))
            values.push_back(entity.at("components").at(component));
    }
    return values;
}

void Playthrough::throwIfFaulted()
{
    if (const std::optional<GameFault>& fault = game().fault())
        throw std::runtime_error(m_example + ": " + fault->reason);
}

} // namespace tidepool
