#pragma once

#include <string>

// Each prints its figures, and throws if what it timed went wrong.

namespace tidepool {

/// `each` of the C++ library over a million entities, beside a plain loop with the same flags.
void timeLibraryLoop();
/// Destroying the root of a tree and of a chain, at two sizes.
void timeLibraryCascades();
/// The archetypes that 100,000 targets of a sparse relationship add.
void timeLibrarySparseTargets();

/// `LocalToWorld` on each of 100,000 nodes, bushy and deep, beside a plain loop that goes parents first.
void timeHierarchy();

/// Recording the draw list of 100,000 moving entities between two ticks, and the draw calls that it takes.
void timeDrawing();

/// From starting the program to having the first frame of a small game on disk.
void timeLaunch();

/// Planning a game of 300 systems, and all of `tidepool schedule` for games of 3,000.
void timePlanning();

/// A tick of about a millisecond with a profile, over the same tick without.
void timeProfiling();

/// What history adds to a tick of about a millisecond, the memory of ten minutes, and seeks within them.
void timeHistory();

/// `tidepool check` of a game of 1,000 lines and of one of 10,000, beyond the start of the process.
void timeChecking();

/// Opening a scene of that many entities in the editor's window, on a virtual display, and editing it.
void timeEditor(int entities, bool edits);

/// The editor's panels on a game that plays. If it churns, entities die and are spawned every tick.
void timeLivePanels(int entities, bool churns);

/// From having the plan of 300 systems to showing its graph, and how long the window is busy meanwhile.
void timeScheduleGraph();
/// From a save of a game of 1,000 lines to its new code running in the editor.
void timeReloading();

/// The resident memory while a script plays an example for 100,000 ticks. An example that is slow
/// to draw can run several ticks in each frame.
void watchMemory(const std::string& example, int ticksPerFrame);

} // namespace tidepool
