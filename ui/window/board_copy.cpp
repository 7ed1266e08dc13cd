#include "ui/window/board_copy.h"

#include "core/formats/list_writer.h"
#include "core/wording/board_text.h"
#include "core/wording/file_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lowbit {
namespace {

void copyText(const QByteArray& text) {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
}

} // namespace

BoardCopy::BoardCopy(const Document& document, const BoardModel& board, Commands& commands,
                     Notifier& notifier, const Selection& selection, QObject* parent)
    : QObject(parent), document_(&document), board_(&board), notifier_(&notifier) {
    commands.on(CommandId::Copy, [this, selection] { copy(selection()); });
    for (const LayoutName& name : writableLayouts)
        commands.add(CommandId::CopyAsLayouts, FileText::name(name.layout),
                     [this, name] { copyAs(name.layout); });
}

void BoardCopy::copy(const std::vector<RecordIndex>& selected) {
    if (selected.size() < 2) {
        const Givens shown(board_->scene().digits(), document_->position().excluded);
        const Puzzle puzzle{Position::startOf(shown)};
        // Pasting the text must give the same board again.
        const Layout layout = lossesOf(puzzle, Layout::Line).board ? Layout::Sdk : Layout::Line;
        copyText(ListWriter(layout).next(puzzle).trimmed());
        return;
    }
    const Contents& contents = document_->contents();
    const bool needsSdk = std::ranges::any_of(selected, [&](RecordIndex index) {
        return lineLayoutFor(contents.clues(index).board()) == Layout::Sdk;
    });
    ListWriter writer(needsSdk ? Layout::Sdk : Layout::Line);
    QByteArray lines;
    std::size_t copied = 0;
    for (const RecordIndex index : selected) {
        if (contents.isReadable(index)) {
            lines += writer.next({Position::startOf(contents.givens(index))});
            ++copied;
        }
    }
    copyText(lines);
    const QString done = tr("Copied the clues of %1 puzzles.").arg(BoardText::number(copied));
    if (copied == selected.size())
        notifier_->informBriefly(done);
    else
        notifier_->inform(done + ' ' +
                          tr("Unreadable records were left out: %1.")
                              .arg(BoardText::number(selected.size() - copied)));
}

void BoardCopy::copyAs(Layout layout) {
    // If the board shows a solution or a search, the digits that it shows are copied as clues.
    const Grid shown = board_->scene().digits();
    const Puzzle& own = document_->puzzle();
    const Puzzle puzzle = shown == own.position.clues || shown == own.position.digits()
                              ? own
                              : Puzzle{Position::startOf({shown, own.position.excluded})};
    const auto proceed = [text = ListWriter(layout).next(puzzle)] { copyText(text); };
    Losses losses = lossesOf(puzzle, layout);
    losses.title = false; // Losing the title is no reason for a warning.
    if (losses.any())
        notifier_->inform(
            tr("Not copied yet: this layout would drop %1.").arg(FileText::describe(losses)),
            {{tr("Copy Anyway"), proceed}});
    else
        proceed();
}

} // namespace lowbit
