#include "editor/console/console_model.h"

#include <algorithm>

namespace tidepool {

QString ConsoleLine::place() const
{
    return kind == Kind::Log ? link.fileAndLine() : link.fileLineAndColumn();
}

void ConsoleModel::append(std::vector<ConsoleLine> lines)
{
    const std::size_t count = std::min(lines.size(), capacity);
    if (count == 0)
        return;
    dropOldest(std::max(m_lines.size() + count, capacity) - capacity);
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(count) - 1);
    std::move(lines.end() - static_cast<std::ptrdiff_t>(count), lines.end(), std::back_inserter(m_lines));
    endInsertRows();
}

int ConsoleModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

QVariant ConsoleModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return lineAt(index).text;
    if (index.isValid() && role == Qt::ToolTipRole)
        return lineAt(index).text;
    return {};
}

void ConsoleModel::dropOldest(std::size_t count)
{
    if (count == 0)
        return;
    beginRemoveRows({}, 0, static_cast<int>(count) - 1);
    m_lines.erase(m_lines.begin(), m_lines.begin() + static_cast<std::ptrdiff_t>(count));
    endRemoveRows();
}

} // namespace tidepool
