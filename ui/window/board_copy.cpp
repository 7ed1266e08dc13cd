#include "ui/window/board_copy.h"

#include "ui/parts/actions.h"
#include "ui/wording/board_text.h"
#include "ui/wording/file_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lowbit {
namespace {

void copyText(const QByteArray& text) {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
}

} // namespace

BoardCopy::BoardCopy(const Document& document, const BoardModel& board, Notifier& notifier,
                     std::function<QByteArray()> selectedLines, QObject* parent)
    : QObject(parent), document_(&document), board_(&board), notifier_(&notifier),
      copy_(makeAction(
          this, tr("&Copy"), QKeySequence::Copy, [this, selectedLines = std::move(selectedLines)] {
              const QByteArray lines = selectedLines();
              copyText(lines.isEmpty()
                           ? QByteArray::fromStdString(board_->scene().digits().toLine())
                           : lines);
              if (!lines.isEmpty())
                  notifier_->informBriefly(
                      tr("Copied %1 puzzles.")
                          .arg(BoardText::number(static_cast<std::uint64_t>(lines.count('\n')))));
          })) {
    for (const LayoutName& name : writableLayouts)
        copyAs_ << makeAction(this, FileText::name(name.layout), {},
                              [this, name] { copyAs(name.layout); });
}

void BoardCopy::copyAs(Layout layout) {
    // A solution or a search on the board is copied as it is seen.
    const Grid shown = board_->scene().digits();
    const Puzzle& own = document_->puzzle();
    const Puzzle puzzle =
        shown == own.position.clues || shown == own.position.digits() ? own : Puzzle{{shown}};
    const auto copy = [text = write(puzzle, layout)] { copyText(text); };
    Losses losses = lossesOf(puzzle, layout);
    losses.title = false; // Nobody expects one in a copied grid.
    if (losses.any())
        notifier_->inform(
            tr("Not copied yet: this layout would drop %1.").arg(FileText::describe(losses)),
            {{tr("Copy Anyway"), copy}});
    else
        copy();
}

} // namespace lowbit
