#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tidepool {

/// One line of an input script, read word by word. Whatever is amiss throws InputScriptError.
///
/// The `what` parameters name the expected thing in messages.
class ScriptLine {
public:
    /// `place` is the `file:line` that messages start with.
    ScriptLine(std::string_view text, std::string place);

    /// False for a blank line or a comment.
    bool hasAction() const { return !m_rest.empty() && !m_rest.starts_with('#'); }

    int takeFrame();
    std::string_view takeWord(std::string_view what);
    /// Takes the next word only if it is this one.
    bool accept(std::string_view word);
    /// The next word's index among `names`.
    std::size_t takeName(std::span<const std::string_view> names, std::string_view what);
    float takeNumber(std::string_view what);
    float takeNumberWithin(std::string_view what, float minimum, float maximum);
    std::string_view takeRest(std::string_view what);
    /// A comment counts as the end.
    void expectEnd(std::string_view what = "the end of the line") const;

    [[noreturn]] void fail(std::string_view message) const;

private:
    std::string_view nextWord() const;
    void skip(std::size_t size);

    std::string_view m_rest;
    std::string m_place;
};

} // namespace tidepool
