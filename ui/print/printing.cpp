#include "ui/print/printing.h"

#include "core/engine/engine.h"
#include "ui/wording/board_text.h"
#include "ui/wording/logic_text.h"

#include <QFileInfo>
#include <QPdfWriter>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace lowbit {
namespace {

constexpr QMarginsF pageMargins(12, 12, 12, 12);

} // namespace

std::optional<Grade> Printing::gradeFor(RecordIndex index, QDeadlineTimer patience) const {
    if (const auto known = knownGrade_(index))
        return known;
    const Grid clues = document_->contents().record(index).puzzle.position.clues;
    return solve(clues, 2).count == 1 ? gradeOf(clues, [&] { return patience.hasExpired(); })
                                      : std::nullopt;
}

Booklet::Item Printing::itemFor(RecordIndex index, QDeadlineTimer patience) const {
    const Contents& contents = document_->contents();
    const Puzzle puzzle = contents.record(index).puzzle;
    QStringList parts{contents.isCollection()
                          ? tr("No. %1").arg(BoardText::number(contents.numberOf(index)))
                          : QString(),
                      puzzle.title};
    if (!contents.isCollection() && puzzle.title.isEmpty())
        parts << document_->source().name;
    if (const auto grade = gradeFor(index, patience))
        parts << LogicText::brief(grade->rating);
    parts.removeAll(QString());
    return {puzzle.position, parts.join(" · ")};
}

std::optional<Booklet> Printing::ask(const QString& title, const QString& next,
                                     const PrintDialog::Choices& choices) {
    const Contents& contents = document_->contents();
    PrintDialog dialog(&exporter_->banner(), title, contents.current, choices);
    dialog.setAcceptText(next);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QDeadlineTimer patience(1000); // For all ratings that are not known yet, together.
    std::vector<Booklet::Item> items;
    for (const RecordIndex index : dialog.records())
        if (contents.holds(index) && contents.isReadable(index))
            items.push_back(itemFor(index, patience));
    return Booklet(document_->name(), std::move(items), dialog.options());
}

void Printing::print(const PrintDialog::Choices& choices) {
    const std::optional<Booklet> booklet = ask(tr("Print"), tr("Preview…"), choices);
    if (!booklet)
        return;
    Banner& banner = exporter_->banner();
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(document_->name());
    printer.setPageMargins(pageMargins, QPageLayout::Millimeter);
    QPrintPreviewDialog preview(&printer, banner.window());
    connect(&preview, &QPrintPreviewDialog::paintRequested, this, [&](QPrinter* device) {
        if (!booklet->print(*device))
            banner.warn(tr("The printer did not take the pages."));
    });
    preview.resize(banner.window()->size() * 0.9);
    preview.exec();
}

void Printing::exportPdf(const PrintDialog::Choices& choices) {
    const std::optional<Booklet> booklet =
        exporter_->isFree() ? ask(tr("Export PDF"), tr("Save As…"), choices) : std::nullopt;
    if (!booklet)
        return;
    const bool inInches = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    const auto fill = [booklet = *booklet, inInches](QIODevice& file, const Cancelled& cancelled) {
        QPdfWriter pdf(&file);
        pdf.setCreator("Lowbit");
        pdf.setTitle(booklet.title());
        pdf.setPageSize(QPageSize(inInches ? QPageSize::Letter : QPageSize::A4));
        pdf.setPageMargins(pageMargins, QPageLayout::Millimeter);
        return booklet.print(pdf, cancelled);
    };
    exporter_->offer(tr("Export PDF"), QFileInfo(document_->name()).completeBaseName() + ".pdf",
                     tr("PDF"), fill);
}

} // namespace lowbit
