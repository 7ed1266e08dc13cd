#pragma once

#include "ui/document/document.h"
#include "ui/files/file_dialogs.h"
#include "ui/jobs/job.h"
#include "ui/parts/notifier.h"

#include <QIODevice>

namespace lowbit {

/// Writes one new file at a time in the background, and tells the person how that goes.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Runs in a job. It returns false to leave the file alone.
    using Fill = std::function<bool(QIODevice&, const Cancelled&)>;

    Exporter(const Document& document, Notifier& notifier, QWidget* window,
             QObject* parent = nullptr)
        : QObject(parent), document_(&document), notifier_(&notifier), window_(window) {}

    /// Asks where to put a file of this kind, and writes it there.
    void offer(const QString& title, const QString& suggestion, const QString& kind,
               const Fill& fill);
    /// The same for several kinds, of which `suggestion` names the first to show. `fillFor` gets
    /// the suffix of the one that is chosen.
    void offer(const QString& title, const QString& suggestion, const QList<FileKind>& kinds,
               const std::function<Fill(const QString&)>& fillFor);
    /// The request with the open file protected, so that no export replaces it.
    SaveRequest guarded(SaveRequest request) const;
    /// Asks nothing, so `path` must come from askWhereToSave or confirmSaveChoice.
    void write(const QString& path, const Fill& fill);

    /// Whether a write can start. If not, it tells the person what is still being written.
    bool checkFree();
    /// Calls `proceed` unless a write is under way that the person does not want to abandon.
    void confirmQuit(const Continuation& proceed);

private:
    void showProgress(const QString& pattern);

    const Document* document_;
    Notifier* notifier_;
    QWidget* window_;
    std::optional<QString> writing_; ///< The name of the file under way.
    Job<std::optional<QString>> job_;
};

} // namespace lowbit
