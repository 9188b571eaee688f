#include "tests/bench/editor/answers.h"

#include "tests/bench/editor/expect.h"
#include "tests/bench/runner/samples.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QLineEdit>
#include <QThread>
#include <fmt/core.h>

namespace tidepool {
namespace {

constexpr int answerRounds = 9;

void printMedian(const std::string& name, const Samples& samples)
{
    fmt::print("  {:<36}{:>9.1f} ms\n", name, samples.medianSeconds() * 1e3);
}

} // namespace

void waitUntil(const std::function<bool()>& isDone)
{
    const QDeadlineTimer patience(std::chrono::minutes(2));
    for (QCoreApplication::processEvents(); !isDone(); QCoreApplication::processEvents()) {
        expect(!patience.hasExpired(), "the editor never answered");
        QThread::usleep(200);
    }
    QCoreApplication::sendPostedEvents();
}

void timeAnswer(const std::string& name, const std::function<void(int)>& act,
                const std::function<bool(int)>& isDone)
{
    Samples samples;
    for (int round = 0; round < answerRounds; ++round) {
        samples.take([&] {
            act(round);
            waitUntil([&] { return isDone(round); });
        });
    }
    printMedian(name, samples);
}

void timeSearch(const std::string& name, QLineEdit& field, const char* query,
                const std::function<int()>& listed)
{
    const int half = listed() / 2;
    Samples finding;
    Samples clearing;
    for (int round = 0; round < answerRounds; ++round) {
        finding.take([&] {
            field.setText(query);
            waitUntil([&] { return listed() < half; });
        });
        expect(listed() > 0, "a search found nothing");
        clearing.take([&] {
            field.clear();
            waitUntil([&] { return listed() > half; });
        });
    }
    printMedian(name, finding);
    printMedian("  and clearing it", clearing);
}

} // namespace tidepool
