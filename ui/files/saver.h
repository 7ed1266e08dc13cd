#pragma once

#include "ui/document/document.h"
#include "ui/document/draft.h"
#include "ui/parts/banner.h"
#include "ui/parts/dialogs.h"

namespace lowbit {

/// A file kind for each layout that can be written, in the order of writableLayouts.
QList<FileKind> writableKinds();
/// The layout for a file: the one its suffix calls for, or else the one that was chosen.
Layout layoutFor(const QString& path, Layout chosen);

/// Save and Save As, with the questions that keep them from losing anything.
/// Each returns whether the person's work is safe to leave.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Document& document, Banner& banner);

    bool save();
    bool saveAs();
    /// Offers to save unsaved work before it goes.
    bool settle();

signals:
    void aboutToSave();
    void saved(const QString& path);

private:
    bool saveTo(const QString& path, std::optional<Layout> layout);
    bool chooseAndSave(std::optional<Layout> suggestion);
    static QString dropped(const Draft& draft);

    Document* document_;
    Banner* banner_;
};

} // namespace lowbit
