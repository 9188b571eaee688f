#include "core/lang/check/declarations/attributes.h"

#include "core/lang/check/names/answers.h"
#include "core/lang/check/names/suggestion.h"
#include "core/lang/check/problems/declaration_problems.h"
#include "core/lang/check/problems/name_problems.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tidepool::checker {
namespace {

enum class AttributeTarget : std::uint8_t {
    Routine,
    View,
    Component,
    Relationship,
    Stored, ///< A component or a relationship.
    Command,
    Field,
    Asset,
    Function,
    ExternSystem,
    Other
};

struct AttributeRule {
    enum class Use : std::uint8_t { Once, Repeatedly, InPrelude, Unsupported };

    std::string_view name;
    Use use;
    AttributeTarget target = AttributeTarget::Other;
    std::size_t fewest = 0;
    std::size_t most = 0;
    /// How it is written, if it has arguments.
    std::string_view form = {};
};

std::span<const AttributeRule> attributeRules()
{
    using enum AttributeRule::Use;
    using Target = AttributeTarget;
    constexpr std::size_t any = SIZE_MAX;
    static constexpr auto rules = std::to_array<AttributeRule>({
        {"Before", Repeatedly, Target::Routine, 1, any, "(System, ...)"},
        {"After", Repeatedly, Target::Routine, 1, any, "(System, ...)"},
        {"Stage", Once, Target::Routine, 1, 2, "(Enum.Member, offset)"},
        {"EditorOnly", Once, Target::View},
        // The preview runs every view, so this one asks for what it would get anyway.
        {"RunInEditor", Once, Target::View},
        {"Sparse", Once, Target::Stored},
        {"Dense", Once, Target::Stored},
        {"Exclusive", Once, Target::Relationship},
        {"ReverseIndex", Once, Target::Relationship},
        {"CascadeDelete", Once, Target::Relationship},
        {"Transient", Once, Target::Relationship},
        {"Clamp", Once, Target::Field, 2, 2, "(lowest, highest)"},
        {"Min", Once, Target::Field, 1, 1, "(lowest)"},
        {"Max", Once, Target::Field, 1, 1, "(highest)"},
        {"Snap", Once, Target::Field},
        {"Position", Once, Target::Field},
        {"Rotation", Once, Target::Field},
        {"SceneRequired", Once, Target::Field},
        // These steer networking. With one machine there is nothing to predict or to reorder.
        {"Absolute", Once, Target::Field},
        {"DontPredict", Once, Target::Field},
        {"Channel", Once, Target::Command, 1, 1, "(Enum.Member)"},
        {"Unordered", Once, Target::Command},

        {"Property", InPrelude},
        {"Componentwise", InPrelude},
        {"Intrinsic", InPrelude},
        {"Hidden", InPrelude},
        {"ReadOnly", InPrelude},
        {"Extension", InPrelude},
        {"Does", InPrelude, Target::Function, 1, any, "(Effect, ...)"},
        {"NativeName", Once, Target::Function, 1, 1, "(\"symbol\")"},

        {"Filter", Once, Target::Asset, 1, 1, "(Filter.Member)"},
        {"Wrap", Once, Target::Asset, 1, 1, "(Wrap.Member)"},
        {"Raw", Unsupported},
        {"Linear", Unsupported},
        {"LOD", Unsupported},
        {"Bus", Unsupported},
        {"Json", Unsupported},
    });
    return rules;
}

const AttributeRule* findAttributeRule(std::string_view name)
{
    const auto rules = attributeRules();
    const auto found = std::ranges::find(rules, name, &AttributeRule::name);
    return found == rules.end() ? nullptr : &*found;
}

std::string_view describeTarget(AttributeTarget target)
{
    switch (target) {
    case AttributeTarget::Routine: return "a system, a view or a handler";
    case AttributeTarget::View: return "a view";
    case AttributeTarget::Component: return "a component";
    case AttributeTarget::Relationship: return "a relationship";
    case AttributeTarget::Stored: return "a component or a relationship";
    case AttributeTarget::Command: return "a command";
    case AttributeTarget::Field: return "a field";
    case AttributeTarget::Asset: return "an asset or a grid field";
    case AttributeTarget::Function: return "an extern function or system";
    case AttributeTarget::ExternSystem:
    case AttributeTarget::Other: break;
    }
    return {};
}

AttributeTarget targetOf(const syntax::Decl& declaration)
{
    if (std::holds_alternative<syntax::RoutineDecl>(declaration.node) && declaration.modifiers.isExtern)
        return AttributeTarget::ExternSystem;
    if (const auto* routine = std::get_if<syntax::RoutineDecl>(&declaration.node))
        return routine->kind == syntax::RoutineDecl::Kind::View ? AttributeTarget::View
                                                                : AttributeTarget::Routine;
    if (std::holds_alternative<syntax::FunctionDecl>(declaration.node) && declaration.modifiers.isExtern)
        return AttributeTarget::Function;
    if (const auto* constant = std::get_if<syntax::ConstantDecl>(&declaration.node);
        constant && constant->isAsset)
        return AttributeTarget::Asset;
    if (const auto* record = std::get_if<syntax::RecordDecl>(&declaration.node)) {
        if (record->kind == syntax::RecordDecl::Kind::Component)
            return AttributeTarget::Component;
        if (record->kind == syntax::RecordDecl::Kind::Relationship)
            return AttributeTarget::Relationship;
        if (record->kind == syntax::RecordDecl::Kind::Command)
            return AttributeTarget::Command;
    }
    return AttributeTarget::Other;
}

bool fits(AttributeTarget wanted, AttributeTarget actual)
{
    if (actual == AttributeTarget::ExternSystem)
        return wanted == AttributeTarget::Routine || wanted == AttributeTarget::Function;
    if (actual == AttributeTarget::View)
        return wanted == AttributeTarget::Routine || wanted == AttributeTarget::View;
    if (wanted == AttributeTarget::Stored)
        return actual == AttributeTarget::Component || actual == AttributeTarget::Relationship;
    return wanted == actual || (wanted == AttributeTarget::Asset && actual == AttributeTarget::Field);
}

bool hasRightForm(const syntax::Attribute& attribute, const AttributeRule& rule)
{
    const bool takesSignatures = rule.use == AttributeRule::Use::Repeatedly;
    return attribute.arguments.size() >= rule.fewest && attribute.arguments.size() <= rule.most &&
           std::ranges::all_of(attribute.arguments, [&](const syntax::Attribute::Argument& argument) {
               return argument.value || takesSignatures;
           });
}

void reportUnknownAttribute(Context& context, const syntax::Name& name, AttributeTarget target)
{
    using enum AttributeRule::Use;
    Inquiry* inquiry = takeInquiry(context, name.text);
    Suggestion suggestion(context, name.text);
    for (const AttributeRule& rule : attributeRules()) {
        if (rule.use != InPrelude)
            suggestion.consider(rule.name);
        // What the attribute is for may not be written yet.
        const bool mayFit = target == AttributeTarget::Other || fits(rule.target, target);
        if (inquiry && rule.use <= Repeatedly && mayFit)
            inquiry->offers.push_back({.kind = NameKind::Attribute,
                                       .name = std::string(rule.name),
                                       .form = fmt::format("[{}{}]", rule.name, rule.form)});
    }
    suggestion.advise(context.report(problem::unknownName, name.range, "attribute", name.text));
}

void checkAttributeList(Context& context, const Site& site, std::span<const syntax::Attribute> attributes,
                        AttributeTarget target)
{
    using enum AttributeRule::Use;
    for (const syntax::Attribute& attribute : attributes) {
        const auto& [name, range] = attribute.name;
        const AttributeRule* rule = findAttributeRule(name);
        if (!rule || (rule->use == InPrelude && !site.isPrelude())) {
            reportUnknownAttribute(context, attribute.name, target);
        } else if (rule->use == Unsupported) {
            context.reportUnsupported(range, fmt::format("the attribute [{}]", name));
        } else if (rule->use != InPrelude && !fits(rule->target, target)) {
            context.report(problem::misplacedAttribute, range, name, describeTarget(rule->target));
        } else if (!hasRightForm(attribute, *rule)) {
            context.report(problem::attributeArguments, attribute.range, name, rule->form);
        } else if (rule->use == Once && findAttribute(attributes, name) != &attribute) {
            context.report(problem::repeatedAttribute, range, name);
        }
    }
}

} // namespace

void checkAttributes(Context& context, const Site& site, const syntax::Decl& declaration)
{
    checkAttributeList(context, site, declaration.attributes, targetOf(declaration));
    for (const auto& [one, other] : {std::pair("Sparse", "Dense"), std::pair("RunInEditor", "EditorOnly")}) {
        const syntax::Attribute* conflicting = findAttribute(declaration.attributes, other);
        if (conflicting && hasAttribute(declaration.attributes, one))
            context.report(problem::conflictingAttributes, conflicting->range, one, other);
    }
}

void checkAttributes(Context& context, const Site& site, const syntax::RecordDecl::Member& member)
{
    AttributeTarget target = member.modifiers.isExtern ? AttributeTarget::Function : AttributeTarget::Other;
    if (std::holds_alternative<syntax::FieldDecl>(member.node))
        target = AttributeTarget::Field;
    checkAttributeList(context, site, member.attributes, target);
}

const syntax::Attribute* findAttribute(std::span<const syntax::Attribute> attributes, std::string_view name)
{
    for (const syntax::Attribute& attribute : attributes) {
        if (attribute.name.text == name && hasRightForm(attribute, *findAttributeRule(name)))
            return &attribute;
    }
    return nullptr;
}

bool hasAttribute(std::span<const syntax::Attribute> attributes, std::string_view name)
{
    return findAttribute(attributes, name) != nullptr;
}

} // namespace tidepool::checker
