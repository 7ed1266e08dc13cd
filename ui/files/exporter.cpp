#include "ui/files/exporter.h"

#include "ui/document/write_file.h"
#include "ui/parts/dialogs.h"

#include <QFileInfo>

namespace lowbit {

void Exporter::offer(const QString& title, const QString& suggestion, const QString& kind,
                     Fill fill) {
    if (const auto choice =
            askWhereToSave(banner_, title, suggestion, {{kind, QFileInfo(suggestion).suffix()}}))
        write(choice->path, std::move(fill));
}

void Exporter::write(const QString& path, Fill fill) {
    const QString name = QFileInfo(path).fileName();
    banner_->inform(tr("Writing %1…").arg(name), {{tr("Cancel"), [this] { worker_.cancel(); }}});
    worker_.add([this, path, name, fill = std::move(fill)](const Worker::Job& job) {
        const auto error =
            writeFile(path, [&](QIODevice& file) { return fill(file, job.cancellation()); });
        job.reply([this, name, error] {
            error ? banner_->warn(*error) : banner_->inform(tr("Exported %1.").arg(name));
        });
    });
}

} // namespace lowbit
