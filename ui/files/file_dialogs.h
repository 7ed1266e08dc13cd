#pragma once

#include "core/formats/record.h"
#include "ui/parts/dialogs.h"

namespace lowbit {

struct FileKind {
    QString name;
    QString suffix;
};

/// A file kind for each layout that can be written, in the order of writableLayouts.
QList<FileKind> writableKinds();
/// The layout for a file: the one its suffix calls for, or else the one that was chosen.
Layout layoutFor(const QString& path, Layout chosen);

struct SaveRequest {
    QString title;
    QString suggestion; ///< A path, or a bare name.
    QList<FileKind> kinds;
    qsizetype firstKind = 0;
    QString protectedPath{}; ///< For an export, the file that is open. It cannot be chosen.
};

struct SaveChoice {
    QString path;
    qsizetype kind = 0;
    bool mayReplace = false; ///< The person has already agreed to replace a file at this path.
};

/// The dialogs start in this file's folder from now on. Call it once the file has been read or
/// written, and not when it is merely chosen.
void rememberFolderOf(const QString& path);

/// The patterns in `filters` match names in any letter case.
void askWhatToOpen(QWidget* parent, const QString& title, const QString& filters,
                   const std::function<void(const QString&)>& chosen);
/// Gives the final path: a name with no suffix gets that of the chosen kind. If a file has that
/// path already, the person has agreed to replace it, and it is not `request.protectedPath`.
void askWhereToSave(QWidget* parent, const SaveRequest& request,
                    const std::function<void(const SaveChoice&)>& chosen,
                    const Continuation& cancelled = {});
/// Checks a path that came from some other dialog, as askWhereToSave checks its own.
void confirmSaveChoice(QWidget* parent, const SaveRequest& request, const SaveChoice& choice,
                       const std::function<void(const SaveChoice&)>& chosen,
                       const Continuation& cancelled = {});

} // namespace lowbit
