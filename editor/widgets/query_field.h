#pragma once

#include <QWidget>

#include <memory>

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace tidepool {

struct Program;

/// Takes a query of entities, and says under itself what is wrong with it.
class QueryField final : public QWidget {
    Q_OBJECT

public:
    explicit QueryField(const QString& placeholder);

    /// The last text that had no mistake, so that results stay while the next is being typed.
    const QString& query() const { return m_query; }
    /// What names are looked up in. Without one, only plain words are taken.
    void setProgram(const std::shared_ptr<const Program>& program);
    void addBeside(QWidget* widget);
    void clear();
    void startTyping();

signals:
    void queryChanged();
    /// Enter was pressed on text that has no mistake.
    void entered();

private:
    void check();

    QLineEdit* m_text;
    QLabel* m_mistake;
    QBoxLayout* m_row;
    std::shared_ptr<const Program> m_program;
    QString m_query;
};

} // namespace tidepool
