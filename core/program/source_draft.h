#pragma once

#include "core/program/code_text.h"
#include "core/program/source.h"

namespace lowbit {

/// A CompleteSource while Lowbit is still adding to it. No change moves a learner's line to another
/// line number of `body`.
struct SourceDraft {
    /// A change of `body`: the characters from `start` up to `end` are replaced by `text`.
    struct Edit {
        qsizetype start = 0;
        qsizetype end = 0;
        QString text{};
    };

    CompleteSource parts{}; ///< complete() fills in its `text` and its `linesBefore`.
    QString before{};
    QString body{}; ///< The learner's text, with Lowbit's changes.
    QString after{};

    /// Returns the source with the changes that every form of input needs. The program then prints
    /// without delay, and opens files only in its working folder.
    static SourceDraft of(const Source& source);

    SourceLanguage language() const { return parts.source.language; }
    CodeText code() const { return {body, language()}; }
    /// Makes the edits, which must not overlap.
    void apply(std::vector<Edit> edits);
    /// Replaces each match in CodeText::code(). In `replacement`, \1 to \9 stand for the groups.
    void replace(const QString& pattern, const QString& replacement);
    /// Adds the sections "NAME before" and "NAME after" of the language's files in
    /// resources/drivers. Each key of `values` is replaced there by its value.
    void addDriver(const QString& name, const QMap<QString, QString>& values = {});
    CompleteSource complete() const;
};

} // namespace lowbit
