#include "ui/collection/duplicates_dialog.h"

#include "ui/parts/announcement.h"
#include "ui/wording/board_text.h"

namespace lowbit {

DuplicatesDialog::DuplicatesDialog(QWidget* parent, const Contents& contents)
    : FormDialog(parent, tr("Duplicates")), contents_(contents), records_(contents.indexes()) {
    std::erase_if(records_, [&](RecordIndex index) { return !contents.isReadable(index); });
    status_->setText(tr("Comparing %1 puzzles…").arg(BoardText::number(records_.size())));
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Puzzles compared"));
    makeDenseList(*groups_, tr("Groups of duplicates"));
    groups_->setMinimumSize(digitsWide(*this, 52), 14 * fontMetrics().lineSpacing());
    for (QWidget* part : std::initializer_list<QWidget*>{status_, progress_, groups_})
        addWide(part);
    setAcceptText(tr("Remove the Extras"));
    setAcceptable(false);
    connect(groups_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            emit chosen(item->data(0, Qt::UserRole).value<RecordIndex>());
    });

    job_.stream(
        [contents, records = records_](QPromise<News>& promise) {
            const auto cluesAt = [&](std::size_t place) {
                if (place % 10'000 == 0)
                    promise.addResult(static_cast<Percent>(100 * place / records.size()));
                return contents.clues(records[place]);
            };
            promise.addResult(duplicatesAmong(records.size(), cluesAt, cancellationOf(promise)));
        },
        [this](const News& news) {
            if (const auto* percent = std::get_if<Percent>(&news))
                progress_->setValue(*percent);
            else
                list(std::get<std::vector<DuplicateGroup>>(news));
        });
}

QString DuplicatesDialog::nameOf(RecordIndex record) const {
    return (tr("No. %1").arg(BoardText::number(contents_.numberOf(record))) + ' ' +
            QString::fromUtf8(contents_.title(record)))
        .simplified();
}

void DuplicatesDialog::list(const std::vector<DuplicateGroup>& groups) {
    constexpr std::size_t mostListed = 2000;
    for (const DuplicateGroup& group : groups) {
        const RecordIndex first = records_[group.front()];
        QTreeWidgetItem* kept = nullptr;
        for (const std::size_t place : std::span(group).subspan(1)) {
            const RecordIndex extra = records_[place];
            extras_.push_back(extra);
            if (extras_.size() > mostListed)
                continue;
            if (kept == nullptr) {
                kept = new QTreeWidgetItem(groups_, {tr("%1: stays").arg(nameOf(first))});
                kept->setData(0, Qt::UserRole, first);
            }
            const bool isCopy = contents_.clues(extra) == contents_.clues(first);
            auto* item = new QTreeWidgetItem(
                kept,
                {(isCopy ? tr("%1: the same clues") : tr("%1: turned, shuffled or relabelled"))
                     .arg(nameOf(extra))});
            item->setData(0, Qt::UserRole, extra);
        }
    }
    groups_->expandAll();
    setShown(progress_, false);
    QString text =
        groups.empty()
            ? tr("✓ No two puzzles are the same, however they are turned, shuffled or relabelled.")
            : tr("Puzzles that repeat an earlier one: %1. The first of each group stays, and Undo "
                 "brings the others back.")
                  .arg(BoardText::number(extras_.size()));
    if (extras_.size() > mostListed)
        text += ' ' + tr("Only the first %1 are listed.").arg(BoardText::number(mostListed));
    status_->setText(text);
    announce(*status_, text);
    setAcceptable(!groups.empty());
}

} // namespace lowbit
