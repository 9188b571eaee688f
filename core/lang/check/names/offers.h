#pragma once

#include "core/lang/check/body.h"
#include "core/lang/check/names/built_in_forms.h"
#include "core/lang/check/names/lookup.h"

namespace tidepool::checker {

using TypeTest = std::function<bool(const TypeSymbol&)>;

/// Which declarations a place can take. A namespace is offered if it leads to one.
struct Sought {
    /// Constants and properties.
    bool values = false;
    bool functions = false;
    bool prefabs = false;
    bool routines = false;
    bool namespaces = false;
    TypeTest types = [](const TypeSymbol&) { return false; };
};

Sought soughtAs(Wanted wanted);

/// Gathers the offers for code at one site.
class Offers {
public:
    Offers(Inquiry& inquiry, const Site& site) : m_offers(inquiry.offers), m_site(site) {}

    void add(Inquiry::Offer offer) { m_offers.push_back(std::move(offer)); }
    void addKeyword(std::string_view word) { add({NameKind::Keyword, std::string(word)}); }

    void addVariable(NameKind kind, std::string_view name, const code::Variable& variable);
    void addFunctions(std::span<FunctionSymbol* const> functions);
    void addFields(const Body& body, const Type& type);
    void addOwnMethods(const TypeSymbol& type);
    void addMethods(Body& body, const Type& type);

    /// Those whose lanes are in order: there are too many others to read.
    void addSwizzles(const Type& type);

    template <class Test>
    void addForms(BuiltInForm::Place place, Test isThere)
    {
        for (const BuiltInForm& form : builtInForms()) {
            if (form.place == place && isThere(form.name))
                add(form.offer());
        }
    }

    void addEnumMembers(const TypeSymbol* type);
    void addEntries(const Namespace& space, const Sought& sought);
    void addDeclared(Context& context, Path path, const Sought& sought);
    void addContainers();

private:
    void sortFrom(std::size_t first);
    void addSwizzle(const Type& type, const std::string& letters);
    void addEntry(const std::string& name, const Entry& entry, const Sought& sought);
    bool holdsAny(const Namespace& space, const Sought& sought);

    std::vector<Inquiry::Offer>& m_offers;
    Site m_site;
};

} // namespace tidepool::checker
