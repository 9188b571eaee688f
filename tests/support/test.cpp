#include "tests/support/test.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace tidepool {
namespace {

std::vector<TestFactory>& testFactories()
{
    static std::vector<TestFactory> factories;
    return factories;
}

} // namespace

bool registerTest(TestFactory factory)
{
    testFactories().push_back(factory);
    return true;
}

int runTests(int argc, char** argv)
{
    QStringList arguments(argv, argv + argc);
    const bool namesClass = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString wanted = namesClass ? arguments.takeAt(1) : QString();
    // After the first class, Qt's handler catches the signal that it raises itself, and the program never
    // ends.
    arguments.append("-nocrashhandler");

    const int shards = std::max(qEnvironmentVariableIntValue("TEST_SHARDS"), 1);
    const int shard = qEnvironmentVariableIntValue("TEST_SHARD") % shards;

    int seen = 0;
    int ran = 0;
    int failed = 0;
    for (const TestFactory factory : testFactories()) {
        if (seen++ % shards != shard)
            continue;
        const auto test = factory();
        if (namesClass && QString(test->metaObject()->className()).section("::", -1) != wanted)
            continue;
        ++ran;
        failed += QTest::qExec(test.get(), arguments);
    }
    if (ran == 0)
        qCritical("No test class is named '%s'.", qPrintable(wanted));
    return ran == 0 || failed > 0 ? 1 : 0;
}

} // namespace tidepool
