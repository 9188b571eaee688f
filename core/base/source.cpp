#include "core/base/source.h"

#include "core/base/utf8.h"

#include <algorithm>

namespace tidepool {

SourceFile::SourceFile(std::string name, std::string text, SourceOrigin origin, std::filesystem::path path)
    : m_name(std::move(name)), m_text(std::move(text)), m_origin(origin), m_path(std::move(path))
{
    m_lineStarts.push_back(m_text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    for (std::uint32_t at = 0; at < m_text.size(); ++at) {
        if (m_text[at] == '\n' || (m_text[at] == '\r' && m_text[at + 1] != '\n'))
            m_lineStarts.push_back(at + 1);
    }
}

LineColumn SourceFile::locate(std::uint32_t offset) const
{
    offset = std::max(offset, m_lineStarts.front());
    const auto next = std::upper_bound(m_lineStarts.begin(), m_lineStarts.end(), offset);
    const std::uint32_t start = *(next - 1);
    return {static_cast<int>(next - m_lineStarts.begin()),
            1 + countCodePoints(std::string_view(m_text).substr(start, offset - start))};
}

std::string_view SourceFile::line(int number) const
{
    const std::size_t start = m_lineStarts.at(number - 1);
    const std::size_t end = number < std::ssize(m_lineStarts) ? m_lineStarts[number] : m_text.size();
    const std::string_view line = std::string_view(m_text).substr(start, end - start);
    return line.substr(0, line.find_last_not_of("\r\n") + 1);
}

FileId Sources::add(std::string name, std::string text, SourceOrigin origin, std::filesystem::path path)
{
    m_files.emplace_back(std::move(name), std::move(text), origin, std::move(path));
    return static_cast<FileId>(m_files.size() - 1);
}

void Sources::rewrite(FileId file, std::string text)
{
    SourceFile& old = m_files[static_cast<std::size_t>(file)];
    old = SourceFile(old.name(), std::move(text), old.origin(), old.path());
}

std::vector<FileId> Sources::ids() const
{
    std::vector<FileId> ids(m_files.size());
    for (std::size_t index = 0; index < ids.size(); ++index)
        ids[index] = static_cast<FileId>(index);
    return ids;
}

std::string_view Sources::textOf(SourceRange range) const
{
    return std::string_view((*this)[range.file].text()).substr(range.begin, range.end - range.begin);
}

bool Sources::isInPrelude(SourceRange range) const
{
    return range.isSomewhere() && (*this)[range.file].origin() == SourceOrigin::Prelude;
}

} // namespace tidepool
