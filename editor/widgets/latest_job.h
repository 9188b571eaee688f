#pragma once

#include "editor/widgets/background.h"

#include <QObject>
#include <QThreadPool>

#include <cstdint>

namespace tidepool {

/// Work done off the UI thread, of which only the newest result is wanted.
class LatestJob {
public:
    LatestJob() { m_worker.setMaxThreadCount(1); }
    ~LatestJob() { cancel(); }

    /// Calls `take(work())` back on this thread, unless another job is started first.
    template <class Work, class Take>
    void start(Work work, Take take)
    {
        cancel();
        m_isBusy = true;
        runInBackground(m_worker, [this, serial = m_serial, work = std::move(work), take = std::move(take)] {
            QMetaObject::invokeMethod(&m_receiver, [this, serial, take, result = work()] {
                if (serial != m_serial)
                    return;
                m_isBusy = false;
                take(result);
            });
        });
    }

    void cancel()
    {
        ++m_serial;
        m_isBusy = false;
        m_worker.clear();
    }

    bool isBusy() const { return m_isBusy; }

private:
    std::uint64_t m_serial = 0;
    bool m_isBusy = false;
    QObject m_receiver;
    /// Last, since it waits for the running job as it goes.
    QThreadPool m_worker;
};

} // namespace tidepool
