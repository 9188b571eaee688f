#include "tests/docs/built_ins_page.h"

#include "core/base/overloaded.h"
#include "core/lang/prelude.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <map>

namespace tidepool {
namespace {

using namespace syntax;

constexpr auto introduction = R"(# Built-ins

What every game can use without declaring it. `Spawn`, `Send`, `World`, queries, constructors and
operators are part of [the language](language/README.md).

This page is generated from [the prelude](../assets/prelude/README.md).

)";

bool has(const std::vector<Attribute>& attributes, std::string_view name)
{
    return std::ranges::any_of(attributes, [&](const Attribute& it) { return it.name.text == name; });
}

QString oneLine(std::string_view text)
{
    return QString::fromUtf8(text).simplified();
}

class Page {
public:
    Page()
    {
        Diagnostics diagnostics;
        for (const auto& file : addPrelude(m_sources, diagnostics)) {
            for (const Decl& declaration : file->declarations)
                add(declaration, file->fileNamespace ? oneLine(file->fileNamespace->text()) : QString());
        }
    }

    QString markdown() const
    {
        QStringList links;
        QString body;
        for (const auto& [anchor, section] : m_sections) {
            links << QString("[%1](#%2)").arg(section.title, anchor);
            body += "\n## " + section.title + '\n';
            if (!section.summary.isEmpty())
                body += '\n' + section.summary + '\n';
            if (!section.rows.empty())
                body += "\n| Member | Meaning |\n|---|---|\n";
            for (const Row& row : section.rows)
                body += QString("| `%1` | %2 |\n")
                            .arg(row.forms.join("`, `"), QString(row.meaning).replace('|', "\\|"));
        }
        return introduction + links.join(",\n") + '\n' + body;
    }

private:
    struct Row {
        QStringList forms;
        QString meaning;
    };

    struct Section {
        QString title;
        QString summary;
        std::vector<Row> rows;
    };

    Section& section(const QString& owner)
    {
        const QString title = owner.isEmpty() ? "Functions" : owner;
        Section& found = m_sections[title.toLower().remove('.')];
        found.title = title;
        return found;
    }

    /// Neighbours that mean the same, such as the keys of a keyboard, share a row.
    void addRow(const QString& owner, const QString& form, const QString& meaning)
    {
        std::vector<Row>& rows = section(owner).rows;
        if (rows.empty() || rows.back().meaning != meaning)
            rows.push_back({{}, meaning});
        rows.back().forms << form;
    }

    QString textOf(SourceRange range) const { return oneLine(m_sources.textOf(range)); }

    void add(const Decl& declaration, const QString& owner)
    {
        if (has(declaration.attributes, "Hidden"))
            return;
        const auto inOwner = [&](std::string_view name) {
            return owner.isEmpty() ? oneLine(name) : owner + '.' + oneLine(name);
        };
        std::visit(
            Overloaded{
                [&](const NamespaceDecl& space) {
                    for (const Decl& inner : space.declarations)
                        add(inner, inOwner(space.name.text()));
                },
                [&](const RecordDecl& record) { addRecord(declaration, record, inOwner(record.name.text)); },
                [&](const EnumDecl& choice) { addEnum(declaration, choice, inOwner(choice.name.text)); },
                [&](const FunctionDecl& function) { addFunction(declaration, function, owner); },
                [&](const ConstantDecl& constant) {
                    addRow(owner, textOf(constant.type.range) + ' ' + inOwner(constant.name.text),
                           oneLine(declaration.documentation));
                },
                [](const auto&) {},
            },
            declaration.node);
    }

    void addRecord(const Decl& declaration, const RecordDecl& record, const QString& name)
    {
        static const QStringList keywords{"struct",  "component", "singleton", "event",
                                          "command", "input",     "scene",     "relationship"};
        const QString keyword = (declaration.modifiers.isLocal ? "local " : "") + keywords[int(record.kind)];
        section(name).summary =
            QString("`%1 %2`. %3").arg(keyword, name, oneLine(declaration.documentation)).trimmed();

        for (const RecordDecl::Member& member : record.members) {
            if (has(member.attributes, "Hidden"))
                continue;
            const QString form =
                std::visit(Overloaded{
                               [&](const FieldDecl& field) {
                                   return textOf(field.type.range.through(
                                       field.defaultValue ? field.defaultValue->range : field.name.range));
                               },
                               [&](const PropertyDecl& property) {
                                   return textOf(property.type.range.through(property.name.range));
                               },
                               [&](const FunctionDecl& method) {
                                   return (member.modifiers.isMutable ? "mut " : "") +
                                          signature(method, {}, method.parameters);
                               },
                           },
                           member.node);
            addRow(name, form, oneLine(member.documentation));
        }
    }

    void addEnum(const Decl& declaration, const EnumDecl& choice, const QString& name)
    {
        section(name).summary =
            QString("`enum %1`. %2").arg(name, oneLine(declaration.documentation)).trimmed();
        for (const EnumDecl::Member& member : choice.members)
            addRow(name, oneLine(member.name.text), oneLine(member.documentation));
    }

    void addFunction(const Decl& declaration, const FunctionDecl& function, QString owner)
    {
        std::span parameters = function.parameters;
        QString prefix = owner.isEmpty() ? QString() : owner + '.';
        if (!parameters.empty() && parameters.front().name.text == "self") {
            owner = oneLine(parameters.front().type.name.text());
            parameters = parameters.subspan(1);
            prefix.clear();
        }

        QString form = signature(function, prefix, parameters);
        if (has(declaration.attributes, "Property"))
            form.chop(2);
        if (declaration.modifiers.isAsync)
            form.prepend("async ");
        QString meaning = oneLine(declaration.documentation);
        if (has(declaration.attributes, "Componentwise"))
            meaning += " Also of vectors, lane by lane.";
        addRow(owner, form, meaning.trimmed());
    }

    QString signature(const FunctionDecl& function, const QString& prefix,
                      std::span<const Parameter> parameters) const
    {
        QStringList written;
        for (const Parameter& parameter : parameters)
            written << textOf(parameter.range);
        const QString text = QString("%1 %2(%3)")
                                 .arg(textOf(function.result->range), prefix + oneLine(function.name.text),
                                      written.join(", "));
        // Callers write an Action as a block after the parentheses.
        static const QRegularExpression action(R"((, )?Action \w+\)$)");
        return QString(text).replace(action, ") { ... }");
    }

    Sources m_sources;
    /// By anchor, which is also their order.
    std::map<QString, Section> m_sections;
};

} // namespace

std::string builtInsPage()
{
    return Page().markdown().toStdString();
}

} // namespace tidepool
