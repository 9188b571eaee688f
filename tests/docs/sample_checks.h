#pragma once

#include "tests/docs/manual.h"

// Each fails the running test if the sample is wrong. docs/contributing.md lists the kinds of sample.

namespace tidepool::manual {

// In code_samples.cpp.
void checkTide(const Sample& sample);
void checkSceneFile(const Sample& sample);
void checkExcerpt(const Sample& sample);
void checkReservedWords(const Sample& sample);
void checkOperators(const Sample& sample);
void checkLayers(const Sample& sample);

// In terminal_samples.cpp.
void checkC(const Sample& sample, const Sample& declarations);
void checkInputScript(const Sample& sample);
void checkCommands(const Sample& sample);
void checkTranscript(const Sample& sample);

} // namespace tidepool::manual
