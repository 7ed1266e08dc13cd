#include "ui/files/exporter.h"

#include "ui/document/write_file.h"
#include "ui/parts/dialogs.h"

#include <QFileInfo>

namespace lowbit {

void Exporter::offer(const QString& title, const QString& suggestion, const QString& kind,
                     Fill fill) {
    if (!isFree())
        return;
    if (const auto choice =
            askWhereToSave(banner_, title, suggestion, {{kind, QFileInfo(suggestion).suffix()}}))
        write(choice->path, std::move(fill));
}

void Exporter::write(const QString& path, Fill fill) {
    if (!isFree())
        return;
    const QString name = QFileInfo(path).fileName();
    writing_ = name;
    announce(tr("Writing %1…"));
    worker_.start([this, path, name, fill = std::move(fill)](const Worker::Job& job) {
        const auto error = writeFile(path, [&](QIODevice& file) {
            return fill(file, job.cancellation()) && !job.cancelled();
        });
        job.reply([this, name, error] {
            writing_.reset();
            error ? banner_->warn(*error) : banner_->inform(tr("Exported %1.").arg(name));
        });
    });
}

bool Exporter::isFree() {
    if (writing_)
        announce(tr("Still writing %1. Export again when it is done, or cancel it."));
    return !writing_;
}

bool Exporter::settle() {
    return !writing_ ||
           askQuestion(banner_,
                       tr("%1 is still being written. Quitting now abandons it.").arg(*writing_),
                       {tr("&Keep Writing"), tr("&Quit Anyway")}) == 1;
}

void Exporter::announce(const QString& pattern) {
    const auto cancel = [this] {
        worker_.cancel();
        writing_.reset();
    };
    banner_->inform(pattern.arg(writing_.value_or(QString())), {{tr("Cancel"), cancel}});
}

} // namespace lowbit
