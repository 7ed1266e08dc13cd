#include "ui/collection/duplicates_dialog.h"

#include "core/wording/board_text.h"
#include "ui/parts/announcement.h"

#include <QPushButton>

namespace lowbit {
namespace {

constexpr std::size_t mostListedCopies = 3000;

} // namespace

DuplicatesDialog::DuplicatesDialog(QWidget* parent, const Contents& contents)
    : FormDialog(parent, tr("Duplicates")), contents_(contents), records_(contents.indexes()) {
    std::erase_if(records_, [&](RecordIndex index) { return !contents.isReadable(index); });
    // Sukakus are not compared. Two Sukakus with equal clues can still allow different digits, so
    // they need not be duplicates.
    hasSukakus_ =
        std::erase_if(records_, [&](RecordIndex index) { return contents.isSukaku(index); }) > 0;
    status_->setText(tr("Comparing %1 puzzles…").arg(BoardText::number(records_.size())));
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Puzzles compared"));
    makeDenseList(*groups_, tr("Groups of duplicates"));
    groups_->setMinimumSize(digitsWide(*this, 52), 14 * fontMetrics().lineSpacing());
    for (QWidget* part : std::initializer_list<QWidget*>{status_, progress_, groups_})
        addWide(part);
    setShown(groups_, false);
    status_->setMinimumWidth(groups_->minimumWidth());
    setAcceptText(tr("Remove the Extras"));
    setAcceptable(false);
    connect(groups_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr)
            emit chosen(item->data(0, Qt::UserRole).value<RecordIndex>());
    });

    job_.stream(
        [contents, records = records_](QPromise<Update>& promise) {
            const auto cluesAt = [&](std::size_t place) {
                if (place % 10'000 == 0)
                    promise.addResult(static_cast<Percent>(100 * place / records.size()));
                return contents.clues(records[place]);
            };
            Groups groups;
            for (const DuplicateGroup& group :
                 duplicatesAmong(records.size(), cluesAt, cancellationOf(promise)))
                groups.push_back(copiesIn(group, contents, records));
            promise.addResult(std::move(groups));
        },
        [this](const Update& update) {
            if (const auto* percent = std::get_if<Percent>(&update))
                progress_->setValue(*percent);
            else
                list(std::get<Groups>(update));
        });
}

QString DuplicatesDialog::nameOf(RecordIndex record) const {
    return (tr("No. %1").arg(BoardText::number(contents_.numberOf(record))) + ' ' +
            QString::fromUtf8(contents_.title(record)))
        .simplified();
}

QString DuplicatesDialog::describe(const DuplicateCopy& copy, RecordIndex firstOfGroup) const {
    const QString name = nameOf(copy.record);
    if (copy.fate == DuplicateCopy::Fate::StaysAsFirst)
        return tr("%1: stays").arg(name);
    if (copy.fate == DuplicateCopy::Fate::StaysForProgress)
        return tr("%1: stays, because it has progress").arg(name);
    return (contents_.clues(copy.record) == contents_.clues(firstOfGroup)
                ? tr("%1: the same clues")
                : tr("%1: turned, shuffled or relabelled"))
        .arg(name);
}

QString DuplicatesDialog::summaryOf(const Groups& groups) const {
    QStringList sentences;
    if (groups.empty())
        sentences << tr(
            "✓ No two puzzles are the same, however they are turned, shuffled or relabelled.");
    else if (extras_.empty())
        sentences << tr("Every copy has progress, so there is nothing to remove.");
    else
        sentences << tr("Extra copies to remove: %1. Every copy with progress stays; in a group "
                        "with none, the first stays. Undo brings the extras back.")
                         .arg(BoardText::number(extras_.size()));
    if (hasSukakus_)
        sentences << tr("Sukakus were not compared, and they all stay.");
    if (!contents_.source.complete)
        sentences << tr("Only the %1 puzzles loaded so far were compared.")
                         .arg(BoardText::number(records_.size()));
    return sentences.join(u' ');
}

void DuplicatesDialog::list(const Groups& groups) {
    std::size_t copies = 0;
    for (const std::vector<DuplicateCopy>& group : groups) {
        QTreeWidgetItem* first = nullptr;
        for (const DuplicateCopy& copy : group) {
            if (copy.fate == DuplicateCopy::Fate::Goes)
                extras_.push_back(copy.record);
            if (++copies > mostListedCopies)
                continue;
            const QStringList text{describe(copy, group.front().record)};
            auto* item = first == nullptr ? new QTreeWidgetItem(groups_, text)
                                          : new QTreeWidgetItem(first, text);
            item->setData(0, Qt::UserRole, copy.record);
            if (first == nullptr)
                first = item;
        }
    }
    groups_->expandAll();
    setShown(progress_, false);
    setShown(groups_, !groups.empty());
    QString text = summaryOf(groups);
    if (copies > mostListedCopies)
        text += ' ' + tr("Only the first %1 are listed.").arg(BoardText::number(mostListedCopies));
    status_->setText(text);
    announce(*status_, text);
    setAcceptable(!extras_.empty());
    if (extras_.empty()) {
        auto* buttons = findChild<QDialogButtonBox*>();
        buttons->setStandardButtons(QDialogButtonBox::Close);
        buttons->button(QDialogButtonBox::Close)->setFocus();
    }
    const QPoint centre = frameGeometry().center();
    adjustSize();
    move(pos() + centre - frameGeometry().center());
}

} // namespace lowbit
