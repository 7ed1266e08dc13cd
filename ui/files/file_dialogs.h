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
};

struct SaveChoice {
    QString path;
    qsizetype kind = 0;
};

/// The dialogs start in this file's folder from now on. Call it once the file has been read or
/// written, and not when it is merely chosen.
void rememberFolderOf(const QString& path);

void askWhatToOpen(QWidget* parent, const QString& title, const QString& filters,
                   const std::function<void(const QString&)>& chosen);
void askWhereToSave(QWidget* parent, const SaveRequest& request,
                    const std::function<void(const SaveChoice&)>& chosen,
                    const Continuation& cancelled = {});

} // namespace lowbit
