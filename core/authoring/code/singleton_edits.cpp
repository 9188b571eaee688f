#include "core/authoring/code/singleton_edits.h"

#include "core/authoring/code/code_file.h"
#include "core/authoring/refusal.h"
#include "core/ecs/values/comparison.h"

namespace tidepool::authoring {
namespace {

const Document& requireDocumentOf(const SceneReader& reader, const Type& type)
{
    if (!isDeclaredByGame(reader.program(), type))
        throw Refusal("{} is not declared by the game, so its defaults cannot be changed here.", type.name);
    const Document* document = documentOf(reader.draft(), (*reader.program().sources)[type.declaredAt.file]);
    if (!document)
        throw Refusal("The code no longer declares {}.", type.name);
    return *document;
}

/// Without the blanks and comments around it.
std::string requireDefault(const Vocabulary& vocabulary, const NameScope& scope, std::string_view typed,
                           const Type& type)
{
    if (type.isEntity())
        throw Refusal("An entity field has no default. It starts as null.");
    const Vocabulary::Evaluation evaluation = vocabulary.evaluate(scope, typed, type);
    if (!evaluation.value.type())
        throw Refusal("{} is no {}: {}.", typed, type.name, evaluation.error);
    return std::string(spanOf(parseExpression(typed)->range).in(typed));
}

/// Changes the defaults in the declaration of one singleton.
class DefaultsWriter {
public:
    DefaultsWriter(const SceneReader& reader, const Type& type)
        : m_file(reader.draft(), requireDocumentOf(reader, type))
    {
        for (const CodeFile::Item& item : m_file.items()) {
            const auto* record = std::get_if<syntax::RecordDecl>(&item.declaration->node);
            if (record && item.scope.qualify(record->name.text) == type.name) {
                m_record = record;
                m_scope = item.scope;
                return;
            }
        }
        throw Refusal("The code no longer declares {}.", type.name);
    }

    const NameScope& scope() const { return m_scope; }

    /// Empty if the field has no default.
    std::string_view textOf(const Field& field) const
    {
        const syntax::ExprPtr& written = declarationOf(field).defaultValue;
        return written ? spanOf(written->range).in(m_file.layout().text()) : std::string_view();
    }

    void set(const Field& field, const std::string& expression)
    {
        const syntax::FieldDecl& declared = declarationOf(field);
        const std::string_view text = m_file.layout().text();
        if (declared.defaultValue && expression.empty())
            m_splices.replace(text, {declared.name.range.end, declared.defaultValue->range.end}, {});
        else if (declared.defaultValue)
            m_splices.replace(text, spanOf(declared.defaultValue->range), expression);
        else if (!expression.empty())
            m_splices.insert(declared.name.range.end, " = " + expression);
    }

    void finish(Transaction& transaction) &&
    {
        transaction.splice(m_file.document().path, std::move(m_splices));
    }

private:
    const syntax::FieldDecl& declarationOf(const Field& field) const
    {
        for (const syntax::RecordDecl::Member& member : m_record->members) {
            const auto* declared = std::get_if<syntax::FieldDecl>(&member.node);
            if (declared && declared->name.text == field.name)
                return *declared;
        }
        throw Refusal("{} no longer has a field '{}'.", m_record->name.text, field.name);
    }

    CodeFile m_file;
    const syntax::RecordDecl* m_record = nullptr;
    NameScope m_scope;
    Splices m_splices;
};

} // namespace

void setSingletonDefaults(SceneWriter& writer, SingletonId id, ValueView value)
{
    writer.flush();
    const Vocabulary& vocabulary = writer.reader().vocabulary();
    const Type& type = *vocabulary.program()[id].type;
    DefaultsWriter defaults(writer.reader(), type);
    const LiteralWriter literals(vocabulary, defaults.scope());
    const Value declared = Value::defaultOf(type);
    for (std::size_t index = 0; index < type.fields.size(); ++index) {
        const Field& field = type.fields[index];
        const ValueView after = value.field(index);
        if (areIdentical(declared.view().field(index), after))
            continue;
        const std::string_view text = defaults.textOf(field);
        const Value before =
            text.empty() ? Value() : vocabulary.evaluate(defaults.scope(), text, *field.type).value;
        defaults.set(field,
                     before.type() ? literals.rewrite(text, before.view(), after) : literals.write(after));
    }
    std::move(defaults).finish(writer.transaction());
}

void setSingletonDefaultText(SceneWriter& writer, SingletonId id, std::size_t field,
                             const std::string& expression)
{
    writer.flush();
    const Vocabulary& vocabulary = writer.reader().vocabulary();
    const Type& type = *vocabulary.program()[id].type;
    const Field& declared = type.fields[field];
    DefaultsWriter defaults(writer.reader(), type);
    defaults.set(declared, expression.empty()
                               ? expression
                               : requireDefault(vocabulary, defaults.scope(), expression, *declared.type));
    std::move(defaults).finish(writer.transaction());
}

std::vector<std::string> singletonDefaultTexts(const SceneReader& reader, SingletonId id)
{
    const Type& type = *reader.program()[id].type;
    const DefaultsWriter defaults(reader, type);
    std::vector<std::string> texts;
    texts.reserve(type.fields.size());
    for (const Field& field : type.fields)
        texts.emplace_back(defaults.textOf(field));
    return texts;
}

bool isDeclaredByGame(const Program& program, const Type& type)
{
    return type.declaredAt.isSomewhere() &&
           (*program.sources)[type.declaredAt.file].origin() == SourceOrigin::Game;
}

} // namespace tidepool::authoring
