#pragma once

#include <random>
#include <string>
#include <vector>

namespace tidepool {

/// Makes random well-typed Tide expressions, full of the values where arithmetic goes wrong.
class ExpressionGenerator {
public:
    /// One expression twice: over literals, and over the fields of `given`, which hold those literals.
    struct Expression {
        std::string constant;
        std::string computed;
    };

    explicit ExpressionGenerator(unsigned seed) : m_random(seed) {}

    static std::vector<std::string> types();
    Expression make(const std::string& type, int depth);
    /// The declarations of the fields of `given` that the expressions so far read.
    const std::string& fields() const { return m_fields; }

private:
    const std::string& pick(const std::vector<std::string>& choices);
    Expression makeLeaf(const std::string& type);

    std::mt19937 m_random;
    std::string m_fields;
    int m_fieldCount = 0;
};

} // namespace tidepool
