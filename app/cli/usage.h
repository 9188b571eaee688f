#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tidepool {

/// What `--help` says of the program or of one command, as data. The man page and the shells' completion are
/// written from it, so they cannot fall behind.
struct Usage {
    struct Option {
        /// Both without dashes. Most have no letter.
        std::string name;
        std::string letter;
        /// A word for each value that follows, as in `W H`, or the choices, as in `this|that`. Empty for a
        /// flag.
        std::string values;
        std::string help;
        std::string group;
    };

    struct Operand {
        /// GAME or FOLDER.
        std::string name;
        std::string help;
        bool isRequired = false;
    };

    std::string name;
    std::string help;
    std::optional<Operand> operand;
    std::vector<Option> options;
    std::vector<Usage> commands;
};

} // namespace tidepool
