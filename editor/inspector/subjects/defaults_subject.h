#pragma once

#include "editor/inspector/subjects/text_subject.h"

namespace tidepool {

/// A singleton before Play: the defaults in its declaration.
class DefaultsSubject final : public TextSubject {
public:
    DefaultsSubject(Workspace& workspace, std::string name) : TextSubject(workspace), m_name(std::move(name))
    {}

    /// Whether the game itself declares such a singleton.
    static bool canEdit(const Program& program, const std::string& name);

    std::optional<Sheet> read() override;
    void edit(const SectionKey& section, const FieldEdit& edit) override;
    void revert(const SectionKey& section, const std::vector<std::string>& fields) override;
    void endGesture(bool isKept) override;

private:
    NameScope scope() const override;
    const Program& program() const override { return *m_shownProgram; }
    void keepEditors();

    std::string m_name;
    /// Each edit makes a new program. The sheet keeps to this one meanwhile, so its editors can stay.
    std::shared_ptr<const Program> m_shownProgram;
    /// The newest whose types are known to have the same shape.
    std::shared_ptr<const Program> m_likeProgram;
    /// What a gesture has made of the value, which the reader learns only afterwards.
    Value m_tried;
};

} // namespace tidepool
