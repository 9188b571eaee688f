#include "tests/editor/monkey/monkey_log.h"

#include "core/runtime/match/match_audit.h"

#include <execinfo.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <mutex>

namespace tidepool {
namespace {

constexpr unsigned secondsUntilHung = 180;
constexpr std::array fatalSignals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGALRM};

/// Plain bytes, so that a signal handler may print them.
using StoryLine = std::array<char, 400>;

struct MonkeyRecord {
    StoryLine heading{};
    std::array<StoryLine, 60> lines{};
    std::size_t lineCount = 0;

    std::mutex mutex;
    QString failure;
    std::atomic<int> validations = 0;
    QtMessageHandler usualHandler = nullptr;
    std::array<struct sigaction, fatalSignals.size()> usualActions{};
} monkeyRecord;

StoryLine& latestStoryLine()
{
    return monkeyRecord.lines[(monkeyRecord.lineCount - 1) % monkeyRecord.lines.size()];
}

void appendTo(StoryLine& line, const QString& words)
{
    const std::size_t length = std::strlen(line.data());
    qstrncpy(line.data() + length, qUtf8Printable(QString(words).replace('\n', "\\n")), line.size() - length);
}

void printStoryLine(const char* line)
{
    std::ignore = write(STDERR_FILENO, line, std::strlen(line));
    std::ignore = write(STDERR_FILENO, "\n", 1);
}

void printStory()
{
    const auto& lines = monkeyRecord.lines;
    const std::size_t count = monkeyRecord.lineCount;
    for (std::size_t line = count - std::min(count, lines.size()); line < count; ++line)
        printStoryLine(lines[line % lines.size()].data());
    printStoryLine(monkeyRecord.heading.data());
}

void restoreSignals()
{
    for (std::size_t index = 0; index < fatalSignals.size(); ++index)
        sigaction(fatalSignals[index], &monkeyRecord.usualActions[index], nullptr);
}

void dieWithStory(int signal)
{
    printStory();
    printStoryLine(signal == SIGALRM ? "The editor hung." : "The editor crashed.");
    std::array<void*, 32> stack{};
    backtrace_symbols_fd(stack.data(), backtrace(stack.data(), stack.size()), STDERR_FILENO);
    restoreSignals();
    std::raise(signal);
}

void failOnQtWarning(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (type != QtDebugMsg && type != QtInfoMsg)
        MonkeyLog::fail("Qt warned: " + message);
    monkeyRecord.usualHandler(type, context, message);
}

void failOnDamage(const std::vector<std::string>& problems)
{
    ++monkeyRecord.validations;
    if (!problems.empty())
        MonkeyLog::fail("The match is damaged: " + QString::fromStdString(problems.front()));
}

} // namespace

MonkeyLog::MonkeyLog(unsigned seed, const QString& path) : m_file(path)
{
    monkeyRecord.heading = {};
    appendTo(monkeyRecord.heading, QString("Those were the last actions of MONKEY_SEED=%1.").arg(seed));
    monkeyRecord.lineCount = 0;
    monkeyRecord.failure.clear();
    monkeyRecord.validations = 0;
    monkeyRecord.usualHandler = qInstallMessageHandler(failOnQtWarning);
    auditMatches(failOnDamage);

    struct sigaction action{};
    action.sa_handler = dieWithStory;
    for (std::size_t index = 0; index < fatalSignals.size(); ++index)
        sigaction(fatalSignals[index], &action, &monkeyRecord.usualActions[index]);
    if (!path.isEmpty() && !m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail("Cannot write to " + path + '.');
    begin("start");
}

MonkeyLog::~MonkeyLog()
{
    alarm(0);
    restoreSignals();
    auditMatches(nullptr);
    qInstallMessageHandler(monkeyRecord.usualHandler);
}

void MonkeyLog::begin(const QString& line)
{
    alarm(secondsUntilHung);
    if (monkeyRecord.lineCount > 0) {
        const QByteArray finished = QByteArray(latestStoryLine().data()) + '\n';
        m_digest.addData(finished);
        if (m_file.isOpen())
            m_file.write(finished);
    }
    monkeyRecord.lines[monkeyRecord.lineCount++ % monkeyRecord.lines.size()] = {};
    add(line);
}

void MonkeyLog::add(const QString& words)
{
    appendTo(latestStoryLine(), ' ' + words);
}

void MonkeyLog::fail(const QString& why)
{
    const std::scoped_lock lock(monkeyRecord.mutex);
    if (monkeyRecord.failure.isEmpty())
        monkeyRecord.failure = why;
}

QString MonkeyLog::failure() const
{
    const std::scoped_lock lock(monkeyRecord.mutex);
    return monkeyRecord.failure;
}

void MonkeyLog::print() const
{
    printStory();
}

int MonkeyLog::validations() const
{
    return monkeyRecord.validations;
}

} // namespace tidepool
