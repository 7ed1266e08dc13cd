#include "ui/search/log_opener.h"

#include "core/wording/replay_text.h"
#include "ui/files/file_dialogs.h"

#include <QFileInfo>

namespace lowbit {

LogOpener::LogOpener(std::function<Givens()> puzzle, Notifier& notifier, QWidget* window,
                     QObject* parent)
    : QObject(parent), puzzle_(std::move(puzzle)), notifier_(&notifier), window_(window) {}

void LogOpener::ask() {
    if (puzzle_().isSukaku()) {
        notifier_->inform(tr("A log cannot be replayed on a Sukaku."));
        return;
    }
    if (puzzle_().clues.isEmpty()) {
        notifier_->inform(tr("First put the puzzle that your solver ran on onto the board."));
        return;
    }
    askWhatToOpen(window_, tr("Replay a Log of This Puzzle"), tr("All files (*)"),
                  [this](const QString& path) { open(path); });
}

void LogOpener::open(const QString& path, std::optional<Base> base) {
    notifier_->inform(tr("Reading %1…").arg(QFileInfo(path).fileName()),
                      {{tr("Cancel"), [this] { job_.cancel(); }}});
    job_.start(
        [path, base, clues = puzzle_().clues](const Cancelled& cancelled) -> Result {
            QFile file(path);
            if (file.exists() && !QFileInfo(file).isFile())
                return tr("it is not an ordinary file");
            if (!file.open(QIODevice::ReadOnly))
                return file.errorString();
            return std::visit([](const auto& read) { return Result(read); },
                              Replay::read(file, clues, base, cancelled));
        },
        [this, path](const Result& result) { finish(path, result); });
}

void LogOpener::finish(const QString& path, const Result& result) {
    const auto refuse = [&](const QString& cause, const std::vector<Notifier::Offer>& offers = {}) {
        notifier_->warn(tr("Could not replay %1: %2.").arg(QFileInfo(path).fileName(), cause),
                        offers);
    };
    if (const auto* replay = std::get_if<Replay>(&result)) {
        if (puzzle_() != replay->clues) {
            refuse(tr("the puzzle changed while it was being read"));
            return;
        }
        rememberFolderOf(path);
        notifier_->clear();
        Replay named = *replay;
        named.name = QFileInfo(path).fileName();
        emit opened(named);
    } else if (const auto* error = std::get_if<LogError>(&result)) {
        std::vector<Notifier::Offer> offers;
        if (error->cause == LogError::Cause::AmbiguousBase)
            offers = {{tr("From &0"), [=, this] { open(path, Base::Zero); }},
                      {tr("From &1"), [=, this] { open(path, Base::One); }}};
        refuse(ReplayText::describe(*error), offers);
    } else {
        refuse(std::get<QString>(result));
    }
}

} // namespace lowbit
