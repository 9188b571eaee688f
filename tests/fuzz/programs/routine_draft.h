#pragma once

#include "tests/fuzz/programs/draft.h"

namespace tidepool::generator {

/// A system or a handler while it is written. It has `n`, its entity's serial number.
struct RoutineDraft {
    std::string name;
    std::string parameters;
    Scope scope;
    /// The components that it takes, the first of them as `mut`, and those that it leaves alone.
    std::vector<ComponentDraft> taken;
    std::vector<ComponentDraft> others;
    /// Patterns of the statements that it is about. They come in this order, among random ones.
    Texts features;
    /// Statements that only its plain spelling has.
    std::string hindrances;
    /// How many variables it starts with, which carry values into its loops and out of them.
    int variableCount = 1;
    /// It has its features, and no other statement.
    bool isTerse = false;

    void take(const std::string& parameter) { parameters += ", " + parameter; }
    /// Has the statement once for sure, and perhaps again at any depth.
    void feature(const std::string& pattern, Fit fit = Fit::Flat)
    {
        features.push_back(pattern);
        scope.rules.addStatements(3, fit, {pattern});
    }
};

// Each theme aims at one part of the compiler or the runtime. A routine may have several.
void changeOwnEntity(Draft& draft, RoutineDraft& routine);
void goThroughQuery(Draft& draft, RoutineDraft& routine);
void lookUpOthers(Draft& draft, RoutineDraft& routine);
void readHierarchy(Draft& draft, RoutineDraft& routine);
void spawnAndSend(Draft& draft, RoutineDraft& routine);
void startTask(Draft& draft, RoutineDraft& routine);
void takeCostlyBranch(Draft& draft, RoutineDraft& routine);

} // namespace tidepool::generator
