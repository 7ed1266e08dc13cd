#pragma once

#include "ui/document/document.h"
#include "ui/files/file_dialogs.h"
#include "ui/jobs/job.h"
#include "ui/parts/notifier.h"

#include <QIODevice>

namespace lowbit {

/// Writes files other than the document's own file, one at a time and in the background. It tells
/// the user about progress, success and failure.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// A function that writes the contents of the exported file. It runs on a background thread. If
    /// it returns false, the export fails, and an existing file of that name is not changed.
    using Fill = std::function<bool(QIODevice&, const Cancelled&)>;
    /// Receives the message that a file has been saved, and shows that message.
    using Reporter = std::function<void(const Notifier::Message&)>;

    Exporter(const Document& document, Notifier& notifier, QWidget* window,
             QObject* parent = nullptr)
        : QObject(parent), document_(&document), notifier_(&notifier), window_(window) {}

    /// Asks where to save the file, and then writes it. `suggestion` is a file name with a suffix,
    /// and `kind` describes that type of file, such as "PDF".
    void offer(const QString& title, const QString& suggestion, const QString& kind,
               const Fill& fill);
    /// Like the function above, but the user chooses among several kinds of file. The suffix of
    /// `suggestion` selects the kind that is shown first. `fillFor` gets the chosen suffix.
    void offer(const QString& title, const QString& suggestion, const QList<FileKind>& kinds,
               const std::function<Fill(const QString&)>& fillFor);
    /// Returns a copy of the request that forbids choosing the document's own file, so that an
    /// export cannot overwrite that file.
    SaveRequest protectingOpenFile(SaveRequest request) const;
    /// Writes the file without asking whether to overwrite it, so `path` must come from
    /// askWhereToSave() or confirmSaveChoice(). Pass `report` if you want to add something to the
    /// final message.
    void write(const QString& path, const Fill& fill, const Reporter& report = {});

    /// Returns whether an export can start. If not, it tells the user which file is being written.
    bool canStart();
    /// Call this before quitting. It calls `proceed` at once if no export is running. Otherwise it
    /// first asks the user whether to quit.
    void confirmQuit(const Continuation& proceed);

signals:
    /// Emitted when a write has succeeded, has failed or has been cancelled.
    void writingEnded();

private:
    void endWriting();
    Notifier::Message savedMessage(const QString& path);
    void showProgress(const QString& pattern);

    const Document* document_;
    Notifier* notifier_;
    QWidget* window_;
    std::optional<QString> fileBeingWritten_; ///< The file's name, while an export runs.
    Job<std::optional<QString>> job_;
};

} // namespace lowbit
