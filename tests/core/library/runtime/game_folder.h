#pragma once

#include "tests/core/library/error_message.h"
#include "tests/support/test.h"

#include <QTemporaryDir>
#include <tidepool/runtime.h>

#include <fstream>

namespace tidepool::runtime {

/// A temporary game of one file.
class GameFolder {
public:
    explicit GameFolder(std::string_view source) { std::ofstream(file()) << source; }

    std::filesystem::path path() const { return m_folder.path().toStdString(); }
    std::filesystem::path file() const { return path() / "game.tide"; }

private:
    QTemporaryDir m_folder;
};

inline Game gameOf(std::string_view source, Options options = {})
{
    options.optimize = false;
    return Game(GameFolder(source).path(), std::move(options));
}

} // namespace tidepool::runtime

#define COMPARE_ERROR(expression, message) QCOMPARE(messageThrown<Error>([&] { expression; }), message)
