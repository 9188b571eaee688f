#include "core/authoring/assist/unfinished_game.h"

#include "core/lang/assets/assets.h"
#include "core/lang/check/check.h"
#include "core/lang/parse_game.h"

namespace tidepool::assist {
namespace {

void checkInPassing(const std::shared_ptr<Sources>& sources, const syntax::Trees& files, CheckOptions options)
{
    Program program;
    program.sources = sources;
    program.assets = std::make_shared<Assets>();
    Diagnostics unread;
    check(files, program, unread, options);
}

} // namespace

UnfinishedGame::UnfinishedGame(Sources gameFiles, const CompileOptions& options, SourceRange word)
    : m_sources(std::make_shared<Sources>(std::move(gameFiles))), m_word(word), m_caret{word.file, word.begin}
{
    Diagnostics unread;
    m_files = parseGame(*m_sources, options.symbols, unread, &m_caret);
}

ReferenceIndex UnfinishedGame::index() const
{
    ReferenceIndex index;
    checkInPassing(m_sources, m_files, {.references = &index});
    index.finish();
    return index;
}

std::vector<Inquiry::Offer> UnfinishedGame::offers() const
{
    Inquiry inquiry{m_word};
    checkInPassing(m_sources, m_files, {.inquiry = &inquiry});
    for (const std::string_view keyword : m_caret.keywords)
        inquiry.offers.push_back({NameKind::Keyword, std::string(keyword)});
    return std::move(inquiry.offers);
}

} // namespace tidepool::assist
