#pragma once

#include <QObject>
#include <QTest>

#include <memory>

namespace tidepool {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Adds a Qt Test class to this program. Returns true, so that it can initialise a constant.
bool registerTest(TestFactory factory);

/// Runs every registered class, or only the one named by the first argument.
/// The other arguments go to Qt Test.
int runTests(int argc, char** argv);

} // namespace tidepool

/// One program holds many test classes, since linking a program for each is slow.
#define TIDEPOOL_TEST(Class)                                                                                 \
    const bool registered##Class =                                                                           \
        ::tidepool::registerTest([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
