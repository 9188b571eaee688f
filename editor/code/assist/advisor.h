#pragma once

#include "core/authoring/assist/assistant.h"
#include "editor/widgets/latest_job.h"

#include <mutex>

namespace tidepool {

class CodeBuffer;
class Documents;

/// Puts questions to an Assistant off the UI thread. Those about the same text share one.
class Advisor {
public:
    /// A place in the game as it was when the question was put.
    struct Spot {
        const assist::Assistant& assistant;
        FileId file;
        std::uint32_t offset;
    };

    explicit Advisor(const Documents& documents) : m_documents(documents) {}

    /// Calls `take(question(spot))`, the first on this thread. If the game no longer has the file, the
    /// answer is an empty one.
    template <class Question, class Take>
    void ask(LatestJob& job, const CodeBuffer& buffer, int position, Question question, Take take) const
    {
        job.start(
            [inquiry = inquiryAt(buffer, position), question] {
                const assist::Assistant assistant = inquiry.assistant();
                const std::optional<FileId> file = inquiry.fileIn(assistant);
                return file ? question(Spot{assistant, *file, inquiry.offset})
                            : std::invoke_result_t<Question, Spot>();
            },
            std::move(take));
    }

private:
    struct Cache {
        std::mutex mutex;
        std::shared_ptr<const Sources> files;
        std::optional<assist::Assistant> assistant;
    };

    struct Inquiry {
        assist::Assistant assistant() const;
        std::optional<FileId> fileIn(const assist::Assistant& assistant) const;

        std::shared_ptr<Cache> cache;
        std::shared_ptr<const Sources> files;
        std::string fileName;
        std::uint32_t offset;
    };

    Inquiry inquiryAt(const CodeBuffer& buffer, int position) const;

    const Documents& m_documents;
    std::shared_ptr<Cache> m_cache = std::make_shared<Cache>();
};

} // namespace tidepool
