#include "core/authoring/assist/descriptions.h"

#include "core/base/overloaded.h"
#include "core/lang/quote.h"

#include <fmt/format.h>

namespace tidepool::assist {
namespace {

std::string_view keywordOf(syntax::RecordDecl::Kind kind)
{
    switch (kind) {
        using enum syntax::RecordDecl::Kind;
    case Struct: return "struct";
    case Component: return "component";
    case Singleton: return "singleton";
    case Event: return "event";
    case Command: return "command";
    case Input: return "input";
    case Scene: return "scene";
    case Relationship: return "relationship";
    }
    return {};
}

std::string_view keywordOf(syntax::RoutineDecl::Kind kind)
{
    switch (kind) {
        using enum syntax::RoutineDecl::Kind;
    case System: return "system";
    case View: return "view";
    case EventHandler: return "event";
    case CommandHandler: return "command";
    case Vertex: return "vert";
    case Fragment: return "frag";
    case Audio: return "audio";
    }
    return {};
}

std::string wordsOf(const syntax::Modifiers& modifiers)
{
    return fmt::format("{}{}{}", modifiers.isLocal ? "local " : "", modifiers.isAsync ? "async " : "",
                       modifiers.isMutable ? "mut " : "");
}

/// What a relationship can do depends on its attributes, so they are a part of its signature.
std::string traitsWritten(const syntax::Decl& declaration, const syntax::RecordDecl& record)
{
    if (record.kind != syntax::RecordDecl::Kind::Relationship)
        return {};
    std::vector<std::string_view> names;
    for (const syntax::Attribute& attribute : declaration.attributes) {
        if (attribute.name.text != "Extension")
            names.push_back(attribute.name.text);
    }
    return names.empty() ? "" : fmt::format("[{}] ", fmt::join(names, ", "));
}

/// The parameters of a built-in form, which hold no commas of their own.
std::vector<std::string> parametersIn(std::string_view form)
{
    std::vector<std::string> parameters;
    std::string_view rest = form.substr(0, form.rfind(')')).substr(form.find('(') + 1);
    while (!rest.empty()) {
        const std::string& parameter = parameters.emplace_back(rest.substr(0, rest.find(',')));
        rest.remove_prefix(std::min(parameter.size() + 2, rest.size()));
    }
    return parameters;
}

/// Goes through the declarations of one file.
class DeclarationDescriber {
public:
    DeclarationDescriber(const Sources& sources, SourceOrigin origin,
                         std::map<SourceRange, Description>& found)
        : m_sources(sources), m_isPrelude(origin == SourceOrigin::Prelude), m_found(found)
    {}

    void describeAll(std::span<const syntax::Decl> declarations)
    {
        for (const syntax::Decl& declaration : declarations)
            describe(declaration);
    }

private:
    void describe(const syntax::Decl& declaration)
    {
        using namespace syntax;
        const std::string& documentation = declaration.documentation;
        const std::string words = wordsOf(declaration.modifiers);
        std::visit(
            Overloaded{
                [](const ErrorDecl&) {},
                [](const SettingsDecl&) {},
                [&](const NamespaceDecl& node) { describeAll(node.declarations); },
                [&](const RecordDecl& node) {
                    add(SymbolKind::Type, node.name,
                        fmt::format("{}{}{} {}", traitsWritten(declaration, node), words,
                                    keywordOf(node.kind), node.name.text),
                        documentation);
                    for (const RecordDecl::Member& member : node.members)
                        describe(member);
                },
                [&](const EnumDecl& node) {
                    add(SymbolKind::Type, node.name, "enum " + node.name.text, documentation);
                    for (const EnumDecl::Member& member : node.members)
                        add(SymbolKind::EnumMember, member.name,
                            node.name.text + '.' + member.name.text + assigned(member.value),
                            member.documentation);
                },
                [&](const ConstantDecl& node) {
                    add(SymbolKind::Constant, node.name,
                        (node.isAsset ? "asset " : "const ") + typed(node.type, node.name) +
                            assigned(node.value),
                        documentation);
                },
                [&](const AliasDecl& node) {
                    add(SymbolKind::Type, node.name,
                        fmt::format("using {} = {}", node.name.text, quote(node.type.range)), documentation);
                },
                [&](const PrefabDecl& node) {
                    add(SymbolKind::Prefab, node.root.name, "prefab " + node.root.name.text, documentation);
                },
                [&](const FunctionDecl& node) {
                    const bool isProperty =
                        std::ranges::any_of(declaration.attributes, [](const Attribute& each) {
                            return each.name.text == "Property";
                        });
                    if (isProperty && node.result)
                        add(SymbolKind::Property, node.name, typed(*node.result, node.name), documentation);
                    else
                        describe(SymbolKind::Function, node, words, documentation);
                },
                [&](const RoutineDecl& node) {
                    add(SymbolKind::Routine, node.name,
                        fmt::format("{}{}{} {}{}", words, keywordOf(node.kind),
                                    node.trigger.empty() ? "" : listed(node.trigger), node.name.text,
                                    listed(node.parameters)),
                        documentation);
                },
            },
            declaration.node);
    }

    void describe(const syntax::RecordDecl::Member& member)
    {
        using namespace syntax;
        const std::string words = wordsOf(member.modifiers);
        std::visit(Overloaded{
                       [&](const FieldDecl& node) {
                           add(SymbolKind::Field, node.name,
                               words + typed(node.type, node.name) + assigned(node.defaultValue),
                               member.documentation);
                       },
                       [&](const PropertyDecl& node) {
                           add(SymbolKind::Property, node.name, typed(node.type, node.name),
                               member.documentation);
                       },
                       [&](const FunctionDecl& node) {
                           describe(SymbolKind::Method, node, words, member.documentation);
                       },
                   },
                   member.node);
    }

    void describe(SymbolKind kind, const syntax::FunctionDecl& function, std::string signature,
                  const std::string& documentation)
    {
        std::vector<std::string> parameters;
        bool takesBlock = false;
        for (const syntax::Parameter& parameter : function.parameters) {
            if (m_isPrelude && parameter.name.text == "self")
                kind = SymbolKind::Method;
            else if (parameter.type.name.text() == "Action")
                takesBlock = true;
            else
                parameters.push_back(spell(parameter));
        }
        signature += function.result ? typed(*function.result, function.name) : function.name.text;
        signature += fmt::format("({})", fmt::join(parameters, ", "));
        if (function.error)
            signature += " fails " + quote(function.error->range);
        if (takesBlock)
            signature += " { ... }";
        add(kind, function.name, signature, documentation).call =
            CallHelp::Overload{signature, std::move(parameters), documentation};
    }

    Description& add(SymbolKind kind, const syntax::Name& name, std::string signature,
                     const std::string& documentation)
    {
        return m_found[name.range] = {{kind, name.text, std::move(signature), documentation}};
    }

    /// In parts, since a quote is cut short.
    std::string spell(const syntax::Parameter& parameter) const
    {
        if (parameter.kind == syntax::Parameter::Kind::Query)
            return fmt::format("query{} {}", listed(parameter.query), parameter.name.text);
        return parameter.defaultValue
                   ? quote(parameter.range.through(parameter.name.range)) + assigned(parameter.defaultValue)
                   : quote(parameter.range);
    }

    std::string listed(std::span<const syntax::Parameter> parameters) const
    {
        std::string text;
        for (const syntax::Parameter& parameter : parameters)
            text += (text.empty() ? "" : ", ") + spell(parameter);
        return '(' + text + ')';
    }

    std::string quote(SourceRange range) const
    {
        return range.begin < range.end ? quoteCode(m_sources, range) : "";
    }
    std::string typed(const syntax::TypeName& type, const syntax::Name& name) const
    {
        return quote(type.range) + ' ' + name.text;
    }
    std::string assigned(const syntax::ExprPtr& value) const
    {
        return value ? " = " + quote(value->range) : "";
    }

    const Sources& m_sources;
    bool m_isPrelude;
    std::map<SourceRange, Description>& m_found;
};

std::string signatureOfUndeclared(const Inquiry::Offer& offer)
{
    if (!offer.form.empty())
        return offer.form;
    if (offer.kind == SymbolKind::Namespace)
        return "namespace " + offer.name;
    if (offer.type.empty())
        return offer.name;
    return offer.kind == SymbolKind::Type ? offer.type : offer.type + ' ' + offer.name;
}

} // namespace

Descriptions::Descriptions(const Sources& sources, const syntax::Trees& files)
{
    for (const auto& file : files)
        DeclarationDescriber(sources, file->origin, m_declared).describeAll(file->declarations);
}

const Description* Descriptions::find(SourceRange declaredAt) const
{
    const auto found = m_declared.find(declaredAt);
    return found == m_declared.end() ? nullptr : &found->second;
}

Description Descriptions::describe(const Inquiry::Offer& offer) const
{
    // A setter's `value` is declared at the name of its property.
    const Description* declared = offer.kind == SymbolKind::Variable ? nullptr : find(offer.declaredAt);
    Description result =
        declared ? *declared
                 : Description{{offer.kind, offer.name, signatureOfUndeclared(offer), offer.documentation}};
    if (offer.form.find('(') != std::string::npos)
        result.call = CallHelp::Overload{offer.form, parametersIn(offer.form), result.symbol.documentation};
    return result;
}

} // namespace tidepool::assist
