#pragma once

#include "core/formats/record.h"
#include "ui/parts/dialogs.h"

namespace lowbit {

/// A type of file that a save dialog offers, such as {"PNG image", "png"}.
struct FileKind {
    QString name;
    QString suffix;
};

/// Returns a kind of file for each layout that can be written, in the order of writableLayouts.
QList<FileKind> writableKinds();
/// Returns the layout that the file's suffix stands for. Returns nothing for an unknown suffix, and
/// for .txt, which several layouts share.
std::optional<Layout> layoutNamedBySuffix(const QString& path);
/// Returns the layout that the file's suffix stands for, or else the layout that the user chose.
Layout layoutFor(const QString& path, Layout chosen);

/// Describes what a save dialog shows.
struct SaveRequest {
    QString title;
    QString suggestion; ///< The suggested path, or just a file name.
    QList<FileKind> kinds;
    /// The index in `kinds` of the kind that is selected at first.
    qsizetype firstKind = 0;
    /// A file that the user may not choose. The export commands set this to the open file, so that
    /// they cannot overwrite it.
    QString protectedPath{};
};

/// The user's answer to a save dialog.
struct SaveChoice {
    QString path;
    /// An index in the request's `kinds`.
    qsizetype kind = 0;
    bool mayReplace = false; ///< Whether the user has already agreed to replace this file.
};

/// Makes later file dialogs start in this file's folder. Call it after the file has been read or
/// written, not when it has only been chosen.
void rememberFolderOf(const QString& path);

/// Asks for a file to open. `filters` has QFileDialog's form, such as "Text (*.txt);;All (*)". The
/// patterns match names in any letter case.
void askWhatToOpen(QWidget* parent, const QString& title, const QString& filters,
                   const std::function<void(const QString&)>& chosen);
void askWhichFolderToOpen(QWidget* parent, const QString& title,
                          const std::function<void(const QString&)>& chosen);
/// Asks where to save, and passes the final path to `chosen`. A name without a suffix gets the
/// suffix of the chosen kind. If the file exists, `chosen` is called only after the user has agreed
/// to replace the file. The path is never `request.protectedPath`.
void askWhereToSave(QWidget* parent, const SaveRequest& request,
                    const std::function<void(const SaveChoice&)>& chosen,
                    const Continuation& cancelled = {});
/// Makes the same checks as askWhereToSave(), for a path that came from another dialog.
void confirmSaveChoice(QWidget* parent, const SaveRequest& request, const SaveChoice& choice,
                       const std::function<void(const SaveChoice&)>& chosen,
                       const Continuation& cancelled = {});

} // namespace lowbit
