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
        const auto loan = std::allocate_shared<Loan>(Recycler<Loan>(m_spare), std::move(list), *m_spare);
        return {loan, &loan->list};
    }

private:
    struct Spare {
        ~Spare() { ::operator delete(block); }

        std::mutex mutex;
        DrawList list;
        /// The memory of a Loan and its counts.
        void* block = nullptr;
    };

    struct Loan {
        Loan(DrawList lent, Spare& lender) : list(std::move(lent)), spare(lender) {}
        ~Loan()
        {
            const std::scoped_lock lock(spare.mutex);
            std::swap(spare.list, list);
        }

        DrawList list;
        Spare& spare;
    };

    /// The allocator of loans, which all take a block of one size. It keeps the Spare alive for them.
    template <class T>
    struct Recycler {
        using value_type = T;

        explicit Recycler(std::shared_ptr<Spare> kept) : spare(std::move(kept)) {}
        template <class Other>
        Recycler(const Recycler<Other>& other) : spare(other.spare)
        {}

        T* allocate(std::size_t)
        {
            void* const block = exchangeBlock(nullptr);
            return static_cast<T*>(block ? block : ::operator new(sizeof(T)));
        }
        void deallocate(T* block, std::size_t) { ::operator delete(exchangeBlock(block)); }
        void* exchangeBlock(void* block)
        {
            const std::scoped_lock lock(spare->mutex);
            return std::exchange(spare->block, block);
        }
        bool operator==(const Recycler&) const = default;

        std::shared_ptr<Spare> spare;
    };

    std::shared_ptr<Spare> m_spare = std::make_shared<Spare>();
};

} // namespace tidepool
