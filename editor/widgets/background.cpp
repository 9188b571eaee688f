#include "editor/widgets/background.h"

#include <QThreadPool>

namespace tidepool {
namespace {

JobHolder jobHolder;

} // namespace

void runInBackground(QThreadPool& pool, std::function<void()> job)
{
    if (jobHolder)
        jobHolder(pool, std::move(job));
    else
        pool.start(std::move(job));
}

void holdBackgroundJobs(JobHolder holder)
{
    jobHolder = std::move(holder);
}

} // namespace tidepool
