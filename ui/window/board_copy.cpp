#include "ui/window/board_copy.h"

#include "ui/parts/actions.h"
#include "ui/wording/file_text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lowbit {
namespace {

void copyText(const QByteArray& text) {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
}

} // namespace

QAction* BoardCopy::copyAction(Workbench& bench) {
    return makeAction(&bench, tr("&Copy"), QKeySequence::Copy, [&bench] {
        copyText(QByteArray::fromStdString(bench.stage->board().scene().digits().toLine()));
    });
}

QList<QAction*> BoardCopy::copyAsActions(Workbench& bench) {
    QList<QAction*> actions;
    for (const LayoutName& name : writableLayouts)
        actions << makeAction(&bench, FileText::name(name.layout), {},
                              [&bench, name] { copyAs(bench, name.layout); });
    return actions;
}

void BoardCopy::copyAs(Workbench& bench, Layout layout) {
    // A solution or a search on the board is copied as it is seen.
    const Grid shown = bench.stage->board().scene().digits();
    const Puzzle& own = bench.document.puzzle();
    const Puzzle puzzle =
        shown == own.position.clues || shown == own.position.digits() ? own : Puzzle{{shown}};
    const auto copy = [text = write(puzzle, layout)] { copyText(text); };
    Losses losses = lossesOf(puzzle, layout);
    losses.title = false; // Nobody expects one in a copied grid.
    if (losses.any())
        bench.stage->banner().inform(
            tr("Not copied yet: this layout would drop %1.").arg(FileText::describe(losses)),
            {{tr("Copy Anyway"), copy}});
    else
        copy();
}

} // namespace lowbit
