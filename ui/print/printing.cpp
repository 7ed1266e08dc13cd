#include "ui/print/printing.h"

#include "core/engine/engine.h"
#include "ui/document/saving.h"
#include "ui/theme/dialogs.h"
#include "ui/wording/board_text.h"
#include "ui/wording/logic_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QPdfWriter>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace lowbit {

Booklet::Item Printing::itemFor(RecordIndex index) const {
    const Contents& contents = document_->contents();
    const Puzzle puzzle = contents.record(index).puzzle;
    QStringList parts{contents.isCollection()
                          ? tr("No. %1").arg(BoardText::number(contents.numberOf(index)))
                          : QString(),
                      puzzle.title};
    if (!contents.isCollection() && puzzle.title.isEmpty())
        parts << document_->source().name;
    // A rating is a nicety here, and not worth a long wait.
    const QDeadlineTimer patience(250);
    const Grid& clues = puzzle.position.clues;
    if (const auto grade = solve(clues, 2).count == 1
                               ? gradeOf(clues, [&] { return patience.hasExpired(); })
                               : std::nullopt)
        parts << LogicText::brief(grade->rating);
    parts.removeAll(QString());
    return {puzzle.position, parts.join(" · ")};
}

std::optional<Printing::Job> Printing::ask(const QString& title, const Choices& choices) {
    FormDialog dialog(banner_, title);
    std::vector<std::vector<RecordIndex>> scopes{{document_->contents().current}};
    auto* scope = dialog.add<QComboBox>(tr("&Puzzles:"));
    scope->addItem(tr("The board"));
    const auto offer = [&](const QString& pattern, const std::vector<RecordIndex>& indexes) {
        if (indexes.size() < 2)
            return;
        const auto count =
            static_cast<std::ptrdiff_t>(std::min(indexes.size(), mostPrintedPuzzles));
        scopes.emplace_back(indexes.begin(), indexes.begin() + count);
        scope->addItem(pattern.arg(count == std::ssize(indexes) ? QString::number(count)
                                                                : tr("the first %1").arg(count)));
    };
    offer(tr("Those selected (%1)"), choices.selected);
    const bool hasSelection = scopes.size() > 1;
    offer(tr("Those listed (%1)"), choices.listed);

    auto* perPage = dialog.add<QComboBox>(tr("To a pa&ge:"));
    perPage->addItems({"1", "2", "4", "6"});
    connect(scope, &QComboBox::currentIndexChanged, perPage,
            [perPage](int index) { perPage->setCurrentText(index == 0 ? "1" : "6"); });
    scope->setCurrentIndex(hasSelection ? 1 : 0);
    auto* solutions = dialog.add<QCheckBox>({});
    solutions->setText(tr("&Solutions at the back"));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    Job job{.items = {}, .options = {perPage->currentText().toInt(), solutions->isChecked()}};
    for (const RecordIndex index : scopes.at(static_cast<std::size_t>(scope->currentIndex())))
        if (document_->contents().holds(index) && document_->contents().isReadable(index))
            job.items.push_back(itemFor(index));
    return job;
}

void Printing::print(const Choices& choices) {
    const std::optional<Job> job = ask(tr("Print"), choices);
    if (!job)
        return;
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(document_->name());
    printer.setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
    QPrintPreviewDialog preview(&printer, banner_->window());
    connect(&preview, &QPrintPreviewDialog::paintRequested, this, [&](QPrinter* device) {
        if (!Booklet::print(*device, job->items, job->options))
            banner_->warn(tr("The printer did not take the pages."));
    });
    preview.resize(banner_->window()->size() * 0.9);
    preview.exec();
}

void Printing::exportPdf(const Choices& choices) {
    const std::optional<Job> job = ask(tr("Export PDF"), choices);
    const QString path =
        job ? askWhereToSave(banner_, tr("Export PDF"),
                             QFileInfo(document_->name()).completeBaseName() + ".pdf", tr("PDF"))
            : QString();
    if (!job || path.isEmpty())
        return;
    const auto error = writeFile(path, [&](QIODevice& file) {
        QPdfWriter pdf(&file);
        pdf.setCreator("Lowbit");
        pdf.setPageSize(QPageSize(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem
                                      ? QPageSize::Letter
                                      : QPageSize::A4));
        pdf.setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
        return Booklet::print(pdf, job->items, job->options);
    });
    error ? banner_->warn(*error)
          : banner_->inform(tr("Exported %1.").arg(QFileInfo(path).fileName()));
}

} // namespace lowbit
