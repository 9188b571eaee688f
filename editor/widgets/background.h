#pragma once

#include <functional>

class QThreadPool;

namespace tidepool {

/// Starts work whose result will be posted to the UI thread, from which this is called.
void runInBackground(QThreadPool& pool, std::function<void()> job);

using JobHolder = std::function<void(QThreadPool& pool, std::function<void()> job)>;

/// Has such work handed to `holder` instead, for a test that decides when it is done. Empty turns that off.
void holdBackgroundJobs(JobHolder holder);

} // namespace tidepool
