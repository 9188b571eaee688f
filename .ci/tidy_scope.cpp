// A plugin for clang-tidy that keeps its checks to our own declarations. Without it they spend most of their
// time in the libraries' headers, on findings that are never shown. From version 21, clang-tidy does this by
// itself.

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

#include <memory>
#include <string>
#include <vector>

namespace {

class ScopeSetter : public clang::ASTConsumer {
    void HandleTranslationUnit(clang::ASTContext& context) override
    {
        std::vector<clang::Decl*> ours;
        for (clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
            const clang::SourceLocation place = declaration->getLocation();
            if (place.isValid() && !context.getSourceManager().isInSystemHeader(place))
                ours.push_back(declaration);
        }
        context.setTraversalScope(ours);
    }
};

class ScopePlugin : public clang::PluginASTAction {
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance&, llvm::StringRef) override
    {
        return std::make_unique<ScopeSetter>();
    }

    bool ParseArgs(const clang::CompilerInstance&, const std::vector<std::string>&) override { return true; }
    ActionType getActionType() override { return AddBeforeMainAction; }
};

const clang::FrontendPluginRegistry::Add<ScopePlugin> registration("tidy-scope", "Checks only our own code");

} // namespace
