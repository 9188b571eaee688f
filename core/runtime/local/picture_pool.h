#pragma once

#include "core/runtime/draw/draw_list.h"

#include <memory>
#include <mutex>
#include <utility>

namespace tidepool {

/// Shares finished draw lists, and gets their storage back once nobody looks at them, on whichever
/// thread that is. A list may outlive the pool.
class PicturePool {
public:
    /// Storage to draw into: a list that came back, or else a new one.
    DrawList take()
    {
        const std::scoped_lock lock(m_spare->mutex);
        return std::exchange(m_spare->list, {});
    }

    std::shared_ptr<const DrawList> share(DrawList list)
    {
        return {new DrawList(std::move(list)), [spare = m_spare](DrawList* unseen) {
                    const std::unique_ptr<DrawList> owner(unseen);
                    const std::scoped_lock lock(spare->mutex);
                    std::swap(spare->list, *unseen);
                }};
    }

private:
    struct Spare {
        std::mutex mutex;
        DrawList list;
    };

    std::shared_ptr<Spare> m_spare = std::make_shared<Spare>();
};

} // namespace tidepool
