#pragma once

#include "ui/collection/duplicate_copies.h"
#include "ui/jobs/job.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/widgets.h"

#include <QProgressBar>
#include <QTreeWidget>

#include <variant>

namespace lowbit {

/// Finds the duplicate puzzles of a collection, and lists them in groups. Two puzzles also count as
/// duplicates if one becomes the other by turning the board, reordering rows and columns, or
/// exchanging digits. If the dialog is accepted, the caller should remove the records in extras().
class DuplicatesDialog : public FormDialog {
    Q_OBJECT

public:
    DuplicatesDialog(QWidget* parent, const Contents& contents);

    /// Returns the records to remove. A copy that has a player's progress is never removed.
    const std::vector<RecordIndex>& extras() const { return extras_; }

signals:
    /// Emitted when the user picks a record in the list, to see it on the board.
    void chosen(lowbit::RecordIndex record);

private:
    using Percent = int;
    using Groups = std::vector<std::vector<DuplicateCopy>>;
    using Update = std::variant<Percent, Groups>;

    void list(const Groups& groups);
    QString describe(const DuplicateCopy& copy, RecordIndex firstOfGroup) const;
    QString summaryOf(const Groups& groups) const;
    QString nameOf(RecordIndex record) const;

    Contents contents_;
    std::vector<RecordIndex> records_; ///< The records that are compared.
    bool hasSukakus_ = false;
    std::vector<RecordIndex> extras_;
    QLabel* status_ = makeParagraph({}, Tone::Plain);
    QProgressBar* progress_ = new QProgressBar;
    QTreeWidget* groups_ = new QTreeWidget;
    Job<Update> job_;
};

} // namespace lowbit
