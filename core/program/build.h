#pragma once

#include "core/board/cancel.h"
#include "core/program/source.h"

#include <QTemporaryDir>

#include <memory>

namespace lowbit {

/// Why a source could not be turned into a program.
struct BuildError {
    enum class Cause : std::uint8_t { MissingTool, DoesNotCompile, NoFolder, NothingToStart };
    /// NothingToStart means that the source has no main function, and no function for a driver.
    Cause cause = Cause::DoesNotCompile;
    SourceLanguage language = SourceLanguage::Cpp;
    SourceLine line = 0; ///< The line of the compiler's first error.
    QString message{};   ///< The compiler's first error, without its file and line.
    QString output{};    ///< Everything that the compiler printed.
};

/// A compiled program in a temporary folder. The folder is deleted together with this object.
class Build {
public:
    using Result = std::variant<std::shared_ptr<const Build>, BuildError>;

    /// Writes the source into a new folder and compiles it. It does not run the program.
    static Result make(const CompleteSource& source, const BuildRecipe& recipe,
                       const Cancelled& cancelled = neverCancelled);

    const CompleteSource& source() const { return source_; }
    QString folder() const { return folder_.path(); }
    /// Returns the command that runs the program.
    const QStringList& command() const { return command_; }
    /// Returns the compiler's warnings.
    const QString& compilerOutput() const { return compilerOutput_; }

private:
    CompleteSource source_;
    QTemporaryDir folder_;
    QStringList command_;
    QString compilerOutput_;
};

} // namespace lowbit
